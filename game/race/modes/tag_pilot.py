"""How the AI plays tag."""

import math
from collections.abc import Iterator
from typing import Protocol

from panda3d.core import LPoint2, LPoint3, LVector2

from game.config.mover import MoverSpec
from game.physics.controls import Controls
from game.physics.ground import SEES_WALLS
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.physics.scalars import clamp, lerp
from game.race.ai.mover.tactics import Tactic
from game.race.ai.pilot import STEERING, Pilot
from game.race.ai.steering import Aim, Travel
from game.race.ai.style import Style
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.road.progress import Progress

PICK_UP = 1.5
"""Metres from a hull within which it takes a flag that nobody holds."""
_TURNS = [math.radians(degrees) for degrees in (0, 15, -15, 35, -35, 60, -60, 90, -90, 130, -130, 180)]
_FASTEST = 15.0, 25.0  # m/s that it drives with no skill, and with all
_FORESIGHT, _STEP = 8.0, 0.2  # s that it looks ahead, and in what steps
_CREEPING, _TURNING_CIRCLE = 4.0, 15.0  # m/s, and m across at that speed
_TURN_RATE = 0.9  # rad/s that it counts on


class FlagGame(Protocol):
    """What the pilot reads of the mode."""

    context: RunContext
    centre: LPoint3
    radius: float

    @property
    def holder(self) -> Racer | None: ...

    def may_take(self, racer: int) -> bool: ...

    def body_of(self, racer: Racer) -> Body: ...


