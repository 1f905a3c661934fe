"""A test sheet as rows of the tuning panel."""

from game.language import _, amount
from game.language.remarks import shown
from game.race.checks.vehicle_sheet import Measured, Sheet
from game.ui.names import words_of
from game.ui.widgets.rows import Row
from game.ui.workshop.figures import speed_text


def _text(figure: Measured, units: str) -> str:
    if figure.value is None:
        return "–"
    if figure.unit == "km/h":
        return speed_text(figure.value, units)
    text = amount(figure.value, figure.unit, figure.places)
    if figure.speed is None:
        return text
    return _("{radius} at {speed}").format(radius=text, speed=speed_text(figure.speed, units))


def sheet_rows(sheet: Sheet | None, units: str) -> list[Row]:
    if sheet is None:
        return [Row(_("Test-driving…"))]
    rows = [Row(_("Warning"), about=shown(warning), icon="flag") for warning in sheet.warnings]
    for label, figure in sheet.figures.items():
        name, about = words_of("test sheet", label)
        rows.append(Row(name.format(speed=speed_text(100, units)), value=_text(figure, units), about=about))
    return rows
