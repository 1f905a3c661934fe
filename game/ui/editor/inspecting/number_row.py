"""A row for a number, which slides, steps or is typed. It shows a compass and per cent where they fit."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.config.spec import Declaration
from game.language import _, amount, percent, translatable, unit_name
from game.physics.scalars import clamp, wrapped
from game.track.editing.values import refusal, rounded
from game.track.land_map import grid_step
from game.ui.gui import Gui
from game.ui.names import Words, name_of
from game.ui.screens.naming import Naming
from game.ui.widgets.rows import Row

Range = tuple[float, float, float]
"""What the slider covers, and its step."""
Change = Callable[[float | None], object]


def auto_name() -> str:
    return name_of("track key's value", "auto")


def is_auto(text: str) -> bool:
    return text.casefold() in ("auto", auto_name().casefold())


def _text(value: float, declared: Declaration) -> str:
    places = next((each for each in range(3) if round(value, each) == round(value, 3)), 3)
    if declared.key == "heading":
        point = name_of("point of the compass, short", str(round(value / 45) % 8 * 45))
        return f"{point} {amount(value, '°', places)}"
    if declared.unit == "%":
        return percent(value / 100, places)
    return amount(value, declared.unit, places)


def number_row(
    gui: Gui,
    words: Words,
    declared: Declaration,
    change: Change,
    usual: Range | None = None,
    automatic: float | None = None,
) -> Row:
    """With `automatic`, the value may be unset, and steps start from that number."""
    if declared.key == "heading":
        # A file's headings run anticlockwise.
        bearing = replace(declared, value=-declared.value % 360, low=0, high=360)
        return _row(gui, words, bearing, lambda to: change(rounded(wrapped(-(to or 0)), 6)), (0, 355, 5))
    if not declared.unit and not declared.whole and declared.key != "target":
        low, high = 100 * (declared.low or 0), 100 * (declared.high or 0)
        share = replace(declared, value=100 * declared.value, unit="%", low=low, high=high)
        return _row(gui, words, share, lambda to: change(rounded((to or 0) / 100, 6)), (low, high, 5))
    return _row(gui, words, declared, change, usual, automatic)


def _row(
    gui: Gui,
    words: Words,
    declared: Declaration,
    change: Change,
    usual: Range | None,
    automatic: float | None = None,
) -> Row:
    least, most, value = declared.low or 0.0, declared.high or 0.0, declared.value
    low, high, step = usual or (least, most, 1 if declared.whole else grid_step((most - least) / 100))
    now = automatic or 0.0 if value is None else value

    def settle(raw: float) -> None:
        change(rounded(clamp(round(raw / step) * step, least, most), 3))

    def move(by: int) -> None:
        if automatic is not None and value is not None and by < 0 and value <= low:
            change(None)
        else:
            settle((now + by * step) % 360 if declared.key == "heading" else now + by * step)

    def typed(text: str) -> None:
        change(None if automatic is not None and is_auto(text) else _read(text, declared))

    def ask() -> None:
        offer, about = auto_name() if value is None else f"{value:.10g}", ""
        if automatic is not None:
            about = _("Type a number, or “{auto}”.").format(auto=auto_name())
        gui.screens.push(Naming(gui, words.name, offer, typed, 16, _("Done"), about=about))

    text = auto_name() if value is None else _text(value, declared)
    share = clamp((now - low) / (high - low), 0.0, 1.0)
    return Row(words.name, ask, text, words.about, move, share, lambda to: settle(low + (high - low) * to))


def _read(text: str, declared: Declaration) -> float:
    """As people type it: with its unit, or with a comma for the point."""
    least, most = declared.low or 0.0, declared.high or 0.0
    digits = text.removesuffix(declared.unit).removesuffix(unit_name(declared.unit)).strip().replace("−", "-")
    try:
        # Three digits after a comma may as well be thousands.
        value = float(digits if len(digits.partition(",")[2]) == 3 else digits.replace(",", "."))
    except ValueError:
        value = math.nan
    if not least <= value <= most or (declared.whole and not value.is_integer()):
        advice = translatable("Type a number from {least} to {most}, with no thousands mark.")
        if declared.whole:
            advice = translatable("Type a whole number from {least} to {most}, with no thousands mark.")
        raise refusal(advice, least=f"{least:.10g}", most=f"{most:.10g}")
    return rounded(value, 6)
