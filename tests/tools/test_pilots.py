"""The search that tunes the AI for a vehicle, and the medals that are set with it."""

import math
import subprocess
import sys
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.blueprint import load_shipped, load_vehicle
from game.config.tunes import as_document, retuned
from game.config.vehicles.medals import MedalsSpec
from game.files.paths import MODELS
from tools.pilots.medals import with_medals
from tools.pilots.roads import Road, lap_cost
from tools.pilots.search import Search

COUPE = load_shipped("coupe")
SHORTFALL = st.one_of(st.floats(0.5, 1e5), st.just(math.inf))


@given(st.sampled_from(["trial", "drift"]), st.lists(st.tuples(SHORTFALL, SHORTFALL), min_size=1, max_size=5))
def test_whatever_the_model_driver_does_the_medals_are_in_order(mode, rows):
    medals = with_medals(COUPE, mode, [], lambda *_: rows).spec.medals
    assert list(medals.time_factors) == sorted(medals.time_factors, reverse=True)
    assert list(medals.point_shares) == sorted(medals.point_shares)


@pytest.mark.slow
def test_the_search_makes_a_timid_pilot_faster():
    timid = retuned(COUPE, as_document({"pilot.daring": 0.6}))
    cost, road, search = partial(lap_cost, "trial"), Road("playground"), Search(timid, "pilot", 0.06)
    for _ in range(2):
        search.generation(cost, [road])
    assert cost((search.mean, road)) < cost((timid, road)) - 0.01


@pytest.mark.slow
def test_the_command_writes_into_a_new_vehicles_file_and_keeps_the_rest(tmp_path):
    (file := tmp_path / "kart.yaml").write_text("# Mine\nkind: car\nmass: 900  # light\n")
    options = "--modes trial --generations 0 --medal-roads 1 --jobs 1"
    subprocess.run(
        [sys.executable, "-m", "tools.pilots", file, *options.split()], check=True, cwd=MODELS.parent
    )
    assert file.read_text().startswith("# Mine\nkind: car\nmass: 900  # light\n")
    assert load_vehicle(str(file)).spec.medals != MedalsSpec()
