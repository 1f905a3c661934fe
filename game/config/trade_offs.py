"""Trade-offs: a few sliders that each move several tunables, for a gain and a cost that can be measured.

Nothing stores where one stands. That is read from its first tunable, so any tune has a place on each.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from game.config.mover import MoverSpec
from game.config.spec import Declaration, Spec, declarations
from game.config.vehicles.kinds import CAR, HOVER, WALKER
from game.config.vehicles.vehicle import VehicleSpec
from game.language import translatable

NOTCHES = 3
"""To each side of stock."""
_SPEEDS = "max_forward_speed", "max_backward_speed", "max_sideways_speed"
_RAMPS = {"time_to_top_speed": "pid.accelerate.limit", "time_to_zero_speed": "pid.brake.limit"}
"""A mover's clamps follow what its times ask for, which several trade-offs change."""


class TradeOff(NamedTuple):
    ends: tuple[str, str]
    about: str
    """Like the ends, in English."""
    gains: tuple[str, str]
    """The figure of race/checks/figures.py that each end makes better, and the other worse."""
    factors: dict[str, float]
    """What a notch to the right multiplies each tunable by. No two trade-offs share one."""


_BOOSTS = TradeOff(
    (translatable("Short boosts"), translatable("Long boosts")),
    translatable("A hard kick out of the corner, or a push that lasts down the straight."),
    ("kick", "boost_time"),
    {"boost.time": 1.14, "boost.acceleration": 0.88},
)
_GETAWAY = TradeOff(
    (translatable("Acceleration"), translatable("Top speed")),
    translatable("Quick off the mark, or fast once it is going."),
    ("getaway", "top_speed"),
    {"max_forward_speed": 1.035, "time_to_top_speed": 1.16},
)
_STEERING = TradeOff(
    (translatable("Calm"), translatable("Sharp")),
    translatable("A sharp one takes the tightest turns, and punishes a clumsy tap."),
    ("twitch", "turn_rate"),
    {"steer_force": 1.09, "bank": 1.08, "balance": 1.04},
)
_STOPPING = TradeOff(
    (translatable("Stop short"), translatable("Run on")),
    translatable("Let go, and it pulls up at once, or keeps its speed."),
    ("stopping", "glide"),
    {"time_to_zero_speed": 1.14, "pid.brake.kp": 0.95},
)
_LEGS = TradeOff(
    (translatable("Soft"), translatable("Stiff")),
    translatable("Soft soaks up a landing, and sinks further into it."),
    ("jolt", "dip"),
    {"pid.leg.kp": 1.14, "pid.leg.ki": 1.14, "pid.leg.kd": 1.08, "pid.leg.limit": 1.08},
)
_BY_KIND = {
    CAR.id: (
        TradeOff(
            (translatable("Acceleration"), translatable("Top speed")),
            translatable("Short gears leap out of a corner. Long ones win the straight."),
            ("sprint", "top_speed"),
            {"gearbox.final_drive": 0.965, "max_force": 0.93, "air_drag": 0.86},
        ),
        TradeOff(
            (translatable("Grip"), translatable("Slide")),
            translatable("Corner tightly on the tyres, or go further sideways for longer."),
            ("grip_radius", "drift_angle"),
            {"drift.angle": 1.07, "drift.lifted_angle": 1.07, "drift.linger": 1.1, "omega_max": 0.94},
        ),
        TradeOff(
            (translatable("Calm"), translatable("Sharp")),
            translatable("A sharp car answers at once, and punishes a clumsy tap."),
            ("twitch", "turn_in"),
            {"pid.omega.kp": 1.14, "pid.omega.limit": 1.14, "pid.drift.kp": 1.08, "pid.steering.kp": 1.08},
        ),
        TradeOff(
            (translatable("Tight drifts"), translatable("Fast drifts")),
            translatable("Scrub off speed to get round a hairpin, or carry it through a sweeper."),
            ("drift_radius", "drift_speed"),
            {"omega_max_drift": 0.96, "drift.speed": 1.05, "drift.scrub": 0.9},
        ),
        TradeOff(
            (translatable("Soft"), translatable("Stiff")),
            translatable("Soft springs soak up a landing, and let the body sink and lean."),
            ("jolt", "dip"),
            {"suspension.frequency": 1.09, "suspension.damping": 1.03, "suspension.droop": 0.96},
        ),
        _BOOSTS,
    ),
    WALKER.id: (
        _GETAWAY,
        _STEERING,
        TradeOff(
            (translatable("High jumps"), translatable("Long bounds")),
            translatable("Spend its legs on getting over things, or on getting round them."),
            ("jump", "sidestep"),
            {"jump_speed": 0.94, "leap.bound": 1.1, "max_sideways_speed": 1.07},
        ),
        _STOPPING,
        _LEGS,
        _BOOSTS,
    ),
    HOVER.id: (
        _GETAWAY,
        TradeOff(
            (translatable("Grip"), translatable("Slide")),
            translatable("Go where the nose points, or swing wide and keep your speed."),
            ("turn_slide", "turn_speed"),
            {"turn_drag": 0.9, "turn_grip": 0.92, "air_grip": 0.92, "carve.angle": 1.07},
        ),
        _STEERING,
        _STOPPING,
        _LEGS,
        _BOOSTS,
    ),
}


