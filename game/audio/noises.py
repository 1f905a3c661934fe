"""What the tyres, the air and each event sound like."""

from game.audio.blend import Layers
from game.physics.reading import Event, Reading
from game.physics.scalars import clamp

_ROLLING = {"tarmac": "road", "rock": "gravel"}


def ground_layers(reading: Reading, kind: str) -> Layers:
    speed = reading.speed
    pace = min(speed / 35, 1.0)
    layers = {"wind": (0.42 * min(speed / 55, 1.0) ** 2, 0.7 + min(speed / 70, 1.0))}
    if reading.scrape:
        layers["scrape"] = 0.6 * min(reading.scrape / 18, 1.0), 0.8 + 0.4 * pace
    surfaces = [support.surface for support in reading.supports if support.grounded]
    if kind == "car":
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
        layers["water"] = 0.5 * min(speed / 14, 1.0), 0.75 + 0.5 * pace
    return layers


def event_shots(event: Event, kind: str) -> list[tuple[str, float]]:
    """The names and gains of what is heard from where it happened, to a body of this kind."""
    strength = event.strength
    match event.kind:
        case "impact" if kind != "person":
            name = "knock" if strength < 1.5 else "bump" if strength < 6 else "crash"
            return [(name, clamp(0.16 + strength / 26, 0.0, 0.7))]
        case "land" | "splash":
            return [(event.kind, clamp(strength / 16, 0.1, 0.55) * (0.4 if kind == "person" else 1))]
        case "footfall" if kind == "person":
            return [(f"step_{event.detail}", 0.08 + 0.1 * strength)]
        case "footfall":
            return [(f"step_{event.detail}", 0.1 + 0.14 * strength), ("stomp", 0.08 + 0.16 * strength)]
        case "shift" | "jump" if kind != "person":
            return [(event.kind, 0.22)]
        case "enter":
            return [("door", 0.3), *[("starter", 0.25)] * (kind == "car")]
        case "exit":
            return [("door", 0.3)]
    return []


def event_cue(event: Event) -> str | None:
    """What the referee tells the player."""
    if event.kind == "countdown":
        return "count" if event.strength else "go"
    if event.kind == "score":
        return "score_bank" if event.strength > 0 else "score_lost" if event.strength else "score_tick"
    return event.kind if event.kind in ("checkpoint", "lap", "finish") else None
