"""What `check` says of a track's faults, and its map."""

import numpy as np
import pytest
from PIL import Image

from game.config.catalogue import catalogue
from game.files.document import to_yaml
from game.track.editing.layout import lay_out
from game.track.loading import Plan
from tests.commands import refusal, sidestep, write

CORNERS = [[0, 0], [110, 0], [110, 70], [-60, 70], [-60, 0]]


def track(changes=(), **more):
    points = [{"at": at} for at in CORNERS]
    for index, change in dict(changes).items():
        points[index] |= change
    return {"version": 1, "theme": "plain", "main": {"points": points}, **more}


@pytest.mark.parametrize(
    ("data", "kind", "place", "words"),
    [
        (track({1: {"radius": 300}}), "radius", (110, 0), "radius of 300 m does not fit"),
        (track({2: {"radius": 3}}), "tight", (110, 70), "too tight"),
        (track({2: {"at": [110, 70, 80]}}), "height", (110, 70), "too steep"),
        (
            track(
                {
                    1: {"at": [110, 0, 0]},
                    2: {"at": [110, 70, 25]},
                    3: {"at": [-60, 70, 25]},
                    4: {"at": [-60, 0, 22]},
                    0: {"at": [0, 0, 15]},
                }
            ),
            "steep",
            (110, 35),
            "too steep",
        ),
        (
            track(landmarks=[{"name": "pagoda", "at": [40, 70]}]),
            "landmark",
            (40, 70),
            "pagoda stands on the road",
        ),
        (track(land={"water": 2}), "flooded", None, "2.0 m under water"),
    ],
)
def test_a_problem_is_found_at_its_place(data, kind, place, words, tmp_path):
    problem = next(each for each in lay_out(data, tmp_path / "t.yaml").problems if each.kind == kind)
    assert words in problem.words
    assert place is None or problem.place == pytest.approx(place, abs=20)


@pytest.mark.parametrize("point", [1, 2, 3, 4])
def test_a_corner_too_tight_to_build_is_blamed_on_its_own_point(point, tmp_path):
    problems = lay_out(track({point: {"radius": 2}}), tmp_path / "t.yaml").problems
    assert {each.key for each in problems} == {("main", "points", str(point))}


def test_no_shipped_track_has_a_problem():
    assert {name: problems for name in catalogue("track") if (problems := Plan(name).problems())} == {}


def test_check_names_the_cause_exits_1_and_pins_it_on_the_map(tmp_path):
    blocked = track(landmarks=[{"name": "pagoda", "at": [50, 0], "scale": 2}])
    file, picture = write(tmp_path / "t.yaml", to_yaml(blocked)), tmp_path / "map.png"
    result = sidestep("check", file, "--map", picture)
    assert result.code == 1 and "Nothing can finish it." in result.out
    assert result.out.count("because the pagoda stands on the road") == 3
    pixels = np.asarray(Image.open(picture).convert("RGB")).astype(int)
    pins = (pixels[..., 0] > 190) & (pixels[..., 1:] < 80).all(axis=2)
    # The pagoda stands south-east of the plan's middle.
    down, across = np.argwhere(pins[: pixels.shape[1] - 60]).mean(axis=0) / pixels.shape[1]
    assert 0.5 < across < 0.7 and 0.45 < down < 0.7


def test_a_map_is_of_one_track_and_is_a_png(tmp_path):
    assert "one track" in refusal("check", "docks", "pass", "--map", tmp_path / "map.png")
    assert ".png" in refusal("check", "docks", "--map", tmp_path / "map.jpg")
