"""How a vehicle names a dyno file: by its name alone, or with its columns and their units."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationInfo, field_validator

from game.config.spec import Spec, error_at, option, validate
from game.files.document import Document, nested
from game.files.errors import quoted
from game.importers.dyno_columns import POWER_UNITS, RPM_UNITS, TORQUE_UNITS, NamedColumns, unit_called

CURVE_KEY = ("engine", "torque_curve")
FILE_KEY = (*CURVE_KEY, "file")
_UNITS = {"rpm_unit": RPM_UNITS, "torque_unit": TORQUE_UNITS, "power_unit": POWER_UNITS}


class DynoSpec(Spec):
    file: str = option(..., "The dyno file's name.")
    rpm: str | None = option(None, "The heading or number of the engine's rpm.", max_length=200)
    torque: str | None = option(None, "The heading or number of its torque.", max_length=200)
    power: str | None = option(None, "The heading or number of its power.", max_length=200)
    rpm_unit: str | None = option(None, "rpm, krpm, rpm/100 or rad/s.")
    torque_unit: str | None = option(None, "Nm, lb-ft, kgm or daNm.")
    power_unit: str | None = option(None, "kW, hp, PS or W.")

    @field_validator(*_UNITS)
    @classmethod
    def _known_unit(cls, text: str | None, info: ValidationInfo) -> str | None:
        units = _UNITS[str(info.field_name)]
        if text is not None and not unit_called(text, units):
            raise ValueError(f"{quoted(text)} is not one of its units. Choose from: {', '.join(units)}.")
        return text and unit_called(text, units)


class _DynoEngine(Spec):
    torque_curve: DynoSpec


class _DynoVehicle(Spec):
    """It gives the keys in an error their whole path."""

    engine: _DynoEngine


def dyno_documents(documents: Sequence[Document]) -> list[Document]:
    """What each says of the dyno file, in the long form. Empty if the curve is given as pairs."""
    found: list[Document] = []
    for document in documents:
        engine = document.data.get("engine")
        if not isinstance(engine, dict) or "torque_curve" not in engine:
            continue
        curve = engine["torque_curve"]
        section = {"file": curve} if isinstance(curve, str) else curve
        if not isinstance(section, dict) or all(key.isdigit() for key in section):
            found = []
            continue
        if "file" in section:
            # Another file has other columns. Those named on the command line hold in any order.
            found = [each for each in found if each.folder is None]
        lines = {FILE_KEY: document.lines[CURVE_KEY]} if CURVE_KEY in document.lines else {}
        found.append(replace(document, data=nested(CURVE_KEY, section), lines=lines | document.lines))
    return found


def named_columns(documents: Sequence[Document]) -> NamedColumns:
    """Takes what `dyno_documents` gives."""
    if not any(document.holds(FILE_KEY) for document in documents):
        cause = "names the columns of a dyno file, but no file. Give engine.torque_curve.file or --torque."
        raise error_at(documents, CURVE_KEY, cause)
    return NamedColumns(**validate(_DynoVehicle, documents).engine.torque_curve.model_dump(exclude={"file"}))
