"""The replays that friends have sent. Each is read once, and belongs to the board of the event that is in it.

The files are never moved or changed. What was found in each is kept in the cache.
"""

import contextlib
import hashlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from game import HANDLING
from game.config.bindings import AssistLevel
from game.config.blueprint import Blueprint, load_shipped, shipped_vehicles
from game.config.catalogue import catalogue
from game.config.spec import Spec
from game.config.vehicles.kinds import CLASSES
from game.files.errors import InputError, UnreadableError, printable
from game.files.paths import cache_folder, player_folder
from game.files.storage import find_files, stamp, write_atomically
from game.files.text import MEGABYTE
from game.profile.boards.evidence import most_drift_points, time_in_poses
from game.profile.boards.key import board_key
from game.profile.event_key import how_it_drives
from game.profile.ghosts import driver_of
from game.race.clock import TICKS_PER_SECOND
from game.race.field.world import World
from game.race.jobs import Job
from game.race.road.course import Course
from game.race.setup import Setup
from game.replay.header import BUILD
from game.replay.replay_file import Replay, read_replay
from game.replay.verify import differences, simulating_again
from game.track.daily import day_of
from game.track.model import Track

MOST_FILES, LARGEST, LONGEST = 500, 32 * MEGABYTE, 30 * 60
"""In all the folders together; bytes; seconds."""
_FASTER, _SLOWER = 0.03, 0.15
"""Seconds by which a claimed time may differ from its poses'. A crash at the line makes it slower."""
_ARCHIVES = (".zip", ".7z", ".rar", ".gz")
_OF_THE_SYSTEM = ("desktop.ini", "thumbs.db")
NOT_ALONE = "is of a game with several players or with bots. A board is for runs alone."
UNFINISHED = "ends before the finish."
"""The problems that a sound file may have. The window has sentences of its own for them."""
Verdict = Literal[
    "waiting", "simulated", "poses", "false", "unproven", "earlier", "tuned", "rewound", "unusual"
]
"""`waiting` has yet to be simulated again. Only `simulated` and `poses` earn a rank."""


class SentRun(Spec):
    problem: str = ""
    """Why it is on no board. The rest is then unset."""
    board: str = ""
    road: str = ""
    has_its_road: bool = True
    mode: str = ""
    vehicle_class: str = ""
    name: str = ""
    """The driver's, if it gives one."""
    vehicle: str = ""
    """Its name."""
    time: float = 0.0
    score: int | None = None
    assist: AssistLevel = "off"
    digest: str = ""
    """The same for every copy of one run."""
    verdict: Verdict = "unproven"


def ghosts_folder() -> Path:
    return player_folder() / "ghosts"


def sent_files() -> list[Path]:
    """Whatever they are called, since mail and browsers rename files. The newest first."""
    found = (path for pattern in ("*", "*/*", "*/*/*") for path in find_files(ghosts_folder(), pattern))
    files = [path for path in found if path.name.lower() not in _OF_THE_SYSTEM and not path.is_dir()]
    return sorted(files, key=lambda path: stamp(path) or (0, 0), reverse=True)


def _note_of(path: Path) -> Path:
    name = hashlib.sha256(ascii((str(path), stamp(path), BUILD, HANDLING)).encode()).hexdigest()[:24]
    return cache_folder() / "ghosts" / f"{name}.json"


def known_run(path: Path) -> SentRun | None:
    try:
        return SentRun.model_validate_json(_note_of(path).read_bytes())
    except (OSError, ValidationError):
        return None


def _remember(note: Path, run: SentRun) -> SentRun:
    with contextlib.suppress(InputError):
        write_atomically(note, run.model_dump_json(), durable=False)
    return run


def forget_all_but(files: Iterable[Path]) -> None:
    for note in {*find_files(cache_folder() / "ghosts", "*.json")} - {*map(_note_of, files)}:
        with contextlib.suppress(OSError):
            note.unlink()


