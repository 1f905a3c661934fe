"""A recorded run, and its file: a zip of one JSON header and five arrays of little-endian numbers."""

import contextlib
import io
import json
import zipfile
import zlib
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from game.config.blueprint import (
    Blueprint,
    load_pedestrian,
    load_vehicle,
    shipped_vehicles,
    spec_from,
    stock_model,
)
from game.config.car import CarSpec
from game.config.catalogue import catalogue
from game.config.looks.look import Look
from game.config.mover import MoverSpec
from game.config.spec import validate
from game.config.tunes import differences
from game.config.vehicles.kinds import KINDS
from game.config.vehicles.vehicle import MODEL_KEYS
from game.files.document import Document
from game.files.errors import InputError, UnreadableError
from game.files.outputs import note_input
from game.files.storage import file_name, write_atomically
from game.files.text import MEGABYTE
from game.physics.controls import LAST_REQUEST, PRESSES, RELEASED, Controls
from game.race.entrants import Entrant
from game.race.field.breakage import FASTEST_THROW, Break
from game.race.modes import MODES
from game.race.setup import Resumed, Setup
from game.replay.columns import CODES, COLUMNS, MATERIALS
from game.replay.header import FORMAT, Header
from game.replay.migration import header_from_earlier_format, in_todays_columns
from game.replay.pose_recording import PoseRecording
from game.track.loading import Plan
from game.track.model import Place, Track

SUFFIX = ".replay"
MAX_BYTES = 96 * MEGABYTE
"""Unpacked."""
MAX_HEADER = 4 * MEGABYTE
CONTROLS_WIDTH = len(COLUMNS["controls"])
_LARGEST_NUMBER = 1e6
_MOST_BREAKS = 100_000
_CORNER_NAMES = {"main": {"points": {"__all__": {"name"}}}}


@dataclass
class Replay:
    header: Header
    controls: "array[float]"
    """A row for each change: the tick, the controls, and which player or bot pressed them."""
    pose_recording: PoseRecording
    origin: str = "replay"

    def blueprints(self) -> list[Blueprint]:
        """The recorded tunables, in the installed model of the same id or else a stock one."""
        return self._in_models(self.header.vehicles)

    def _in_models(self, vehicles: Iterable[tuple[str, dict[str, Any]]]) -> list[Blueprint]:
        specs = ((name, spec_from(Document(self.origin, data))) for name, data in vehicles)
        installed = cache(_installed)
        return [_in_a_model(name, spec, installed(name, spec.kind)) for name, spec in specs]

    def called(self) -> dict[tuple[int, int], tuple[Blueprint, Look]]:
        """What a body is and how it looks, by its index and its entry in the recording's `calls`."""
        header, calls = self.header, self.pose_recording.calls
        used = {(body, each) for _, called in calls for body, each in enumerate(called) if each}
        numbers = sorted({each for _, each in used})
        vehicles = dict(
            zip(numbers, self._in_models(header.garage[each - 1] for each in numbers), strict=True)
        )
        looks = {(body, each): header.looks[look] for body, each, look in header.called_looks}
        return {key: (vehicles[key[1]], looks.get(key, header.body_looks[key[0]])) for key in used}

    @property
    def owners_look(self) -> Look:
        return self.header.looks[self.header.worn[self.header.owner]]

    def plan(self) -> Plan:
        header = self.header
        plan = Plan(f"{file_name(header.track)}.yaml", Document(self.origin, header.track_file))
        return plan.under(header.time, header.weather)

    def installed_plan(self) -> Plan:
        """The installed track if it is the same, so that it keeps its records and its picture.

        Its corners may have been named since.
        """
        header, path, own = self.header, catalogue("track").get(self.header.track), self.plan()
        with contextlib.suppress(InputError):
            plan = Plan(str(path)) if path else own
            if plan.spec.model_dump(exclude=_CORNER_NAMES) == own.spec.model_dump(exclude=_CORNER_NAMES):
                return plan.under(header.time, header.weather)
        return own

    def all_inputs(self) -> Iterator[tuple[Controls, ...]]:
        changes: dict[int, dict[int, Controls]] = {}
        for start in range(0, len(self.controls), CONTROLS_WIDTH):
            tick, *controls, player = self.controls[start : start + CONTROLS_WIDTH]
            changes.setdefault(int(tick), {})[int(player)] = Controls(*controls)
        pressed = dict.fromkeys(range(self.header.recorded_drivers), RELEASED)
        for tick in range(self.header.ticks):
            pressed |= changes.get(tick, {})
            yield tuple(pressed.values())

    def setup(self, track: Track) -> Setup:
        header, blueprints = self.header, self.blueprints()
        entrants = [
            Entrant(each.name, vehicle, each.paint, each.driver, each.manner, look)
            for each, vehicle, look in zip(header.entrants, blueprints, header.body_looks, strict=False)
        ]
        return Setup.of(
            track,
            entrants,
            header.mode,
            laps=header.laps,
            opponents=header.opponents,
            seed=header.seed,
            level=header.level,
            speed=header.speed,
            height=header.height,
            route_name=header.route,
            rival_interval=header.rival_interval,
            contact=header.contact,
            day_start=header.day_start,
            garage=tuple(self._in_models(header.garage)),
            resumed=Resumed(*(Place(each[:3], each[3]) for each in header.resumed))
            if header.resumed
            else None,
            loaded=blueprints[len(entrants) :],
            rivals_in=[each.id for each in blueprints[len(entrants) :][: header.opponents]],
        )

    def save(self, path: Path) -> None:
        write_atomically(path, self.packed())

    def packed(self) -> bytes:
        content, recording = io.BytesIO(), self.pose_recording
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            calls = [(sample, list(called)) for sample, called in recording.calls]
            header = self.header.model_copy(update={"markers": recording.markers, "calls": calls})
            archive.writestr("header.json", header.model_dump_json())
            archive.writestr("controls", np.asarray(self.controls, "<f8").tobytes())
            for name, numbers in (
                ("poses", recording.poses),
                ("events", recording.events),
                ("moves", recording.moves),
                ("breaks", break_rows(recording)),
            ):
                archive.writestr(name, np.asarray(numbers, "<f4").tobytes())
        return content.getvalue()


