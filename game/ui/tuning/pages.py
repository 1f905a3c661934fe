"""Which tunable is in which section of the advanced page, and under what name."""

from collections.abc import Iterator
from dataclasses import replace

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.spec import Declaration, declarations
from game.config.tunes import AI_SECTIONS
from game.language import number
from game.physics.car.gearing import Gearing
from game.ui.names import words_of

_PAGES = {
    "Response": ("pid.",),
    "Gearbox": ("gearbox.", "engine.torque_curve", "engine.idle_rpm", "engine.redline_rpm", "engine.braking"),
    "Sound": ("engine.", "sound."),
    "Boost": ("boost.", "slipstream", "wall_friction"),
    "Moves": ("leap.", "stumble.", "carve.", "air_grip", "turn_drag", "boost_grip", "even_diagonal"),
    "Legs": ("gait.", "leg_reach", "legs."),
    "Body": ("mass", "payload", "size", "ride_height", "suspension.", "wheel", "track_width", "model_"),
}
_CHOICES = ("gait.knees", "engine.type", "sound.motor")
_OF_AN_EXHAUST = "exhaust_length intake turbo turbo_pitch supercharger rasp thrum lope crackle fan"
_IGNORED = {"piston": "rotors", "rotary": "cylinders", "electric": f"cylinders rotors {_OF_AN_EXHAUST}"}
"""By type of engine, the keys that its sound does not read."""
_LONG_CURVE = 24


def _ignored(spec: CarSpec | MoverSpec) -> set[str]:
    if not isinstance(spec, CarSpec):
        return {"sound.loop_rpm"}
    keys = {f"engine.{key}" for key in _IGNORED[spec.engine.type].split()}
    return keys if spec.sound.loop else keys | {"sound.loop_rpm"}


def _named(declared: Declaration, key: str = "", count: float = 0) -> tuple[Declaration, str]:
    """With its line of help in place of the file's description, and its name."""
    name, about = words_of("tunable", key or declared.key)
    return replace(declared, description=about), name.format(number=number(count))


def _tunables(spec: CarSpec | MoverSpec) -> Iterator[tuple[Declaration, str]]:
    """A list has a slider for each number, and what is unset shows the value that it stands for."""
    ignored = _ignored(spec)
    for each in declarations(spec):
        if (key := each.key) in ignored or key.startswith(AI_SECTIONS):
            continue
        if key == "gearbox.ratios":
            for at, ratio in enumerate(each.value):
                yield _named(Declaration(f"{key}.{at}", ratio, "", "", 0.1, 20, ()), key, at + 1)
        elif key == "engine.torque_curve" and len(each.value) <= _LONG_CURVE:
            for at, (rpm, torque) in enumerate(each.value):
                yield _named(Declaration(f"{key}.{at}.1", torque, "", "Nm", 0, 20000, ()), key, rpm)
        elif key == "size":
            for at, side in enumerate(each.value):
                yield _named(Declaration(f"size.{at}", side, "", "m", 0.2, 20, ()))
        elif key == "legs":
            for at, leg in enumerate(each.value):
                yield _named(
                    Declaration(f"legs.{at}.enabled", leg.enabled, "", "", None, None, ()), key, at + 1
                )
        elif each.value is None and each.low is not None:
            yield _named(replace(each, value=_unset_value(spec, key)))
        elif (each.low is not None or key in _CHOICES) and key != "version":
            yield _named(each)


def _unset_value(spec: CarSpec | MoverSpec, key: str) -> float:
    if key == "sound.rev_min":
        return 1.0
    if not isinstance(spec, CarSpec):
        return 1.2
    if key == "max_force":
        gearing = Gearing(spec)
        return round(gearing.peak_torque * gearing.force_per_torque(1))
    return round(spec.engine.redline_rpm / spec.engine.idle_rpm - (not spec.is_electric), 2)


def pages_of(spec: CarSpec | MoverSpec) -> dict[str, list[tuple[Declaration, str]]]:
    pages: dict[str, list[tuple[Declaration, str]]] = {name: [] for name in ("Handling", *_PAGES)}
    for declared, label in _tunables(spec):
        page = next((name for name, starts in _PAGES.items() if declared.key.startswith(starts)), "Handling")
        pages[page].append((declared, label))
    if isinstance(spec, CarSpec):
        pages["Gearbox"].sort(key=lambda entry: not entry[0].key.startswith("gearbox."))
    return {name: entries for name, entries in pages.items() if entries}
