"""What the tyres, the air and each event sound like."""

from game.audio.layers import Layers, Shot
from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.tracks.surfaces import PAVED
from game.config.vehicles.kinds import Kind
from game.physics.boost import STAGES
from game.physics.reading import Event, Reading
from game.physics.scalars import clamp

SIGNALS = frozenset(("charge_1", "charge_2", "charge_3", "charge_lost", "ring", "landing"))
"""Sounds that tell a driver something. They keep their pitch, and a rival's are faint."""
_SURGE_SPEED = 10.0  # m/s
_ROLLING = {"tarmac": "road", "rock": "gravel"}
_WITHOUT_FUEL = {
    "starter": Shot("power_on", 0.25),
    "boost_1": Shot("discharge", 0.27, 1.25),
    "boost_2": Shot("discharge", 0.34, 1.0),
    "boost_3": Shot("discharge", 0.41, 0.8),
}
"""What an electric car plays instead."""


def _heard_as(surface: str) -> str:
    return "tarmac" if surface in PAVED else surface


def _air_layers(reading: Reading) -> Layers:
    speed, shelter = reading.speed, reading.slipstream
    # Behind another vehicle the steady wind drops, and its wake beats instead.
    wind = 0.42 * min(speed / 55, 1.0) ** 2 * (1 - 0.6 * shelter)
    layers = {"wind": (wind, 0.7 + min(speed / 70, 1.0))}
    if shelter:
        layers["wake"] = 0.34 * shelter, 0.8 + 0.4 * shelter
    if reading.charge:
        layers["charging"] = 0.04 + 0.08 * reading.charge, 2**reading.charge
    if reading.boost:
        layers["rush"] = 0.42 * reading.boost, 0.7 + 0.4 * reading.boost
    return layers


def ground_layers(reading: Reading, kind: Kind) -> Layers:
    speed = reading.speed
    pace = min(speed / 35, 1.0)
    layers = _air_layers(reading)
    if reading.scrape:
        layers["scrape"] = 0.6 * min(reading.scrape / 18, 1.0), 0.8 + 0.4 * pace
    surfaces = [_heard_as(support.surface) for support in reading.supports if support.grounded]
    if kind.has_wheels:
        for surface in set(surfaces):
            share = surfaces.count(surface) / 4
            if surface == "tarmac":
                pitch = 0.82 + 0.2 * min(abs(reading.slip) / 45, 1.0) + 0.12 * pace
                layers["squeal"] = 0.58 * share * reading.skid * min(speed / 6 + 0.3, 1.0), pitch
                gain = 0.2 * pace
            else:
                gain = (0.36 + 0.36 * reading.skid) * min(speed / 14, 1.0)
            layers[_ROLLING.get(surface, surface)] = share * gain, 0.75 + 0.5 * pace
    elif "water" in surfaces or reading.water_depth > 0.1:
        layers["water"] = (0.5 + 0.3 * reading.skid) * min(speed / 14, 1.0), 0.75 + 0.5 * pace
    return layers


def event_shots(event: Event, spec: CarSpec | MoverSpec) -> list[Shot]:
    """The one-shot sounds of an event that happened to this vehicle."""
    shots = [Shot(*each) for each in _usual_shots(event, spec.traits)]
    if isinstance(spec, MoverSpec) and event.kind == "footfall":
        pitch = spec.sound.step_pitch
        return [Shot(name, gain / pitch**0.5, pitch) for name, gain, _ in shots]
    if isinstance(spec, CarSpec) and spec.is_electric:
        return [_WITHOUT_FUEL.get(shot.name, shot) for shot in shots]
    return shots


def _usual_shots(event: Event, kind: Kind) -> list[tuple[str, float]]:
    strength = event.strength
    stage = round(clamp(strength, 1, STAGES))
    match event.kind:
        case "impact" if kind.is_vehicle:
            name = "knock" if strength < 1.5 else "bump" if strength < 6 else "crash"
            # Any louder, and a crash in a pack with the music at full volume can clip.
            return [(name, clamp(0.16 + strength / 40, 0.0, 0.5))]
        case "splash" if kind.is_vehicle and strength > _SURGE_SPEED:
            return [("surge", clamp(0.25 + strength / 120, 0.0, 0.5))]
        case "signal" if kind.is_vehicle:
            return [("car_horn", 0.22)]
        case "land" | "splash":
            return [(event.kind, clamp(strength / 16, 0.1, 0.55) * (1 if kind.is_vehicle else 0.4))]
        case "footfall" if not kind.is_vehicle:
            return [(f"step_{_heard_as(event.detail)}", 0.08 + 0.1 * strength)]
        case "footfall":
            return [
                (f"step_{_heard_as(event.detail)}", 0.1 + 0.14 * strength),
                ("stomp", 0.08 + 0.16 * strength),
            ]
        case "shift" | "jump" if kind.is_vehicle:
            return [(event.kind, 0.22)]
        case "charge":
            return [(f"charge_{stage}", 0.3 + 0.03 * stage) if strength else ("charge_lost", 0.45)]
        case "boost":
            return [(f"boost_{stage}", 0.2 + 0.07 * stage)]
        case "pad" | "landing":
            return [(event.kind, 0.38)]
        case "tossed":
            return [("bump", 0.35), ("steam_blast", 0.25)]
        case "bound" | "vanish":
            return [("bound", 0.36)]
        case "stumble":
            return [("splash", 0.5), ("bump", 0.35)] if kind.floats else [("stumble", 0.55)]
        case "ring" | "gain":
            return [("ring", 0.36)]
        case "enter" if kind.has_wheels:
            return [("door", 0.3), ("starter", 0.25)]
        case "enter" | "exit":
            return [("door", 0.3)]
    return []


def event_cue(event: Event) -> str | None:
    """The chime for a countdown, checkpoint, lap, finish, score or a mode's news. Other events have none."""
    if event.kind == "countdown":
        return "count" if event.strength else "go"
    if event.kind in ("gain", "setback"):
        return "score_bank" if event.kind == "gain" else "score_lost"
    if event.kind == "score":
        return "score_bank" if event.strength > 0 else "score_lost" if event.strength else "score_tick"
    return event.kind if event.kind in ("checkpoint", "lap", "finish") else None
