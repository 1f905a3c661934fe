"""Proves that a track's challenges can be done: python -m tools.challenges [TRACK] [NAME ...]

A plain driver, who steers straight at each gate, tries each through `Controls` alone. It starts at rest
just before the ring, so the target should leave a person some room beyond its result.
"""

import math
import sys
from dataclasses import replace

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import load_shipped
from game.config.tracks.challenges import ChallengeSpec
from game.config.vehicles.kinds import KINDS
from game.physics.controls import Controls
from game.physics.reading import Reading
from game.physics.scalars import clamp, heading_of
from game.race.clock import TICKS_PER_SECOND
from game.race.field.spawning import surface_at
from game.race.field.world import World
from game.race.setup import Setup, solo
from game.race.simulation import Simulation
from game.race.watchers.attempts import Attempt, ChallengeOutcome, Ending
from game.race.watchers.challenges import ChallengeJudge
from game.track import load_track
from game.track.model import Place, Track

_RUN_UP = 7.0
_CORNERING = {"car": 7.0, "walker": 9.0, "hover": 10.0, "person": 9.0}  # m/s², as the driver reckons
_BRAKING = 5.0
_DRIFT_SPEED, _DRIFTING_SPEED = 13.0, 22.0
_LIGHT_THROTTLE = 0.15


def bearing(way: LVector3, to: LVector3) -> float:
    """Radians to the right."""
    return math.atan2(to.x * way.y - to.y * way.x, to.xy.dot(way.xy))


def _toward(goal: LPoint3, reading: Reading, kind: str, arrival: float) -> Controls:
    """It arrives at no more than that speed, and slowly enough to make the turn."""
    gap, nose = goal - reading.position, reading.rotation.get_forward()
    away = gap.xy.length()
    off = bearing(reading.velocity if reading.forward_speed > 6 else nose, gap)
    turning = math.sqrt(_CORNERING[kind] * away / (2 * math.sin(min(abs(off), math.pi / 2)) + 0.02))
    wanted = min(math.sqrt(arrival**2 + 2 * _BRAKING * max(away - 2, 0)), max(turning, 4.0))
    if kind != "car" and abs(off) > 1.2:
        wanted = 0.0
    steering = clamp(3 * off + math.radians(reading.yaw_rate) * 0.25, -1.0, 1.0)
    excess = reading.forward_speed - wanted
    braking = excess > 1 or (not wanted and reading.forward_speed > 0.3)
    # A car drifts where it has had to brake, because that is a lift.
    throttle = 0.0 if braking or not wanted else clamp(-excess, 0.3 if kind == "car" else 0.0, 1.0)
    return Controls(throttle, float(braking), steering=steering)


def change_to(simulation: Simulation, wanted: str) -> Controls:
    """Stops beside a vehicle of that kind, gets out, walks up to it and gets in."""
    reading, kind = simulation.player_body.reading(), simulation.player_body.spec.kind
    press = float(simulation.tick % 20 < 10)
    free = [each for each in simulation.roster.in_the_world() if each.spec.kind == wanted and each.seats]
    goal = min(free, key=lambda each: (each.position - reading.position).length(), default=None)
    if kind == "person":
        assert goal is not None, f"no {wanted} is parked on this track"
        found = simulation.rules.seat_in_reach(simulation.racers[0])
        in_reach = found is not None and found[0] == goal.index
        return _toward(goal.position, reading, kind, 4.0)._replace(interact=press * in_reach)
    if goal and (gap := goal.position - reading.position).length() > 9:
        return _toward(goal.position - gap.normalized() * 5, reading, kind, 0.0)
    return Controls(brake=1) if reading.forward_speed > 1 else Controls(interact=press)


