"""Every name in docs/api.md is where the page says, and works."""

import ast
import pickle
import re
from pathlib import Path
from typing import get_args

import gymnasium
import pytest

from game.bot import COLUMNS, Controls, Observation, as_array, as_controls
from game.config.blueprint import load_vehicle
from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics import Leg, MovementDriver, Seat, Vehicle
from game.physics.body import get_motion, set_motion
from game.physics.ground import (
    CONE_MASK,
    FIXED_MASK,
    GATE_MASK,
    PEDESTRIAN_MASK,
    PHANTOM_MASK,
    PLATFORM_MASK,
    PROP_MASK,
    SNAG_MASK,
    VEHICLE_MASK,
    WATER_MASK,
)
from game.physics.lower_rate import LowerRate
from game.physics.reading import EventKind, Reading
from game.race.entrants import Entrant
from game.race.modes import MODES, Mode
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.track import Plan, generated_plan, load_track
from game.track.generate import generate
from tests.commands import ROOT, write
from tests.physics.bare_world import TICK, BareWorld
from tests.release.stored import stored

PAGE = (ROOT / "docs" / "api.md").read_text("utf-8")
LISTED = {
    (module, name)
    for module, names in re.findall(r"^\| `(game[\w.]*)` \| (.*?) \|", PAGE, re.M)
    for name in re.findall(r"`(\w+)`", names)
}
RELEASED = stored("commands", "0.2.0")["python"]
MASKS = {
    "FIXED_MASK": FIXED_MASK,
    "PLATFORM_MASK": PLATFORM_MASK,
    "PROP_MASK": PROP_MASK,
    "CONE_MASK": CONE_MASK,
    "VEHICLE_MASK": VEHICLE_MASK,
    "PEDESTRIAN_MASK": PEDESTRIAN_MASK,
    "SNAG_MASK": SNAG_MASK,
    "GATE_MASK": GATE_MASK,
    "WATER_MASK": WATER_MASK,
    "PHANTOM_MASK": PHANTOM_MASK,
}


def imported_by(code):
    imports = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.ImportFrom))
    return {
        (each.module, name.name) for each in imports if each.module.startswith("game") for name in each.names
    }


def python_in(page):
    return re.findall(r"```python\n(.*?)```", page, re.S)


def test_this_file_imports_exactly_the_names_on_the_page():
    """Ruff refuses an import that is not used, so each name is also used below."""
    assert imported_by(Path(__file__).read_text("utf-8")) == LISTED


def test_the_manual_and_the_examples_import_nothing_else():
    programs = [code for page in ROOT.glob("docs/*.md") for code in python_in(page.read_text("utf-8"))]
    programs += [path.read_text("utf-8") for path in ROOT.glob("examples/*.py")]
    assert {name for code in programs for name in imported_by(code)} - LISTED == set()


def test_the_pages_example_finishes_its_lap(capsys):
    (code,) = python_in(PAGE)
    exec(code, {})
    assert capsys.readouterr().out == "['Ada']\n"


def car():
    return Vehicle(CarSpec(mass=1100, seats=[Seat((0, 0, 0.5))]))


def tripod():
    return MovementDriver(MoverSpec(legs=[Leg((0, 1.5, 0)), Leg((-1.3, -1, 0)), Leg((1.3, -1, 0))]))


@pytest.mark.parametrize("make", [car, tripod])
def test_a_controller_has_the_members_of_the_manual(make):
    world = BareWorld()
    vehicle = world.add(make(), heading=0, normal=(0, 0, 1), speed=5)
    (seat,) = vehicle.seats
    vehicle.sit(seat)
    vehicle.read_controls(seat, Controls(accelerate=1, steering=0.1, strafe=0.2, handbrake=0, jump=0))
    inputs = [
        getattr(vehicle, f"input_{name}")
        for name in ("accelerate", "steering", "strafe", "handbrake", "jump")
    ]
    assert inputs == [1, 0.1, 0.2, 0, 0]
    reading = world.run(1)[-1]
    assert isinstance(reading, Reading) and reading.speed > 6 and reading.occupied
    assert vehicle.path.get_y() == pytest.approx(reading.position.y)
    assert any(pid.output for pid in vehicle.controllers().values())

    saved, motion = pickle.loads(pickle.dumps((vehicle.save(), get_motion(vehicle.body))))
    vehicle.leave(seat)
    assert not world.run(0.5)[-1].occupied
    vehicle.load(saved)
    set_motion(vehicle.body, motion)
    assert vehicle.reading().occupied and vehicle.reading().velocity == reading.velocity

    vehicle.retune(type(vehicle.spec)(**vehicle.spec.model_dump() | {"boost": {"acceleration": 8}}))
    vehicle.give_boost(2)
    event = vehicle.events[-1]
    assert (event.kind, event.strength, event.detail, event.other) == ("boost", 2, "", None)


