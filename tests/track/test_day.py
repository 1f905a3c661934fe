"""The day that passes in free roam."""

import itertools

import numpy as np
import pytest

from game.audio.ambience import ambience_under
from game.config.blueprint import load_vehicle
from game.config.tracks.life import DaySpec
from game.config.tracks.weather import TIMES
from game.files.document import Document
from game.files.errors import InputError
from game.physics.controls import Controls
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.track.day import Day, Sky
from game.track.loading import Plan
from game.track.looks import light_under, look_of, sun_time
from game.track.themes import THEMES

LENGTH = 16 * 60


def plan(**keys):
    return Plan("own.yaml", Document("own.yaml", {"theme": "plain", **keys}))


def sunshine(light):
    """As light.glsl has it."""
    return np.maximum(np.array(light.sun) * 1.2 - np.array(light.ambient) * 0.95, 0)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_jumps_and_the_sun_moves_only_while_it_is_hidden(seed):
    theme, day = THEMES[4 * seed], Day(DaySpec(rain=0.3, fog=0.3), seed, TIMES[seed], "clear")
    skies = [day.at(second / 2) for second in range(2 * LENGTH + 20)]
    lights, moves = [light_under(theme, sky) for sky in skies], 0
    for (sky, before), (then, after) in itertools.pairwise(zip(skies, lights, strict=True)):
        steps = [
            np.subtract(getattr(before, key), getattr(after, key)) for key in ("ambient", "horizon", "lamps")
        ]
        assert max(np.abs(step).max() for step in (*steps, sky.wet - then.wet)) < 0.04
        if sun_time(sky) != sun_time(then):
            moves += 1
            assert sunshine(after).max() == 0
        if abs(before.sun_heading - after.sun_heading) > 1e-9:
            assert max(sunshine(before).max(), sunshine(after).max()) < 0.01
    assert moves == 4


def test_each_time_has_the_light_that_an_event_has():
    for time, weather in itertools.product(TIMES, ("clear", "rain")):
        passing, fixed = light_under("pass", Sky.still(time, weather)), look_of("pass", time, weather).light
        for key, value in fixed:
            assert getattr(passing, key) == pytest.approx(value)


def test_nights_are_short_and_have_no_fog_and_the_shares_are_kept():
    day = Day(DaySpec(rain=0.3, fog=0.2), 5, "day", "clear")
    skies = [day.at(second) for second in range(0, 60 * LENGTH, 7)]
    assert np.mean([sky.time == "night" for sky in skies]) == pytest.approx(0.2, abs=0.01)
    assert np.mean([sky.weather == "rain" for sky in skies]) == pytest.approx(0.3, abs=0.06)
    assert any(sky.weather == "fog" for sky in skies)
    assert not any(sky.time == "night" and sky.weather == "fog" for sky in skies)


def test_what_is_chosen_stays_and_an_event_has_no_day():
    own = plan(day={"minutes": 2, "rain": 0.5})
    at_dusk, in_fog = (own.under(*chosen).outline(False).day for chosen in (("dusk", None), (None, "fog")))
    seconds = range(0, 600, 3)
    assert {at_dusk.at(each).time for each in seconds} == {"dusk"}
    assert len({at_dusk.at(each).weather for each in seconds}) > 1
    assert {in_fog.at(each).weather for each in seconds} == {"fog"}
    assert {in_fog.at(each).time for each in seconds} == set(TIMES)
    assert own.under("dusk", "fog").outline(False).day is plan().outline(False).day is None
    assert Simulation(solo(own.build(False), load_vehicle("coupe"), "tag")).day is None


def test_too_much_weather_is_refused():
    with pytest.raises(InputError, match="rain and fog should add up"):
        plan(day={"rain": 0.8, "fog": 0.5})


def test_rain_takes_grip_as_a_fixed_rain_does_and_a_replay_keeps_the_hour(tmp_path):
    def slide(own, **options):
        run = Run(Simulation(solo(own.build(False), load_vehicle("coupe"), speed=25, **options)))
        for _ in range(150):
            run.step(Controls(brake=1))
        return run, run.simulation.player_body.position.y

    rainy = plan(day={"minutes": 2, "rain": 1, "fog": 0})
    (_, dry), (run, wet) = slide(rainy), slide(rainy, day_start=50)
    assert dry == slide(plan())[1]
    assert wet == slide(plan(weather="rain"))[1] != dry
    run.replay().save(tmp_path / "a.replay")
    replay = read_replay(tmp_path / "a.replay")
    assert Simulation(replay.setup(replay.plan().build(False))).sky_at(1.25) == run.frame().sky
    assert run.pose_recording.frame(120, run.first_blueprints).sky == run.simulation.sky_at(1)


def test_rain_is_heard_as_it_comes():
    skies = (Sky(("day", "dusk"), 0, ("clear", "rain"), share, share) for share in (0.25, 0.5, 1))
    gains = [ambience_under("pass", sky).loops["weather_rain"][0] for sky in skies]
    assert gains == pytest.approx([gains[-1] / 4, gains[-1] / 2, gains[-1]])