class GateDriver:
    def __init__(self, simulation: Simulation, judge: ChallengeJudge, spec: ChallengeSpec) -> None:
        self._simulation, self._judge = simulation, judge
        self._challenge = next(each for each in judge.challenges if each.spec == spec)

    def __call__(self) -> Controls:
        body, attempt = self._simulation.player_body, self._judge.attempt
        reading, kind = body.reading(), body.spec.kind
        if attempt is None or attempt.challenge is not self._challenge:
            if kind != self._challenge.spec.vehicle:
                return change_to(self._simulation, self._challenge.spec.vehicle)
            return _toward(self._challenge.start, reading, kind, 8.0)
        if kind != attempt.vehicle:
            return change_to(self._simulation, attempt.vehicle)
        return self._to_the_gate(attempt, reading, kind)

    def _to_the_gate(self, attempt: Attempt, reading: Reading, kind: str) -> Controls:
        challenge, gate, passed = self._challenge, attempt.gate, attempt.passed
        if gate is None:
            last, before = challenge.before(passed), challenge.before(max(passed - 1, 0))
            ahead = last - before if passed else reading.rotation.get_forward()
            return _toward(last + ahead.normalized() * 300, reading, kind, 99.0)
        goal = challenge.gates[passed]
        if gate.move == "drift":
            return self._drift_toward(goal, reading)
        speed = 0.0 if gate.move == "stop" else 99.0
        if speed and passed + 1 < len(challenge.gates):
            onward = challenge.gates[passed + 1] - goal
            turn = min(abs(bearing(goal - reading.position, onward)), math.pi / 2)
            speed = math.sqrt(_CORNERING[kind] * onward.length() / (2 * math.sin(turn) + 0.02))
            speed = 4.0 if challenge.spec.gates[passed + 1].vehicle else speed
        return _toward(goal, reading, kind, speed)

    def _drift_toward(self, goal: LPoint3, reading: Reading) -> Controls:
        gap = goal - reading.position
        off = bearing(reading.velocity if reading.speed > 3 else reading.rotation.get_forward(), gap)
        if reading.state == "drift":
            side = -math.copysign(1, reading.slip)
            return Controls(
                clamp(_DRIFTING_SPEED - reading.speed, _LIGHT_THROTTLE, 1.0),
                steering=side * clamp(2 * off * side, 0.16, 1.0),
            )
        if reading.speed > _DRIFT_SPEED and gap.length() < 22:
            side = math.copysign(1, bearing(gap, self._challenge.gates[1] - self._challenge.gates[0]))
            return Controls(1, handbrake=1, steering=side)
        return Controls(1, steering=clamp(3 * off, -1.0, 1.0))


def setup_for(track: Track, world: World, spec: ChallengeSpec, vehicle_id: str | None = None) -> Setup:
    """In that vehicle or the kind's stock one, facing the ring and what lies beyond it."""
    way = (
        (LVector3(*spec.gates[0].at, 0) - LVector3(*spec.at, 0)).normalized()
        if spec.gates
        else LVector3.forward()
    )
    x, y, z = surface_at(world, spec.at[0] - way.x * _RUN_UP, spec.at[1] - way.y * _RUN_UP)
    vehicle = load_shipped(vehicle_id or KINDS["car" if spec.vehicle == "person" else spec.vehicle].stock)
    # The player would start in a parked vehicle of the same id.
    others = tuple(each for each in track.parked if each[0] != vehicle.id)
    return solo(replace(track, spawn=Place((x, y, z), heading_of(way.x, way.y)), parked=others), vehicle)


def drive(track: Track, world: World, spec: ChallengeSpec) -> ChallengeOutcome | None:
    """None if no try got under way and ended."""
    simulation = Simulation(setup_for(track, world, spec), world)
    judge = ChallengeJudge(simulation)
    driver = GateDriver(simulation, judge, spec)
    for _ in range(round((2 * spec.target + 60) * TICKS_PER_SECOND)):
        simulation.step(driver())
        judge.follow(simulation)
        if outcome := judge.outcome:
            return outcome
    return None


def main(arguments: list[str]) -> int:
    track, failed = load_track(arguments[0] if arguments else "playground"), False
    world = World(track)
    courses = (each for each in track.challenges if each.goal in ("time", "jump"))
    for spec in (each for each in courses if each.name in arguments[1:] or not arguments[1:]):
        outcome = drive(track, world, spec)
        failed |= not (outcome and outcome.ending is Ending.DONE and outcome.challenge.spec == spec)
        figure = outcome and (
            f"{outcome.metres:.1f} m" if spec.goal == "jump" else f"{outcome.seconds:.1f} s"
        )
        ending = outcome.ending.name.lower() if outcome else "not started"
        print(f"{spec.name:24}{ending:13}{figure or '':>8} against {spec.target:g}", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
