"""The assist at a level crossing: it brakes as late as it can, and only for a train that would be hit."""

import math

from game.physics.controls import Controls
from game.race.clock import TICK
from game.race.road.progress import OFF_ROAD
from game.race.simulation import Simulation

_BRAKING = 9.0  # m/s² on tarmac that it reckons with, at full brake
_SIGHT = 250.0  # m
_STOP_SHORT = 3.0  # m between the nose and the rails
_SPARE = 0.25  # s before and after a train
_SETTING_OFF = 5.0  # m/s at which one who is slower is expected to cross
_STANDING = 1.0  # m/s, under which the brake would reverse


def waiting_for_a_train(simulation: Simulation, racer: int, controls: Controls, hardest: float) -> Controls:
    """`hardest` is the most that it may brake."""
    course, progress, body = simulation.course, simulation.racers[racer].progress, simulation.body_of(racer)
    if not (simulation.setup.track.crossings and course and progress and simulation.mode.keeps_to_the_road):
        return controls
    here, velocity = course.locate(body.position, progress.position.sample), body.body.get_linear_velocity()
    speed = velocity.x * course.left_y[here.sample] - velocity.y * course.left_x[here.sample]
    if here.astray > OFF_ROAD or speed < -_STANDING:
        return controls
    braking = hardest * _BRAKING * course.surfaces[course.route.surfaces[here.sample]].grip
    half_length, safe = body.spec.size[1] / 2, math.inf
    for part in course.parts:
        ahead = course.gain(here.along, part.start) - half_length
        if part.kind != "rails" or part.timetable is None or not 0 < ahead < _SIGHT:
            continue
        until, room = part.timetable.until(simulation.tick * TICK), max(ahead - _STOP_SHORT, 0.0)
        across = (ahead + part.end - part.start + 2 * half_length) / max(speed, _SETTING_OFF)
        can_stop = speed**2 < 2 * braking * ahead
        if across > until - _SPARE * can_stop:
            in_time = room / (until + part.timetable.lasts + _SPARE)
            safe = min(safe, max(in_time, math.sqrt(2 * braking * room)))
    if safe > max(speed, _STANDING):
        return controls
    brake = min(speed - safe, hardest) if speed > _STANDING else 0.0
    return controls._replace(accelerate=0.0, brake=max(controls.brake, brake))
