"""Which tunable is in which section of the advanced page, and under what name."""

from collections.abc import Iterator
from dataclasses import replace

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.spec import Declaration, declarations
from game.config.tunes import AI_SECTIONS
from game.physics.car.gearing import Gearing
from game.race.checks.gear_chart import ordinal
from game.ui.style import words

_PLAIN = {
    "max_force": ("Power", "The most that reaches the wheels."),
    "omega_max": ("Turn in grip", "The fastest that it turns without sliding."),
    "omega_max_drift": ("Turn in a drift", "The fastest that it turns while it slides."),
    "air_drag": ("Air drag", "The power that the air takes at 100 km/h."),
    "suspension.damping": ("Spring damping", "At 100% it settles without a bounce."),
    "steer_force": ("Steering", "How quickly it turns at full lock."),
    "mass": ("Weight", "A heavy one shoves others aside."),
}
"""Labels and descriptions in a player's words."""
_SHORTER = {"Suspension ": "Spring ", "Max backward": "Backward", "Max sideways": "Sideways"}
_PAGES = {
    "Controllers": ("pid.",),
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
_AXES = ("Width", "Length", "Height")


def _ignored(spec: CarSpec | MoverSpec) -> set[str]:
    if not isinstance(spec, CarSpec):
        return {"sound.loop_rpm"}
    keys = {f"engine.{key}" for key in _IGNORED[spec.engine.type].split()}
    return keys if spec.sound.loop else keys | {"sound.loop_rpm"}


def _tunables(spec: CarSpec | MoverSpec) -> Iterator[tuple[Declaration, str]]:
    """A list has a slider for each number, and what is unset shows the value that it stands for."""
    ignored = _ignored(spec)
    for each in declarations(spec):
        if each.key in ignored or each.key.startswith(AI_SECTIONS):
            continue
        key, label = each.key, words(each.key.removeprefix("pid.").removeprefix("gait.").replace(".", " "))
        label = label.removeprefix("Engine ").removeprefix("Gearbox ").removeprefix("Sound ").capitalize()
        for long, short in _SHORTER.items():
            label = label.replace(long, short)
        if isinstance(spec, CarSpec) and key == "gearbox.ratios":
            for at, ratio in enumerate(each.value):
                about = "A higher ratio pulls harder, and ends sooner."
                yield Declaration(f"{key}.{at}", ratio, about, "", 0.1, 20, ()), f"{ordinal(at + 1)} gear"
        elif key == "engine.torque_curve" and len(each.value) <= _LONG_CURVE:
            for at, (rpm, torque) in enumerate(each.value):
                about = "Torque at full throttle."
                yield Declaration(f"{key}.{at}.1", torque, about, "Nm", 0, 20000, ()), f"At {rpm:.0f} rpm"
        elif key == "size":
            for at, name in enumerate(_AXES):
                about = "Of the hull that collides."
                yield Declaration(f"size.{at}", each.value[at], about, "m", 0.2, 20, ()), name
        elif key == "legs":
            for at, leg in enumerate(each.value):
                about, name = "A leg that is off carries nothing.", f"Leg {at + 1}"
                yield Declaration(f"legs.{at}.enabled", leg.enabled, about, "", None, None, ()), name
        elif each.value is None and each.low is not None:
            yield replace(each, value=_unset_value(spec, key)), label
        elif (each.low is not None or key in _CHOICES) and key != "version":
            yield each, label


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
        label, about = _PLAIN.get(declared.key, (label, declared.description))
        page = next((name for name, starts in _PAGES.items() if declared.key.startswith(starts)), "Handling")
        pages[page].append((replace(declared, description=about), label))
    if isinstance(spec, CarSpec):
        pages["Gearbox"].sort(key=lambda entry: not entry[0].key.startswith("gearbox."))
    return {name: entries for name, entries in pages.items() if entries}
