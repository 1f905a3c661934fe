"""A row for a number, which slides, steps or is typed."""

import math
from collections.abc import Callable

from game.config.spec import Declaration
from game.files.errors import InputError, quoted
from game.physics.scalars import clamp
from game.track.editing.values import rounded
from game.track.land_map import grid_step
from game.ui.gui import Gui
from game.ui.screens.naming import Naming
from game.ui.widgets.menu import Row

Range = tuple[float, float, float]
"""What the slider covers, and its step."""


def number_row(
    gui: Gui,
    label: str,
    declared: Declaration,
    change: Callable[[float | None], object],
    usual: Range | None = None,
    automatic: float | None = None,
) -> Row:
    """With `automatic`, the value may be unset, and steps start from that number."""
    least, most, value = declared.low or 0.0, declared.high or 0.0, declared.value
    low, high, step = usual or (least, most, 1 if declared.whole else grid_step((most - least) / 100))
    now = automatic or 0.0 if value is None else value

    def settle(raw: float) -> None:
        change(rounded(clamp(round(raw / step) * step, least, most), 3))

    def move(by: int) -> None:
        if automatic is not None and value is not None and by < 0 and value <= low:
            change(None)
        else:
            settle(now + by * step)

    def typed(text: str) -> None:
        if automatic is not None and text.lower() == "auto":
            change(None)
        else:
            change(_read(text, label, declared))

    def ask() -> None:
        heading = f"{label}{', or auto' if automatic is not None else ''}"
        gui.screens.push(Naming(gui, heading, "auto" if value is None else f"{value:.10g}", typed, 16, "Set"))

    shown = "Auto" if value is None else f"{value:.10g} {declared.unit}".replace(" °", "°").strip()
    share = clamp((now - low) / (high - low), 0.0, 1.0)
    return Row(
        label, ask, shown, declared.description, move, share, lambda to: settle(low + (high - low) * to)
    )


def _read(text: str, label: str, declared: Declaration) -> float:
    """As people type it: with its unit, or with a comma for the point."""
    least, most = declared.low or 0.0, declared.high or 0.0
    digits = text.removesuffix(declared.unit).strip().replace("\u2212", "-")
    try:
        # Three digits after a comma may as well be thousands.
        number = float(digits if len(digits.partition(",")[2]) == 3 else digits.replace(",", "."))
    except ValueError:
        number = math.nan
    if not least <= number <= most or (declared.whole and not number.is_integer()):
        kind = "a whole number" if declared.whole else "a number"
        limits = f"{least:.10g} to {most:.10g} {declared.unit}".replace(" °", "°").strip()
        hint = ", with no thousands mark" if "," in digits else ""
        raise InputError(label, f"{quoted(text)} should be {kind} from {limits}{hint}.")
    return rounded(number, 6)
