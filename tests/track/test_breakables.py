"""Where the things that give way stand."""

from typing import get_args

import numpy as np
import pytest
from panda3d.core import LPoint3

from game.config.tracks.breakables import MAX_BREAKABLES, Substance, breakable_kinds
from game.files.errors import InputError
from game.race.field.world import World
from game.track.build import kit
from game.track.layout.nearest import DiscTree
from game.track.themes import THEMES, load_theme
from game.view.effects.debris import DEBRIS
from tests.breaking import ROAD, ahead, plan_with, props_of, yard
from tests.driving import track_named

HILL = {
    "points": [{"at": [0, 0, 0]}, {"at": [0, 150, 9], "radius": 50}, {"at": [120, 210, 2]}],
    "loop": False,
}


def feet_of(track, *props):
    return track.breakables.feet[np.isin(props_of(track), props)]


def gaps_to_the_road(track, places):
    road = track.routes["main"]
    return DiscTree(road.points, road.half_widths).gaps(places, 50)


def test_every_kind_has_a_model_and_debris_and_the_themes_use_only_those():
    kinds = breakable_kinds()
    assert set(kinds) <= set(kit.names()) and set(DEBRIS) == set(get_args(Substance))
    assert {group.prop for name in THEMES for group in load_theme(name).roadside} <= set(kinds)


def test_rows_run_along_their_heading_or_up_to_a_place_and_stack_into_pyramids():
    track = yard(
        {
            "prop": "box",
            "at": [10, 0],
            "heading": -90,
            "count": 3,
            "tiers": 3,
            "spacing": 2,
            "colour": "FF0000",
        },
        {"prop": "fence", "at": [0, 5], "to": [0, 16]},
        {"prop": "tyres", "at": [5, 5, 7], "tiers": 2, "rows": 2},
    )
    boxes = [(10, 0, 0), (12, 0, 0), (14, 0, 0), (11, 0, 1), (13, 0, 1), (12, 0, 2)]
    assert feet_of(track, "box") == pytest.approx(np.array(boxes), abs=1e-5)
    assert feet_of(track, "fence")[:, 1] == pytest.approx([5, 7.5, 10, 12.5, 15])
    assert feet_of(track, "tyres")[:, 2] == pytest.approx([7, 7, 7.9, 7.9])
    assert (track.scenery[0].tints == (1, 0, 0)).all() and not track.solids


def test_a_row_follows_both_edges_over_a_hill_and_stands_on_what_is_there():
    row = {"prop": "fence", "at": [0, 60], "to": [70, 185], "side": "both", "gap": 3}
    track = yard(row, ahead("cask", 70), ahead("cask", 100, heading=90, count=6, spacing=4), main=HILL)
    fence, world = feet_of(track, "fence"), World(track)
    assert len(fence) > 110 and abs(gaps_to_the_road(track, fence) - 3).max() < 0.15
    steps = np.linalg.norm(np.diff(fence[:, :2], axis=0), axis=1)
    assert (abs(steps - 2.5) > 0.05).sum() == 1
    for foot in feet_of(track, "fence", "cask"):
        assert world.ground_under(LPoint3(*foot), 0.4).point.z == pytest.approx(foot[2], abs=0.12)


def test_a_theme_lines_the_road_clear_of_it_and_moves_nothing_else(monkeypatch):
    track = yard(main=HILL, theme="pass")
    own = [group.prop for group in load_theme("pass").roadside]
    assert len(feet_of(track, *own)) > 10 and gaps_to_the_road(track, feet_of(track, *own)).min() > 2
    monkeypatch.setattr("game.track.build.ways.line_the_road", lambda *_: None)
    bare = yard(main=HILL, theme="pass")
    assert all(
        np.array_equal(a.positions, b.positions) for a, b in zip(bare.scenery, track.scenery, strict=False)
    )
    assert [len(each.triangles) for each in bare.solids] == [len(each.triangles) for each in track.solids]


def test_all_that_is_thin_on_an_old_track_gives_way():
    track = track_named("playground")
    assert {"post", "chevron_left", "flag", "lamp", "fence", "bale"} <= set(props_of(track))
    assert not any(each.is_solid for each in track.scenery if each.prop in breakable_kinds())


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (ahead("fense"), "breakables.0.prop is 'fense', which does not give way. Did you mean 'fence'?"),
        (ahead("box", to=[5, 5], count=2), "has both count and to"),
        (ahead("box", to=[0, 8]), "breakables.0.to is the same place as at"),
        (ahead("box", side="left"), "breakables.0.side needs to"),
        (
            ahead("box", side="left", to=[0, 90], route="rough"),
            "follows rough, which this track does not have",
        ),
        (ahead("box", side="left", to=[500, 90]), "breakables.0.to lies 500 m from main"),
        (ahead("box", side="left", to=[3, 8]), "the row has no length"),
        (ahead("box", to=[0, 30_000], spacing=0.2), f"The limit is {MAX_BREAKABLES}"),
        (ahead("box", colour="red"), "breakables.0.colour"),
    ],
)
def test_a_bad_entry_is_refused_with_its_place_and_cause(entry, words):
    with pytest.raises(InputError) as error:
        plan_with(entry, main=ROAD)
    assert words in str(error.value) and "yard.yaml" in str(error.value)
