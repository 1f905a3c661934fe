"""Loads a vehicle's file, with the player's changes laid over it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any

from game.config.car import CarSpec
from game.config.catalogue import id_of, locate
from game.config.mover import MoverSpec
from game.config.spec import error_at, validate
from game.config.vehicles.dyno import CURVE_KEY, FILE_KEY, dyno_documents, named_columns
from game.config.vehicles.kinds import KINDS, VEHICLE_KINDS
from game.config.vehicles.torque_curve import extension_notices
from game.files.document import Document, KeyPath, merged, nested, read_document
from game.files.errors import quoted, suggestion
from game.files.outputs import note_input
from game.files.paths import MODELS, file_beside
from game.files.storage import stamp
from game.importers.model_file import open_model
from game.importers.torque_file import read_torque
from game.language import _

ON_FOOT = "on_foot"
_PEDESTRIAN = MODELS / "pedestrian" / "pedestrian.yaml"


@dataclass(frozen=True)
class Blueprint:
    """A loaded vehicle: its tunables, and the files that they name."""

    id: str
    spec: CarSpec | MoverSpec
    model: Path
    sound_loop: Path | None = None
    """Not checked here: a missing sound must not stop the game."""
    notices: tuple[str, ...] = ()
    torque_source: str = ""
    """The file, columns and units that the torque curve came from."""
    path: Path | None = None

    @property
    def is_shipped(self) -> bool:
        """Its id does not tell, since one of the player's own may have it too."""
        return self.path is not None and self.path.is_relative_to(MODELS)

    @property
    def title(self) -> str:
        """For the window. A vehicle's name is the same in every language, but "On foot" is not a name."""
        return _(self.spec.name) if self.path == _PEDESTRIAN else self.spec.name

    @property
    def about(self) -> str:
        return _(self.spec.description) if self.is_shipped else self.spec.description


def spec_from(document: Document) -> CarSpec | MoverSpec:
    """For a spec that was written out whole, and so names no files."""
    if document.data.get("kind") == "car":
        return validate(CarSpec, [document])
    return validate(MoverSpec, [document])


def load_vehicle(id_or_file: str, changes: Sequence[Document] = (), origin: str | None = None) -> Blueprint:
    path = locate("vehicle", id_or_file, origin)
    documents = [read_document(path), *changes]
    kind = str(_value(documents, ("kind",)) or "car").strip().lower()
    if kind not in VEHICLE_KINDS:
        raise error_at(documents, ("kind",), f"kind is {quoted(kind)}. {suggestion(kind, VEHICLE_KINDS)}")
    spec: CarSpec | MoverSpec
    if kind == "car":
        spec, notices, torque_source = _car(documents)
    else:
        spec = validate(MoverSpec, documents)
        notices, torque_source = spec.unreachable_times(), ""
    if not spec.seats:
        raise error_at(documents, ("seats",), "seats is empty, but a vehicle needs at least one.")
    model = _named_file(documents, ("model",)) or stock_model(kind)
    if not stamp(model):
        raise error_at(documents, ("model",), f"the model {model} is missing.")
    loop = _named_file(documents, ("sound", "loop"))
    opened = open_model(model)
    for file in filter(None, (model, *opened.files, loop)):
        note_input(file)
    notices += [f"{model.name} needs {quoted(name)}, which is not read." for name in opened.unsupported]
    named = tuple(f"{path}: {notice}" for notice in notices)
    return Blueprint(id_of(path), spec, model, loop, named, torque_source, path)


def shipped_vehicles() -> dict[str, Path]:
    return {id_of(path): path for path in sorted(MODELS.glob("vehicles/*/*.yaml"))}


def load_shipped(name: str) -> Blueprint:
    """A shipped vehicle or the pedestrian, whatever the player's folder holds under that id."""
    return load_pedestrian() if name == ON_FOOT else load_vehicle(str(shipped_vehicles()[name]))


def load_pedestrian() -> Blueprint:
    spec = validate(MoverSpec, [read_document(_PEDESTRIAN)])
    return Blueprint(ON_FOOT, spec, _PEDESTRIAN.with_suffix(".glb"))


def _car(documents: list[Document]) -> tuple[CarSpec, list[str], str]:
    """The spec, its notices, and what was taken from a dyno file."""
    sources = dyno_documents(documents)
    if not sources:
        spec = validate(CarSpec, documents)
        return spec, _extensions(spec), ""
    named, file = named_columns(sources), _named_file(sources, FILE_KEY)
    if file is None or stamp(file) is None:
        cause = f"should be a list of [rpm, Nm] pairs or a file, but there is no file {file}."
        raise error_at(sources, FILE_KEY, f"{'.'.join(CURVE_KEY)} {cause}")
    dyno = read_torque(file, named)
    spec = validate(CarSpec, [*documents, Document(str(file), nested(CURVE_KEY, dyno.points))])
    notices = [f"{file.name}: {each}" for each in (*dyno.notices, *_extensions(spec))]
    return spec, notices, f"{file}: {dyno.taken}"


def _extensions(spec: CarSpec) -> list[str]:
    return extension_notices(spec.engine.torque_curve, spec.engine.idle_rpm, spec.engine.redline_rpm)


def stock_model(kind: str) -> Path:
    name = KINDS[kind].stock
    return MODELS / "vehicles" / name / f"{name}.glb"


def _value(documents: Sequence[Document], path: KeyPath) -> Any:
    value: Any = reduce(merged, (document.data for document in documents))
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _named_file(documents: Sequence[Document], path: KeyPath) -> Path | None:
    name = _value(documents, path)
    if not isinstance(name, str):
        return None
    source = next(document for document in reversed(documents) if document.holds(path))
    file = Path(name).absolute() if source.is_typed else file_beside(source.folder, name)
    if file is None:
        cause = f"{'.'.join(path)} should name a regular file inside the vehicle's own folder."
        raise error_at(documents, path, cause)
    return file
