"""Whose fault it is. The cars are scripted here; `tests/race/test_hunt.py` drives them."""

import math
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3

from game.race.reasons import Reason
from game.race.road.course import Course
from game.race.tandem.faults import Steward
from game.race.tandem.judged_car import JudgedCar
from game.race.tandem.judges import CHASE, LEAD, Judges
from game.race.tandem.section import RUN_UP, Section
from game.track.loading import Plan

DT = 0.05


@cache
def section():
    return Section(Course(Plan("docks").routes["main"]))


def fair(seconds, car):
    """It gets away at 6 m/s², keeps to nine tenths of the pace, and slides through each bend."""
    bend = section().bend_at(car.metres)
    side = 0 if bend is None else section().bends[bend].side
    speed = min(6 * seconds, 0.9 * section().pace(car.metres))
    return car._replace(speed=speed, slip=30 * side, curvature=side / 40)


def after(start, **changes):
    return lambda seconds, car: fair(seconds, car)._replace(**changes if seconds >= start else {})


def late(delay):
    return lambda seconds, car: fair(max(seconds - delay, 0), car)


def slowed(start, share):
    def drive(seconds, car):
        car = fair(seconds, car)
        return car._replace(speed=car.speed * (share if seconds >= start else 1))

    return drive


def wiggling(seconds, car):
    car = fair(seconds, car)
    return car if car.slip else car._replace(slip=math.copysign(20, seconds % 0.8 - 0.4))


def run(lead=fair, chase=fair, touch_at=None, strength=1.0):
    """The fault, the warnings to the leader and to the chaser, and the marks."""
    steward, judges, warnings, fault, step = Steward(), Judges(), (set(), set()), None, 0
    cars = [JudgedCar(-RUN_UP - back, LPoint3(), 0, 0, False) for back in (0, 12)]
    while not fault and cars[0].metres < section().length:
        step += 1
        cars = [drive(step * DT, car) for drive, car in zip((lead, chase), cars, strict=True)]
        cars = [car._replace(metres=car.metres + car.speed * DT) for car in cars]
        fault = steward.contact(strength) if touch_at and step == round(touch_at / DT) else None
        fault = fault or steward.watch(section(), *cars, DT)
        judges.watch(section(), *cars, DT)
        for to_leader, own in zip((True, False), warnings, strict=True):
            own.update(filter(None, [steward.warning(to_leader)]))
    return fault, warnings, judges.points(LEAD | CHASE)


def test_fair_driving_is_neither_faulted_nor_warned_even_a_second_late():
    assert run()[:2] == run(chase=late(0.8))[:2] == (None, (set(), set()))
    assert run(late(1), late(1.2))[0] is None


@pytest.mark.parametrize("by_leader", [True, False])
@pytest.mark.parametrize(
    ("drive", "why", "warning"),
    [
        (after(0, speed=-1), Reason.REVERSED, "drive forward"),
        (after(0, speed=0), Reason.DID_NOT_START, "get going"),
        (after(0, speed=2), Reason.DID_NOT_START, "get going"),
        (after(0, slip=2), Reason.STRAIGHTENED, "drift now"),
        (after(8, slip=120), Reason.SPUN, None),
        (after(8, off_road=True), Reason.LEFT_THE_ROAD, None),
        (wiggling, Reason.WIGGLED, "hold the drift"),
    ],
)
def test_these_are_a_drivers_own_fault_in_either_role(drive, why, warning, by_leader):
    waits = why in (Reason.REVERSED, Reason.DID_NOT_START)
    fault, warnings, _ = run(drive, after(0, speed=0) if waits else fair) if by_leader else run(chase=drive)
    assert fault == (by_leader, why) and (warning is None or warning in warnings[not by_leader])


def test_a_chaser_who_stops_or_falls_far_behind_is_warned_and_at_fault():
    assert run(chase=after(5, speed=0))[0] == (False, Reason.STOPPED)
    fault, (_, warnings), _ = run(chase=slowed(0, 0.7))
    assert fault == (False, Reason.FELL_BEHIND) and "catch up" in warnings
    assert run(chase=slowed(0, 0.92))[0] is None


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.floats(3, 14), st.floats(-0.3, 0.55))
def test_a_leader_who_slows_down_anywhere_is_to_blame_for_being_passed(start, share):
    assert run(slowed(start, share))[0].by_leader


def test_a_ram_is_the_chasers_fault_unless_the_leader_has_just_stamped_on_the_brake():
    assert run(touch_at=8, strength=4)[0] == (False, Reason.RAMMED)
    assert run(slowed(7.7, 0.76), touch_at=8, strength=4)[0] == (True, Reason.BRAKE_TEST)


def test_a_nudge_is_allowed_unless_it_throws_the_leader():
    assert run(touch_at=8)[0] is None
    assert run(after(8.8, slip=120), touch_at=8)[0] == (False, Reason.PUSHED)
    assert run(after(11, slip=120), touch_at=8)[0] == (True, Reason.SPUN)


def test_a_nudge_is_no_excuse_for_a_leader_who_then_stands_on_the_brake():
    def stopping(braking):
        return lambda seconds, car: slowed(8.3, 0.3)(seconds, car)._replace(braking=braking)

    assert run(stopping(True), touch_at=8)[0] == (True, Reason.BRAKE_TEST)
    assert run(stopping(False), touch_at=8)[0] == (False, Reason.PUSHED)


def test_a_twitch_far_from_any_bend_costs_the_chaser_nothing():
    straight = next(
        at for at in range(340) if not section().turns_near(at, 1) and section().bend_at(at) is None
    )

    def twitch(seconds, car):
        car = fair(seconds, car)
        return car._replace(slip=25) if straight <= car.metres < straight + 4 else car

    marks, plain = run(twitch)[2], run()[2]
    assert {name: marks[name] for name in CHASE} == {name: plain[name] for name in CHASE}


def test_leaning_on_the_leader_is_ramming():
    steward, (lead, chase) = Steward(), (JudgedCar(-50 - back, LPoint3(), 25, 0, False) for back in (0, 5))
    calls = [steward.contact(0.2) or steward.watch(section(), lead, chase, DT) for _ in range(100)]
    assert not any(calls[:60]) and calls[-1] == (False, Reason.RAMMED)
    assert steward.warning(False) == "back off"