def break_rows(recording: PoseRecording) -> np.ndarray:
    rows = [(*each[:-1], MATERIALS.index(each.material)) for each in recording.breaks]
    return np.reshape(rows, (-1, len(Break._fields)))


def stand_in(name: str, spec: CarSpec | MoverSpec) -> Blueprint:
    """Someone else's tunables, in the installed model of that id or else a stock one."""
    return _in_a_model(name, spec, _installed(name, spec.kind))


def _in_a_model(name: str, spec: CarSpec | MoverSpec, choices: list[Blueprint]) -> Blueprint:
    installed = min(choices, key=lambda each: len(differences(each.spec, spec)), default=None)
    if not (installed and installed.spec.model_parts and spec.model_parts):
        # The scale and heading of one model would shrink another, or turn it round.
        own = installed.spec if installed else type(spec)()
        spec = spec.model_copy(update={key: getattr(own, key) for key in MODEL_KEYS})
    return replace(installed or Blueprint(name, spec, stock_model(spec.kind)), spec=spec, notices=())


def _installed(name: str, kind: str) -> list[Blueprint]:
    """The player's own may have a shipped one's id, and a run may hold both."""
    if not KINDS[kind].is_vehicle:
        return [load_pedestrian()]
    paths, found = (each[name] for each in (catalogue("vehicle"), shipped_vehicles()) if name in each), []
    for path in dict.fromkeys(paths):
        with contextlib.suppress(InputError):
            found.append(load_vehicle(str(path)))
    return [each for each in found if each.spec.kind == kind]


class NewerReplayError(InputError):
    """It is not damaged, and must be left alone."""


def read_replay(path: Path) -> Replay:
    note_input(path)
    with _opened(path) as archive:
        header = _header(path, archive)
        controls, recording = _numbers(archive, header)
    # The numbers are now in today's columns, and saving must say so.
    header = header.model_copy(update={"version": FORMAT, "columns": COLUMNS, "codes": CODES})
    return Replay(header, controls, recording, str(path))


def read_header(path: Path) -> Header:
    with _opened(path) as archive:
        return _header(path, archive)


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(path, f"is larger than the limit of {MAX_BYTES // MEGABYTE} MB.")
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise InputError(path, f"unpacks to more than the limit of {MAX_BYTES // MEGABYTE} MB.")
            yield archive
    except OSError as error:
        raise UnreadableError(path, error) from None
    except (zipfile.BadZipFile, zlib.error, LookupError, TypeError, ValueError, EOFError, RuntimeError):
        raise InputError(path, "is not a Sidestep replay, or is damaged.") from None


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    member = archive.getinfo(name)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(name)
    # `read` with no size would trust the stream, and not the size that was checked.
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _header(path: Path, archive: zipfile.ZipFile) -> Header:
    if archive.getinfo("header.json").file_size > MAX_HEADER:
        raise InputError(path, f"has a header over the limit of {MAX_HEADER // MEGABYTE} MB.")
    data = json.loads(_member(archive, "header.json"))
    if not isinstance(data, dict) or not isinstance(data.get("version"), int):
        raise ValueError(path)
    if data["version"] > FORMAT:
        raise NewerReplayError(path, f"has format {data['version']}, from a newer Sidestep. Update the game.")
    if data["version"] < FORMAT:
        data = header_from_earlier_format(data)
    header = validate(Header, [Document(str(path), data)])
    check_bodies(header)
    return header