def read_run(path: Path) -> SentRun:
    note = _note_of(path)
    try:
        if (stamp(path) or (0, 0))[1] > LARGEST:
            raise InputError(path, f"is larger than a board's limit of {LARGEST // MEGABYTE} MB.")
        return _remember(note, _summary(path, read_replay(path)))
    except UnreadableError as error:
        return SentRun(problem=error.cause)
    except InputError as error:
        advice = " If a replay is packed in it, unpack it first." * (path.suffix.lower() in _ARCHIVES)
        return _remember(note, SentRun(problem=error.cause + advice))


def _summary(path: Path, replay: Replay) -> SentRun:
    header = replay.header
    if len(header.players) > 1 or header.recorded_drivers > 1 or header.recorded_by is not None:
        raise InputError(path, NOT_ALONE)
    if header.ticks > LONGEST * TICKS_PER_SECOND:
        raise InputError(path, f"is longer than a board's limit of {LONGEST // 60} minutes.")
    if replay.pose_recording.last_tick > header.ticks:
        raise InputError(path, "is damaged: it has more poses than its run is long.")
    plan = replay.installed_plan()
    setup = replay.setup(replace(plan.outline(header.reverse), routes=plan.routes_driven(header.reverse)))
    mode, driven = setup.mode_class, setup.vehicle
    if not mode.timed or setup.route is None:
        raise InputError(path, f"is a replay of {mode.name.lower()}, which has no board.")
    course = Course(setup.route, setup.track.weather)
    shown = time_in_poses(replay, course) if mode.counts_laps else None
    time, score = header.finish or (shown if header.handling < HANDLING else None, None)
    if time is None:
        raise InputError(path, UNFINISHED)
    class_id = driven.spec.class_id
    stock = load_shipped(driven.id if driven.id in CLASSES[class_id] else CLASSES[class_id][0])
    return SentRun(
        board=board_key(setup.with_vehicles({setup.owner: stock}), stock).name,
        road=setup.track.name,
        has_its_road=plan.path in catalogue("track").values() or bool(day_of(plan.id)),
        mode=mode.id,
        vehicle_class=class_id,
        name=driver_of(path, replay),
        vehicle=stock.spec.name
        if driven.id == stock.id and _is_stock(driven)
        else printable(driven.spec.name),
        time=time,
        score=score if mode.scored else 0,
        assist=header.entrants[header.owner].assist,
        digest=hashlib.sha256(replay.pose_recording.poses.tobytes()).hexdigest()[:24],
        verdict=_against_the_rules(replay) or _by_its_poses(replay, setup, course, shown),
    )


def _is_stock(vehicle: Blueprint) -> bool:
    if not vehicle.spec.traits.is_vehicle:
        return True
    is_shipped = vehicle.id in shipped_vehicles()
    return is_shipped and how_it_drives(vehicle) == how_it_drives(load_shipped(vehicle.id))


def _against_the_rules(replay: Replay) -> Verdict | None:
    """What would have kept the player's own run from being a record."""
    header = replay.header
    if header.handling != HANDLING:
        return "earlier"
    if header.tunes or not header.all_tunes or not all(map(_is_stock, replay.blueprints())):
        return "tuned"
    if header.rewinds:
        return "rewound"
    is_usual = header.contact and header.rival_interval == 1 and not (header.speed or header.height)
    return None if is_usual else "unusual"


def _by_its_poses(replay: Replay, setup: Setup, course: Course, shown: float | None) -> Verdict:
    """Controls lead to the same run only on the same platform and version. Elsewhere the poses must do."""
    assert replay.header.finish is not None
    (time, score), mode = replay.header.finish, setup.mode_class
    if replay.header.build == BUILD:
        return "waiting"
    if not mode.counts_laps:
        return "unproven"
    if shown is None or not -_FASTER <= time - shown <= _SLOWER:
        return "false"
    return "false" if mode.scored and score > most_drift_points(replay, course) else "poses"


def simulate(path: Path, run: SentRun, track: Track) -> Job[SentRun]:
    """Drives a `waiting` run's controls again, on its board's track."""
    note, world = _note_of(path), World(track)
    try:
        replay = read_replay(path)
        again = yield from simulating_again(replay, track, world)
        is_true = not any(differences(replay, again))
    except InputError as error:
        return SentRun(problem=error.cause)
    finally:
        world.close()
    return _remember(note, run.model_copy(update={"verdict": "simulated" if is_true else "false"}))
