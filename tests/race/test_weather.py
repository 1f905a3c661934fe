import json

import pytest

from game.config.blueprint import load_vehicle
from game.physics.controls import Controls
from game.profile.event_key import event_id
from game.race.ai.racing_line import plan_line
from game.race.road.course import Course
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.replay_file import read_replay
from game.track import Plan
from tests.commands import refusal, sidestep, write


def braking_distance(weather):
    track = Plan("flat").under(weather=weather).build(False)
    simulation = Simulation(solo(track, load_vehicle("coupe"), speed=30))
    while simulation.player_body.reading().velocity.y > 1:
        simulation.step(Controls(brake=1))
    return simulation.player_body.reading().position.y


def test_rain_and_snow_lengthen_a_stop_and_fog_does_not():
    clear, fog, rain, snow = map(braking_distance, ("clear", "fog", "rain", "snow"))
    assert fog == clear and 1.1 * clear < rain < snow / 1.1


def test_the_ai_plans_slower_corners_in_the_wet():
    route, car = Plan("playground").routes["main"], load_vehicle("coupe").spec
    clear, rain, snow = (
        min(plan_line(Course(route, weather), car, 0.8).speeds) for weather in ("clear", "rain", "snow")
    )
    assert clear > rain > snow


@pytest.mark.parametrize(
    ("time", "weather", "ending"),
    [(None, None, ""), ("night", "fog", ""), (None, "rain", ".rain"), ("dawn", "snow", ".snow")],
)
def test_only_slippery_weather_makes_another_event(time, weather, ending):
    coupe = load_vehicle("coupe")
    setup = solo(Plan("docks").under(time, weather).outline(False), coupe, "trial")
    assert event_id(setup, coupe).key == f"docks.trial.coupe{ending}"


def test_the_options_come_before_the_file_and_the_file_before_the_theme(tmp_path):
    plan = Plan(str(write(tmp_path / "wet.yaml", "theme: city\nweather: rain")))
    own, other = plan.outline(False), plan.under("dawn", "clear").outline(False)
    assert (own.time, own.weather, other.time, other.weather) == ("night", "rain", "dawn", "clear")


def test_a_replay_carries_its_time_and_weather(tmp_path):
    path, script = tmp_path / "wet.replay", write(tmp_path / "go.csv", "t,accelerate\n0,1\n1,1")
    run = "simulate", "--track", "flat", "--script", script, "--json"
    wet = sidestep(*run, "--time", "dusk", "--weather", "snow", "--record", path)
    assert json.loads(wet.out)["state_hash"] != json.loads(sidestep(*run).out)["state_hash"]
    assert read_replay(path).plan().chosen == ("dusk", "snow")
    assert sidestep("replay", path, "--verify").code == 0


def test_unknown_weather_is_refused_with_its_place(tmp_path):
    message = refusal("check", write(tmp_path / "hail.yaml", "theme: pass\nweather: hail"))
    assert "hail.yaml" in message and "weather" in message and "snow" in message
    assert "rain" in refusal("simulate", "--weather", "rian")
