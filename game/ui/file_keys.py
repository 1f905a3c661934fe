"""For those who edit files too, a row's line of help can start with its key."""

from collections.abc import Callable

from game.files.errors import printable
from game.language import _
from game.ui.widgets.rows import Row, toggle


def keys_row(is_on: bool, choose: Callable[[bool], object]) -> Row:
    about = _("For those who edit files: each row's help then starts with its key.")
    return toggle(_("Show file keys"), is_on, choose, about)


def with_its_key(about: str, key: str, value: object = None) -> str:
    """And its value, as a file has it."""
    if value is None:
        return f"[{key}] {about}"
    text = f"{value:.10g}" if isinstance(value, float) else str(value).lower()
    return f"[{key}: {printable(text)}] {about}"