def test_readings_events_and_controls_keep_their_fields():
    assert set(RELEASED["events"]) <= set(get_args(EventKind))
    reading = Vehicle().reading()
    tuples = {"reading": reading, "support": reading.supports[0], "controls": Controls()}
    for name, value in tuples.items():
        assert list(value._fields[: len(RELEASED[name])]) == RELEASED[name]


def test_a_lower_rate_drives_too():
    world = BareWorld()
    vehicle = world.add(car())
    vehicle.input_accelerate, slowed = 1, LowerRate(vehicle, every=3)
    for _ in range(120):
        slowed.step(world.bullet, TICK)
        world.bullet.do_physics(TICK, 0)
    assert vehicle.reading().speed > 3 and pickle.loads(pickle.dumps(slowed.state)) == slowed.state


@pytest.mark.parametrize("name", MASKS)
def test_a_mask_does_what_the_manual_says(name):
    page = (ROOT / "docs" / "controllers.md").read_text("utf-8")
    ((stood_on, hit),) = re.findall(rf"^\| `{name}` \|.*\| (.*) \| (.*) \|$", page, re.M)
    (last_bit,) = re.findall(r"use bits 0 to (\d+)", page)
    assert max(mask.get_highest_on_bit() for mask in MASKS.values()) == int(last_bit)

    def drive_at(centre, size):
        world = BareWorld()
        box = world.box(centre, size).node()
        world.bullet.remove(box)
        box.set_into_collide_mask(MASKS[name])
        world.bullet.attach(box)
        world.add(Vehicle(), (0, 0, 0.1), speed=8)
        return world.run(1)[-1].position

    assert (drive_at((0, 0, 0.05), (40, 40, 0.1)).z > CarSpec().ride_height + 0.05) == (stood_on == "Yes")
    assert (drive_at((0, 5, 2), (20, 1, 4)).y < 4) == (hit == "Yes")


def test_a_generated_plan_is_made_from_the_generated_file():
    plan = generated_plan(7, theme="glacier")
    assert isinstance(plan, Plan)
    assert (plan.name, plan.spec.theme) == (generate(7, "glacier")["name"], "glacier")


def test_a_program_adds_a_mode_and_races_in_it(tmp_path, monkeypatch):
    class Dash(MODES["race"]):
        id = "dash"

    monkeypatch.setitem(MODES, "dash", Dash)
    sprint = write(tmp_path / "sprint.yaml", "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 160]}]}")
    entrants = [Entrant("Slow", load_vehicle("coupe")), Entrant("Quick", load_vehicle("hatch"))]
    simulation = Simulation(Setup.of(load_track(str(sprint)), entrants, "dash", opponents=0))
    quick = simulation.autopilot(racer=simulation.players[1])
    for _ in range(30 * 120):
        simulation.step(Controls(accelerate=0.4), quick())
        if simulation.mode.is_over():
            break
    assert isinstance(simulation.mode, Mode) and simulation.mode.is_over()
    assert [standing.name for standing in simulation.result().by_place] == ["Quick", "Slow"]


@pytest.mark.parametrize("name", re.findall(r"`(game\.env:[^`]+)`", PAGE))
def test_an_environment_takes_its_options_and_speaks_in_arrays(name):
    options = {"track": "playground", "vehicle": "hatch", "reverse": True, "weather": "rain", "route": "main"}
    options |= {"laps": 1, "opponents": 0, "level": "easy", "render_mode": None, "size": (160, 90)}
    assert set(re.findall(r"`(\w+)`", PAGE.partition("Their options are")[2])) == options.keys()
    env = gymnasium.make(name, **options)
    env.reset(seed=1)
    action = env.action_space.high * (0, 1, 0, 0, 0)
    array, *_, info = env.step(action)
    observation = env.unwrapped.observation
    env.close()
    assert isinstance(observation, Observation) and list(as_array(observation)) == list(array)
    assert set(RELEASED["observation"]) <= set(dir(observation))
    assert list(COLUMNS)[: len(RELEASED["columns"])] == RELEASED["columns"]
    assert as_controls(action) == Controls(accelerate=1)
    assert {"time", "distance", "place", "resets"} <= info.keys()