def check_bodies(header: Header) -> None:
    racers = len(header.entrants) + header.opponents
    if not header.players or racers > len(header.vehicles) or len(header.worn) != len(header.vehicles):
        raise ValueError("entrants")
    if max(header.worn) >= len(header.looks) or any(look.colour == "stock" for look in header.looks):
        raise ValueError("looks")
    for index, (_, spec) in enumerate(header.vehicles):
        if not spec.get("seats") and (index < racers or KINDS[spec["kind"]].is_vehicle):
            raise ValueError("seats")
    if any(not spec.get("seats") or not KINDS[spec["kind"]].is_vehicle for _, spec in header.garage):
        raise ValueError("garage")
    if any(len(each) != len(header.vehicles) or max(each) > len(header.garage) for _, each in header.calls):
        raise ValueError("calls")
    if any(look >= len(header.looks) for *_, look in header.called_looks):
        raise ValueError("looks")
    if (header.garage or header.resumed) and MODES[header.mode].timed:
        raise ValueError("mode")


def _numbers(archive: zipfile.ZipFile, header: Header) -> tuple["array[float]", PoseRecording]:
    players, bodies, columns = len(header.players), len(header.vehicles), header.columns

    def member(name: str, kind: str, width: int) -> np.ndarray:
        rows = np.frombuffer(_member(archive, name), kind).reshape(-1, width)
        if rows.size and not -_LARGEST_NUMBER < rows.min() <= rows.max() < _LARGEST_NUMBER:
            raise ValueError(name)
        return rows

    def table(name: str, rows: np.ndarray, **ranges: tuple[float, float]) -> np.ndarray:
        today = in_todays_columns(name, rows, columns[name], header.codes)
        for column, (low, high) in ranges.items():
            values = today[..., COLUMNS[name].index(column)]
            if ((values < low) | (values > high)).any():
                raise ValueError(column)
        return today

    if min(len(columns[name]) / len(COLUMNS[name]) for name in COLUMNS.keys() & columns) < 0.5:
        # Filling in that many would take several times the memory that the limit allows.
        raise ValueError("columns")
    split = players * len(columns["player"])
    poses = member("poses", "<f4", split + bodies * len(columns["body"]))
    samples, a_body = len(poses), (0, bodies - 1)
    parts = (
        table("player", poses[:, :split].reshape(samples, players, -1), focus=a_body),
        table("body", poses[:, split:].reshape(samples, bodies, -1)),
    )
    events = table("events", member("events", "<f4", len(columns["events"])), body=a_body, other=(0, bodies))
    moves = table("moves", member("moves", "<f4", len(columns["moves"])))
    limits = dict.fromkeys(PRESSES, (-1, 1)) | {
        "player": (0, header.recorded_drivers - 1),
        "request": (0, LAST_REQUEST),
    }
    pressed = table("controls", member("controls", "<f8", len(columns["controls"])), **limits)
    markers = (marker for _, shown in header.markers for marker in shown)
    if not all(
        0 <= (each.racer or 0) < bodies and max(map(abs, (*each.position, each.radius))) < _LARGEST_NUMBER
        for each in markers
    ):
        raise ValueError("markers")
    recording = PoseRecording(bodies, players)
    recording.markers, recording.first_tick = list(header.markers), header.first_tick
    recording.calls = [(sample, tuple(called)) for sample, called in header.calls]
    if "breaks" in columns:
        throw = -FASTEST_THROW - 1, FASTEST_THROW + 1
        rows = table(
            "breaks", member("breaks", "<f4", len(columns["breaks"])), body=a_body, vx=throw, vy=throw
        )
        recording.note_breaks(_breaks_of(rows), 0)
    recording.poses.frombytes(np.hstack([part.reshape(samples, -1) for part in parts]).astype("f").tobytes())
    recording.events.frombytes(events.astype("f").tobytes())
    recording.moves.frombytes(moves.astype("f").tobytes())
    return array("d", pressed.astype("d").tobytes()), recording


def _breaks_of(rows: np.ndarray) -> list[Break]:
    if len(rows) > _MOST_BREAKS:
        raise ValueError("breaks")
    return [
        Break(int(tick), int(thing), int(body), x, y, z, vx, vy, MATERIALS[int(material)])
        for tick, thing, body, x, y, z, vx, vy, material in rows.tolist()
    ]
