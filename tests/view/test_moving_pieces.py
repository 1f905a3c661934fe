"""Trains, signals, steam and boost pads in the real window."""

import pytest
from panda3d.core import LPoint3

from game.view.cameras.director import looking_at
from tests.commands import write
from tests.proving_ground import CROSSING, text_of
from tests.view.pictures import changed, coloured, picture


@pytest.mark.slow
def test_what_is_seen_follows_the_time_of_the_run(play, tmp_path):
    pieces = CROSSING + ", {kind: boost_pad, at: [0, 120]}, {kind: vent, at: [0, 300]}"
    game = play().start(str(write(tmp_path / "own.yaml", text_of(pieces))))
    loaded, roster = game.app.loaded_track, game.session.simulation.roster

    def seen(y, time, seconds=0.0, height=2.5):
        shot = looking_at(LPoint3(0, y - 16, height), LPoint3(0, y, 1), 55)
        for _ in range(max(round(seconds * 10), 1)):
            frame = game.driving.view.frame._replace(events=(), time=time)
            loaded.show(frame, roster.blueprints, roster.looks(), shot, 0.1 if seconds else 0)
        return picture(game)

    first = loaded.track.crossings[0].timetable.first
    clear, warning, train = (seen(200, first + seconds) for seconds in (-9, -4.5, 1.7))
    lamp = (1, 0.19, 0.12)
    assert coloured(warning, lamp) > coloured(clear, lamp) + 20 and changed(clear, train).mean() > 0.1
    assert not changed(clear, seen(200, first + 12)).any()
    before = seen(120, 0, height=9)
    assert (
        coloured(before, (0.31, 0.88, 0.66)) > 200 and changed(before, seen(120, 0, 0.2, 9), 0.3).sum() > 300
    )
    assert changed(seen(300, 3, 0.6), seen(300, 6.5, 0.6), 0.1).mean() > 0.03
