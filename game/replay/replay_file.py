"""A recorded run, and its file: a zip of one JSON header and four arrays of little-endian numbers."""

import io
import json
import platform
import zipfile
import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from panda3d.core import PandaSystem
from pydantic import Field

from game import VERSION
from game.config.blueprint import Blueprint, load_pedestrian, load_vehicle, spec_from, stock_model
from game.config.catalogue import catalogue
from game.config.spec import Spec, validate
from game.files.document import Document
from game.files.errors import InputError
from game.files.storage import file_name, write_atomically
from game.files.text import MEGABYTE
from game.physics.controls import RELEASED, Controls
from game.race.clock import TICKS_PER_SECOND
from game.race.setup import MAX_LAPS, MAX_OPPONENTS, Level, Mode, Setup
from game.race.simulation import Simulation
from game.replay.pose_recording import EVENT_WIDTH, PROP_WIDTH, PoseRecording
from game.track.loading import Plan
from game.track.model import Track

FORMAT = 1
SUFFIX = ".replay"
MAX_TICKS = 2 * 3600 * TICKS_PER_SECOND
MAX_BYTES = 96 * MEGABYTE
"""Unpacked."""
MAX_HEADER = 4 * MEGABYTE
MAX_TUNES = 2000
CONTROLS_WIDTH = 1 + len(Controls._fields)
_PLATFORM = f"{platform.system()} {platform.machine()}"
BUILD = f"Sidestep {VERSION}, Panda3D {PandaSystem.get_version_string()}, {_PLATFORM}"

Tick = Annotated[int, Field(ge=0, le=MAX_TICKS)]
Text = Annotated[str, Field(max_length=200)]


class Header(Spec):
    version: int = FORMAT
    build: Text = BUILD
    track: Text
    track_file: dict[str, Any]
    reverse: bool
    mode: Mode
    laps: int = Field(ge=1, le=MAX_LAPS)
    opponents: int = Field(ge=0, le=MAX_OPPONENTS)
    seed: int
    level: Level
    speed: float = Field(ge=-250, le=250)
    height: float = Field(ge=0, le=1000)
    route: Text | None
    vehicles: list[tuple[Text, dict[str, Any]]] = Field(min_length=1, max_length=64)
    """Each body's id and whole spec."""
    paint: Text = "stock"
    tunes: list[tuple[Tick, int, dict[str, Any]]] = Field(default_factory=list, max_length=MAX_TUNES)
    """The tick, the body, and the sections of its spec that changed."""
    rewinds: list[tuple[Tick, Tick]] = Field(default_factory=list)
    """From which tick to which. What was taken back is not kept."""
    ticks: Tick
    state_hash: Text


@dataclass
class Replay:
    header: Header
    controls: "array[float]"
    """A row for each change: the tick, then the controls."""
    tape: PoseRecording
    origin: str = "replay"

    def blueprints(self) -> list[Blueprint]:
        """The recorded tunables, in the installed model of the same id or else a stock one."""
        found: dict[str, Blueprint] = {}
        blueprints = []
        for name, data in self.header.vehicles:
            spec = spec_from(Document(self.origin, data))
            if name not in found:
                found[name] = _installed(name, spec.kind) or Blueprint(name, spec, stock_model(spec.kind))
            blueprints.append(replace(found[name], spec=spec, notices=()))
        return blueprints

    def plan(self) -> Plan:
        return Plan(f"{file_name(self.header.track)}.yaml", Document(self.origin, self.header.track_file))

    def inputs(self) -> Iterator[Controls]:
        """For every tick."""
        rows = (
            self.controls[at : at + CONTROLS_WIDTH] for at in range(0, len(self.controls), CONTROLS_WIDTH)
        )
        changes, controls = {int(row[0]): Controls(*row[1:]) for row in rows}, RELEASED
        for tick in range(self.header.ticks):
            yield (controls := changes.get(tick, controls))

    def simulated(self, track: Track) -> Simulation:
        header, (player, *others) = self.header, self.blueprints()
        start = (
            header.mode,
            header.laps,
            header.opponents,
            header.seed,
            header.level,
            header.speed,
            header.height,
        )
        simulation = Simulation(Setup(track, player, *start, header.route, tuple(others)))
        tunes = header.tunes[::-1]

        def retune() -> None:
            while tunes and tunes[-1][0] <= simulation.tick:
                _, body, changes = tunes.pop()
                blueprints = simulation.field.blueprints
                old = blueprints[body % len(blueprints)]
                spec = spec_from(
                    Document(self.origin, old.spec.model_dump() | changes | {"kind": old.spec.kind})
                )
                if old.spec.seats and not spec.seats:
                    raise InputError(self.origin, "is damaged: a vehicle has no seat.")
                simulation.retune(body % len(blueprints), replace(old, spec=spec))

        for controls in self.inputs():
            retune()
            simulation.step(controls)
        retune()
        return simulation

    def save(self, path: Path) -> None:
        content, tape = io.BytesIO(), self.tape
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("header.json", self.header.model_dump_json())
            archive.writestr("controls", np.asarray(self.controls, "<f8").tobytes())
            for name, numbers in (("poses", tape.poses), ("events", tape.events), ("moves", tape.moves)):
                archive.writestr(name, np.asarray(numbers, "<f4").tobytes())
        write_atomically(path, content.getvalue())


