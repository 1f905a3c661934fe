"""How broken things fly and lie, and what the real window shows of them."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3, LVector3

from game.config.tracks.breakables import breakable_kinds
from game.race.field.world import World
from game.track.themes import load_theme
from game.view.cameras.director import looking_at
from game.view.world.painter import Painter
from game.view.wreckage.pieces import pieces_of
from game.view.wreckage.wrecks import Wreck
from tests.breaking import ahead, yard
from tests.commands import write
from tests.driving import block, sheet
from tests.view.pictures import changed, picture

STREET = """
theme: plain
land: {relief: 0, rise: 0}
main: {loop: false, points: [{at: [0, 0]}, {at: [0, 160]}]}
"""
STALL = "breakables: [{prop: stall, at: [0, 80], turn: -90}]\n"


def wreck_of(prop, throw, *solids, ramp=0):
    track = replace(yard(ahead(prop, 0), land={"ramp": ramp}), solids=solids)
    painter = Painter(track, load_theme("plain").light)
    return Wreck(track.scenery[0], 0, LVector3(*throw, 0), painter, World(track).probe)


def places(wreck, age):
    return wreck.at(age)[0]["vertex"]


@settings(max_examples=25)
@given(
    prop=st.sampled_from(
        ["post", "chevron", "lamp", "flag", "fence", "barrel", "stall", "box", "round_bale"]
    ),
    speed=st.floats(1, 60),
    turn=st.floats(0, 6.28),
    ramp=st.sampled_from([0, 9]),
)
def test_it_starts_where_it_stood_moves_smoothly_and_ends_on_the_ground(prop, speed, turn, ramp):
    way = np.array([np.cos(turn), np.sin(turn)])
    wreck = wreck_of(prop, way * speed, ramp=ramp)
    moments = np.array([places(wreck, age) for age in np.arange(0, wreck.seconds + 0.1, 1 / 60)])
    heights = moments[..., 2] - moments[..., 1] * np.tan(np.radians(ramp))
    assert np.abs(moments[0, :, :2]).max() < 3.3 and abs(moments[0, :, 2].min()) < 0.1
    assert np.linalg.norm(np.diff(moments, axis=0), axis=2).max() < 1.5
    assert -0.25 < heights[-1].min() < 0.25 and heights[-1].max() < 1.7 and heights.min() > -0.6
    assert 0 < wreck.lands_at <= wreck.seconds < 5 and (places(wreck, 99) == moments[-1]).all()
    assert speed < 8 or (moments[-1] - moments[0]).mean(axis=0)[:2] @ way > 1


def test_it_bounces_off_a_wall_and_only_metal_sinks():
    assert places(wreck_of("barrel", (0, 25), block((-30, 6, 0), (30, 7, 9))), 9)[:, 1].max() < 6.6
    pond = sheet([(-90, 1.5, 0.3), (90, 1.5, 0.3), (90, 90, 0.3), (-90, 90, 0.3)], "water")
    wood, metal = (places(wreck_of(prop, (0, 20), pond), 9)[:, 2].min() for prop in ("cask", "chevron"))
    assert wood > 0.25 > metal


def test_all_that_shatters_has_pieces_and_labels_stay_on_them():
    counts = {
        prop: pieces_of(prop).max() + 1 for prop, kind in breakable_kinds().items() if kind.goes == "shatter"
    }
    assert min(counts.values()) > 1 and max(counts.values()) <= 20
    assert (counts["fence"], counts["box"]) == (5, 7)


@pytest.mark.slow
@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_stall_and_its_shadow_go_and_a_seek_or_a_restart_brings_them_back(play, tmp_path, quality):
    game = play(f"graphics.quality={quality}").start(
        str(write(tmp_path / "market.yaml", STREET + STALL)), mode="free"
    )
    simulation, loaded, session = game.session.simulation, game.app.loaded_track, game.session
    bodies, first = session.bodies(), game.driving.view.frame

    def seen(frame, eye=(0, 70, 14)):
        """Without the car and its marks. The shadow map is patched within a few frames."""
        loaded.scene.restart()
        for _ in range(10 if frame.breaks != seen.breaks else 1):
            shot = looking_at(LPoint3(*eye), LPoint3(0, 80, 0), 50 if eye[1] > 0 else 5)
            loaded.show(frame._replace(readings=first.readings, events=()), *bodies, shot, 0)
            pixels = picture(game)
        seen.breaks = frame.breaks
        return pixels

    seen.breaks, far = (), (0, -260, 60)
    whole, from_afar = seen(first), seen(first, far)
    simulation.player_body.place((0, 72, 0), speed=25)
    events = []
    for _ in range(30):
        session.advance(0.15)
        events += loaded.show(session.frame_for(0), *bodies, game.driving.view.shot, 0.15).frame.events
    assert [each.kind for each in events if each.detail == "fruit"] == ["break", "clatter"]
    after = session.frame_for(0)
    gone = seen(after)
    assert changed(whole, gone).sum() > 3000 and changed(from_afar, seen(after, far)).sum() > 100
    loaded.scene._wreckage.root.hide()
    swept = seen(after)
    loaded.scene._wreckage.root.show()

    recording, tick = session.run.pose_recording, after.breaks[0].tick
    flying = seen(recording.frame(tick + 15, bodies.blueprints))
    assert changed(flying, gone).sum() > 1000 and changed(flying, whole).sum() > 1000
    assert changed(seen(recording.frame(0, bodies.blueprints)), whole).sum() < 10
    assert changed(seen(recording.frame(recording.last_tick, bodies.blueprints)), gone).sum() < 10
    game.driving.restart()
    assert changed(seen(game.session.frame_for(0)), whole).sum() < 10

    loaded = game.start(str(write(tmp_path / "street.yaml", STREET)), mode="free").app.loaded_track
    assert changed(seen(first), swept).sum() < 10


@pytest.mark.slow
def test_the_rewind_key_stands_it_up_again(play, tmp_path):
    game = play().start(str(write(tmp_path / "market.yaml", STREET + STALL)), mode="free")
    gaps = game.app.loaded_track.scene.stage.landscape.chunks.gaps
    game.session.simulation.player_body.place((0, 60, 0), speed=25)
    game.session.simulation.checkpoint()
    assert game.wait(1.2) and gaps.left_out
    game.hold(0.45, "BackSpace")
    assert not gaps.left_out and not game.session.simulation.breakage.breaks
    assert game.wait(1) and gaps.left_out
