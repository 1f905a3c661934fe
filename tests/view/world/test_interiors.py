import pytest
from panda3d.core import LPoint3

from game.view.cameras.director import looking_at
from game.view.world import interiors
from tests.view.pictures import changed, picture

VIEWS = (
    ((118, -26, 10), (0, -26, 9)),
    ((-112, -26, 24), (0, -20, 22)),
    ((-70, 42, 31), (40, 42, 22)),
    ((-150, -26, 14), (0, 0, 14)),
    ((-70, 94, 3), (0, 40, 14)),
    ((150, -120, 70), (60, 0, 14)),
)


@pytest.mark.slow
def test_leaving_out_hidden_floors_does_not_change_the_picture(play, monkeypatch):
    game = play("graphics.quality=low", "graphics.render_scale=1").start("carpark")
    frame, roster = game.driving.view.frame._replace(events=()), game.session.simulation.roster

    def seen(eye, target):
        shot = looking_at(LPoint3(*eye), LPoint3(*target), 60)
        game.app.loaded_track.show(frame, roster.blueprints, roster.looks(), shot, 0)
        return picture(game)

    floors = game.app.loaded_track.scene.stage.track.interiors
    assert sum(not interiors.is_in_sight(each, LPoint3(*eye)) for each in floors for eye, _ in VIEWS) >= 6
    usual = [seen(*view) for view in VIEWS]
    monkeypatch.setattr(interiors, "is_in_sight", lambda *_: True)
    for view, before in zip(VIEWS, usual, strict=True):
        assert changed(before, seen(*view)).mean() < 0.002, view
    monkeypatch.setattr(interiors, "is_in_sight", lambda *_: False)
    assert changed(usual[0], seen(*VIEWS[0])).mean() > 0.05
