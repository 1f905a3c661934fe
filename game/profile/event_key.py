"""What makes two runs the same event, so that their results can be compared."""

import hashlib
import json
import re
from dataclasses import dataclass
from typing import Any

from game.config.blueprint import Blueprint, shipped_vehicles
from game.config.tracks.weather import GRIP_LEFT
from game.config.tunes import AI_SECTIONS, affects_handling, differences
from game.files.paths import MODELS, is_shipped_file
from game.race.setup import Setup

OWN = "+own"
_LATER_ROUGH = ("city", "glacier")
"""The shipped tracks whose course for walkers is newer than version 0.1.0."""


@dataclass(frozen=True)
class EventId:
    key: str
    """Safe as a file name. It is stored, so it must stay the same from release to release."""
    tuned: bool
    own_vehicle: bool = False
    borrowed_id: bool = False
    """Whether the track is the player's own, under the id of a shipped one."""


def _key_part(name: str) -> str:
    """Unlike `file_name` it drops combining marks, as it did when the first records were stored."""
    part = re.sub(r"[^\w]+", "-", name.lower()).strip("-")[:40]
    return f"{part}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", part) else part


def _unnamed_course(setup: Setup) -> str:
    """The route that a key leaves out: the one that was usual when the first records were stored."""
    usual, track = setup.usual_course_name, setup.track
    came_later = usual == "water" or (
        usual == "rough" and track.id in _LATER_ROUGH and is_shipped_file(track.path)
    )
    return "main" if came_later else usual


def key_of_an_own_vehicle(key: str, vehicle_id: str) -> str:
    """From the one that its record is stored under. An earlier release's may now be a shipped vehicle's."""
    if vehicle_id not in shipped_vehicles() or re.search(r"\.[0-9a-f]{10}(\.|$)", key):
        return key
    return re.sub(rf"\.{vehicle_id}(?=\.|$)", rf"\g<0>{OWN}", key, count=1)


def has_medals(setup: Setup) -> bool:
    """Each kind wins them on its own courses. On a player's track that has none, the main road is its own."""
    kind = setup.vehicle.spec.traits
    if kind.route in ("main", setup.course_name):
        return True
    return kind.route not in setup.track.routes and not is_shipped_file(setup.track.path)


def how_it_drives(vehicle: Blueprint) -> dict[str, Any]:
    """For a player. How the AI drives it, and what its medals take, can change without a loss of records."""
    changes = affects_handling(differences(type(vehicle.spec)(), vehicle.spec)).items()
    return {key: value for key, value in changes if not key.startswith(AI_SECTIONS)}


def event_id(setup: Setup, stock: Blueprint) -> EventId:
    """`stock` is the player's vehicle as its file has it. Editing one's own files makes a new event."""
    track, tune = setup.track, affects_handling(differences(stock.spec, setup.vehicle.spec))
    own_vehicle = None if is_shipped_file(stock.path) else how_it_drives(stock)
    own = {
        "track": None if is_shipped_file(track.path) else track.document.data,
        "vehicle": own_vehicle,
        "tune": tune,
    }
    parts = [_key_part(track.id), "reverse" if track.reverse else "", setup.mode, _key_part(stock.id)]
    if setup.course_name != _unnamed_course(setup):
        parts.append(setup.course_name)
    if track.weather in GRIP_LEFT:
        parts.append(track.weather)
    if setup.laps > 1 and setup.route and setup.route.closed:
        parts.append(f"{setup.laps}laps")
    if setup.opponents:
        parts.append(f"{setup.opponents}{setup.level}")
    if any(own.values()):
        parts.append(hashlib.sha256(json.dumps(own, sort_keys=True).encode()).hexdigest()[:10])
    elif own_vehicle is not None and stock.id in shipped_vehicles():
        # A vehicle of the player's own never shares an event with the shipped one of its id.
        parts[3] += OWN
    borrowed = not is_shipped_file(track.path) and (MODELS / "tracks" / f"{track.id}.yaml").exists()
    return EventId(".".join(filter(None, parts)), bool(tune), not is_shipped_file(stock.path), borrowed)
