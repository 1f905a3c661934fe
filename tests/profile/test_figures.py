import pytest

from game.config.blueprint import load_shipped, shipped_vehicles
from game.profile.figures import find_figures, handling_key, known_figures, stock_figures
from game.race.checks.figures import measure, trials_for
from game.race.checks.vehicle_sheet import measure_vehicle
from game.race.jobs import run_to_end
from tests.commands import write
from tests.driving import vehicle

REMEDY = "run python -m tools.figures"


def test_every_shipped_vehicle_has_figures_for_the_handling_that_it_has_now():
    keys = {name: handling_key(load_shipped(name)) for name in shipped_vehicles()}
    assert {name: each.key for name, each in stock_figures().items()} == keys, REMEDY
    assert all(None not in each.figures.values() for each in stock_figures().values())


@pytest.mark.parametrize("name", ["coupe", "walker", "hover"])
def test_the_shipped_figures_are_what_the_physics_gives_now(name):
    measured = run_to_end(measure(stock := load_shipped(name), trials_for(stock)))
    assert known_figures(stock) == pytest.approx(measured, rel=0.02, abs=0.02), f"{REMEDY} all"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hatch", "dart"])
def test_the_garage_and_the_test_sheet_agree_on_the_top_speed(name):
    sheet = run_to_end(measure_vehicle(load_shipped(name)))
    assert known_figures(load_shipped(name))["top_speed"] == pytest.approx(
        sheet.number("Top speed"), rel=0.01
    )


@pytest.mark.parametrize("before", [None, "", "[1]", '{"k": {"jolt": NaN}}', '{"k": {"jolt": "x"}}'])
def test_a_tune_is_driven_once_and_remembered_whatever_the_file_held(home, before):
    if before is not None:
        write(home / "cache" / "test-drives.json", before)
    tuned = vehicle("coupe", "suspension.frequency=2.6")
    assert known_figures(tuned) == {}
    found = run_to_end(find_figures(tuned, *trials_for(tuned, ["dip"])))
    assert found["dip"] < known_figures(vehicle("coupe"))["dip"]
    assert known_figures(vehicle("coupe", "suspension.frequency=2.6", "name=Other", "paint=red")) == found
    assert known_figures(vehicle("coupe", "suspension.frequency=2.7")) == {}