@lru_cache(8)
def _declared(spec: Spec) -> dict[str, Declaration]:
    return {each.key: each for each in declarations(spec)}


def trade_offs_of(stock: VehicleSpec) -> list[TradeOff]:
    """Without those that need something which the vehicle has switched off, such as a boost."""
    declared = _declared(stock)
    offered = (each for each in _BY_KIND.get(stock.kind, ()) if declared[next(iter(each.factors))].value)
    return [each for each in offered if each is not _BOOSTS or stock.boost.acceleration]


def position_of(trade_off: TradeOff, stock: VehicleSpec, tuned: VehicleSpec) -> int:
    """In notches to the right of stock. A hand edit may have taken it beyond the last."""
    key, factor = next(iter(trade_off.factors.items()))
    return round(math.log(max(_declared(tuned)[key].value / _declared(stock)[key].value, 1e-3), factor))


def _scaled(declared: Declaration, factor: float) -> float:
    assert declared.low is not None and declared.high is not None
    value: float = declared.value
    return value if factor == 1 else min(max(float(f"{value * factor:.4g}"), declared.low), declared.high)


def _moved(key: str, now: float, then: float, stock: VehicleSpec, tuned: VehicleSpec) -> dict[str, float]:
    """From `now` times its stock value to `then` times. One that was edited by hand goes on from its own."""
    first, present = _declared(stock)[key], _declared(tuned)[key]
    if first.value and present.value == _scaled(first, now):
        return {key: _scaled(first, then)}
    return {key: _scaled(present, then / now)} if present.value else {}


def _ramp(spec: VehicleSpec, time: str, changes: dict[str, float]) -> float:
    """The acceleration that one of a mover's times asks for."""
    values = {key: changes.get(key, _declared(spec)[key].value) for key in (*_SPEEDS, time)}
    return float(max(values[key] for key in _SPEEDS) / values[time])


def moved_to(trade_off: TradeOff, position: int, stock: VehicleSpec, tuned: VehicleSpec) -> dict[str, float]:
    """The changes that put it there; none if its first tunable's range ends before that."""
    now, ((lead, step), *others) = position_of(trade_off, stock, tuned), trade_off.factors.items()
    changes = {lead: _scaled(_declared(stock)[lead], step**position)}
    if round(math.log(changes[lead] / _declared(stock)[lead].value, step)) != position:
        return {}
    for key, factor in others:
        changes |= _moved(key, factor**now, factor**position, stock, tuned)
    for time, limit in _RAMPS.items() if isinstance(stock, MoverSpec) else ():
        usual = _ramp(stock, time, {})
        changes |= _moved(
            limit, _ramp(tuned, time, {}) / usual, _ramp(tuned, time, changes) / usual, stock, tuned
        )
    return changes
