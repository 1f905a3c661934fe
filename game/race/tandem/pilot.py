"""How the AI leads and chases."""

from game.physics.scalars import clamp, lerp
from game.race.ai.steering import Aim
from game.race.road.course import TrackPosition
from game.race.tandem.faults import TOO_FAST
from game.race.tandem.judged_car import JudgedCar
from game.race.tandem.section import Section

GRID_GAP = 8.0  # m
COOLING_DOWN = 14.0  # m/s
_PACES = 0.72, 1.0  # times the section's, with no skill and with all
_GAPS = 22.0, 7.0  # m
_CLOSING = 1.1  # m/s for each metre that it is too far back
_BRAKING = 6.0  # m/s² that it counts on


def leading_speed(pace: float, skill: float) -> float:
    return pace * lerp(*_PACES, skill)


def chasing_speed(own: JudgedCar, leader: JudgedCar, pace: float, skill: float) -> float:
    # Its gap opens with the speed, so that it rolls off with the leader.
    gap = lerp(GRID_GAP, lerp(*_GAPS, skill), clamp(leader.speed / pace, 0.0, 1.0))
    spare = (leader.position - own.position).length() - gap
    closing = min(_CLOSING * spare, (2 * _BRAKING * spare) ** 0.5) if spare > 0 else 2 * _CLOSING * spare
    return clamp(max(leader.speed, 0.0) + closing, 0.0, TOO_FAST * pace)


def without_twitches(aim: Aim, section: Section, here: TrackPosition) -> Aim:
    """It starts no slide only to get back on its line, which the steward would call a twitch."""
    if not aim.side or section.course.corners[aim.side][here.sample] is not None:
        return aim
    return aim if section.turns_near(section.metres_in(here.along), aim.side) else aim._replace(side=0)