class TagPilot(Pilot):
    """With the flag it runs for open space. Without, it heads for where the holder is going to be."""

    def __init__(self, mode: FlagGame, racer: int, style: Style) -> None:
        super().__init__(mode.context, racer, style, showy=True)
        self._mode, self._skill = mode, style.skill * style.power
        self._top_speed, self._turn_rate = lerp(*_FASTEST, self._skill), _TURN_RATE
        if isinstance(spec := self._roster.bodies[racer].spec, MoverSpec):
            self._top_speed = min(self._top_speed, spec.max_forward_speed)
            self._turn_rate = min(_TURN_RATE, 0.85 * spec.steer_force * TURN_PER_STEER_FORCE)

    def _plan(self, racer: Racer, progress: Progress, body: Body, tick: int) -> Controls:
        velocity, nose = body.body.get_linear_velocity().xy, body.pose().rotation.get_forward().xy
        speed, forward = velocity.length(), velocity.dot(nose) > 0
        way = velocity if forward and speed > 3 else nose
        heading, fleeing = math.atan2(way.y, way.x), racer is self._mode.holder
        turns, wanted = self._flee(body, heading, speed) if fleeing else self._chase(body, heading, speed)
        turn = next((each for each in turns if self._is_open(body, heading + each, speed)), turns[0])
        wanted = min(wanted, self._top_speed * (1 - 0.4 * min(abs(turn) / 1.5, 1.0) ** 2))
        if room := self._room_ahead(body.position.xy, heading):
            wanted = min(wanted, 0.4 * self._top_speed + 0.5 * room)
        # Asked for more than it can do, the steering would brake to a halt.
        slowest = max(0.55 * self._top_speed, 9.0) if self._mode.holder else _CREEPING
        curvature = clamp(2 * turn, -1.0, 1.0) * 1.3 * self._turn_rate / max(speed, slowest)
        sharp = abs(turn) > (0.2 if fleeing or body.spec.traits.floats else 0.7)
        slides = sharp and self.style.luck("slide", tick // 240) < self._skill
        grip = self._course.surfaces["tarmac"].grip
        aim = Aim(curvature, wanted, grip, int(math.copysign(1, turn)) if slides else 0)
        slip = math.remainder(math.atan2(nose.y, nose.x) - heading, math.tau)
        travel = Travel(speed, forward, slip, turn, -turn)
        controls = STEERING[type(body)].follow(body, aim, travel, self.style)
        if slides and body.spec.traits.floats:
            controls = Tactic(carve=aim.side).applied(controls, body)
        return self._back_out_if_stuck(controls, body, travel)

    def _flee(self, body: Body, heading: float, speed: float) -> tuple[list[float], float]:
        """Turns from its heading, the safest first, and the speed to go at."""
        mode, stride = self._mode, 0.6 * max(speed, 8.0)
        others = (mode.body_of(each) for each in self._roster.racers if each.index != self._racer)
        chasers = [(each.position.xy, each.body.get_linear_velocity().xy) for each in others]

        def risk(turn: float) -> float:
            place, total = body.position.xy, 0.8 * abs(turn)
            for step in (1, 2, 3, 4):
                most = 0.6 * self._turn_rate * (step - 0.5)
                place = place + direction(heading + clamp(turn, -most, most)) * stride
                gaps = ((place - at - velocity * (0.6 * step)).length() for at, velocity in chasers)
                total += 700 * self._skill / step * sum(1 / (gap + 5) ** 2 for gap in gaps)
                total += 0.04 * max((place - mode.centre.xy).length() - 0.8 * mode.radius, 0.0) ** 2
            return total

        return sorted(_TURNS, key=risk), self._top_speed

    def _chase(self, body: Body, heading: float, speed: float) -> tuple[list[float], float]:
        """Turns from its heading, the most direct first, and the speed that gets it there in time."""
        mode, here = self._mode, body.position.xy
        pace = max(speed, 0.75 * self._top_speed)

        def turn_to(place: LPoint2) -> float:
            return math.remainder(math.atan2(place.y - here.y, place.x - here.x) - heading, math.tau)

        def cost(meeting: tuple[float, LPoint2]) -> float:
            """A meeting straight ahead is best. Turning for the soonest only follows the holder round."""
            seconds, turn = meeting[0], abs(turn_to(meeting[1]))
            late = ((meeting[1] - here).length() - 3) / pace + turn / self._turn_rate - seconds
            return seconds + 2.5 * turn + 6 * max(late, 0.0)

        seconds, place = min(self._path_of(mode.holder), key=cost) if mode.holder else (0.0, mode.centre.xy)
        gap, direct = (place - here).length(), turn_to(place)
        if gap < 10 and not mode.may_take(self._racer):
            direct += math.pi
        wanted = max(gap / seconds, 0.5 * self._top_speed) if seconds > 1 else math.inf
        if not mode.holder:
            # Any faster, and the flag would lie inside its turning circle, where it could only orbit it.
            radius = gap / (2 * math.sin(min(abs(direct), 1.5)) + 0.01)
            wanted = max(0.55 * self._turn_rate * radius, _CREEPING)
            if gap + PICK_UP < _TURNING_CIRCLE * abs(math.sin(direct)):
                direct = 0.0
        return [math.remainder(direct + turn, math.tau) for turn in _TURNS], wanted

    def _path_of(self, holder: Racer) -> Iterator[tuple[float, LPoint2]]:
        """When the holder will be where, if they keep turning as they are and stay in the arena."""
        mode, reading = self._mode, self._mode.body_of(holder).reading()
        place, speed = reading.position.xy, reading.velocity.xy.length()
        heading = math.atan2(reading.velocity.y, reading.velocity.x)
        turning = math.radians(reading.yaw_rate) * lerp(0.7, 1.0, self._skill)
        for step in range(1, round(_FORESIGHT / _STEP)):
            heading += turning * _STEP
            out = place + direction(heading) * (speed * _STEP) - mode.centre.xy
            place = mode.centre.xy + out * min(mode.radius / max(out.length(), 1.0), 1.0)
            yield step * _STEP, place

    def _room_ahead(self, here: LPoint2, heading: float) -> float:
        """Metres to the arena's edge; 0 outside it."""
        out = here - self._mode.centre.xy
        along, spare = out.dot(direction(heading)), self._mode.radius**2 - out.length_squared()
        return math.sqrt(along**2 + spare) - along if spare > 0 else 0.0

    def _is_open(self, body: Body, heading: float, speed: float) -> bool:
        """Whether that way is free of walls, and of the other chasers."""
        mode, start, way = self._mode, body.position, direction(heading)
        for other in self._roster.racers:
            gap = (mode.body_of(other).position - start).xy
            ahead = gap.dot(way)
            if other is not mode.holder and 0 < ahead < 8 and (gap - way * ahead).length() < 2.5:
                return False
        wall = mode.context.world.probe(
            start, LPoint3(start.xy + way * (5 + 0.8 * speed), start.z), SEES_WALLS
        )
        return wall is None or wall.normal.z > 0.7


def direction(angle: float) -> LVector2:
    return LVector2(math.cos(angle), math.sin(angle))