def _installed(name: str, kind: str) -> Blueprint | None:
    if kind == "person":
        return load_pedestrian()
    try:
        blueprint = load_vehicle(name) if name in catalogue("vehicle") else None
    except InputError:
        return None
    return blueprint if blueprint and blueprint.spec.kind == kind else None


class NewerReplayError(InputError):
    """It is not damaged, and must be left alone."""


def read_replay(path: Path) -> Replay:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(path, f"is larger than the limit of {MAX_BYTES // MEGABYTE} MB.")
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise InputError(path, f"unpacks to more than the limit of {MAX_BYTES // MEGABYTE} MB.")
            return _unpacked(path, archive)
    except FileNotFoundError:
        raise InputError(path, "there is no such file.") from None
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError):
        raise InputError(path, "is not a Sidestep replay, or is damaged.") from None


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    member = archive.getinfo(name)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(name)
    # `read` with no size would trust the stream, and not the size that was checked.
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def _unpacked(path: Path, archive: zipfile.ZipFile) -> Replay:
    if archive.getinfo("header.json").file_size > MAX_HEADER:
        raise InputError(path, f"has a header over the limit of {MAX_HEADER // MEGABYTE} MB.")
    data = json.loads(_member(archive, "header.json"))
    if not isinstance(data, dict) or not isinstance(data.get("version"), int):
        raise ValueError(path)
    if data["version"] > FORMAT:
        raise NewerReplayError(path, f"has format {data['version']}, from a newer Sidestep. Update the game.")
    header = validate(Header, [Document(str(path), data)])
    tape, controls = PoseRecording(len(header.vehicles)), array("d")

    def load(name: str, target: "array[float]", width: int) -> np.ndarray:
        rows = np.frombuffer(_member(archive, name), f"<f{target.itemsize}").reshape(-1, width)
        if rows.size and not -1e6 < rows.min() <= rows.max() < 1e6:
            raise ValueError(name)
        target.frombytes(rows.astype(target.typecode, copy=False).tobytes())
        return rows

    pressed = load("controls", controls, CONTROLS_WIDTH)[:, 1:]
    focus = load("poses", tape.poses, tape.width)[:, 0]
    load("events", tape.events, EVENT_WIDTH)
    load("moves", tape.moves, PROP_WIDTH)
    seatless = any(not spec.get("seats") and spec.get("kind") != "person" for _, spec in header.vehicles)
    out_of_range = (np.abs(pressed) > 1).any() or ((focus < 0) | (focus >= len(header.vehicles))).any()
    if not len(tape) or seatless or out_of_range or not header.vehicles[0][1].get("seats"):
        raise ValueError(path)
    return Replay(header, controls, tape, str(path))
