"""From a track's file to the sounds that the game starts, in the real window."""

import pytest

from game.audio.sources import Bank
from tests.commands import write

TRACK = """
theme: plain
land: {relief: 0, scenery: 0}
main:
  points:
    - {at: [0, 0], span: tunnel}
    - {at: [0, 45], span: ground}
    - {at: [0, 330]}
    - {at: [200, 330]}
    - {at: [200, -100]}
    - {at: [0, -100]}
  pieces:
    - {kind: boost_pad, at: [0, 80], width: 10}
    - {kind: vent, at: [4, 105], width: 3, period: 4}
    - {kind: ford, at: [0, 150]}
    - {kind: crossing, at: [0, 215], reach: 90}
breakables:
  - {prop: fence, at: [-6, 60], to: [6, 60]}
"""
EXPECTED = {"pad", "surge", "water", "steam_hiss", "steam_roar", "steam_blast", "crossing_bell", "train"}


@pytest.mark.slow
def test_a_run_and_its_replay_both_sound_a_fence_and_the_pieces(play, tmp_path, monkeypatch):
    started, open_sound = [], Bank.open
    monkeypatch.setattr(Bank, "open", lambda *given: started.append(given[1]) or open_sound(*given))
    game = play("graphics.quality=low", "graphics.size=[320, 240]")
    game.start(str(write(tmp_path / "sounds.yaml", TRACK))).let_the_ai_drive(lambda _: True)

    def listen():
        for _ in range(110):
            game.app.frame(0.1)
        assert {*EXPECTED, "clatter_wood"} <= set(started)
        assert any(name.startswith("break_wood") for name in started)

    listen()
    assert started[: started.index("pad")].count("road") == 2, "the second is its echo in the tunnel"
    game.press("Escape").choose("Watch the replay")
    started.clear()
    game.top.screen.source.seek(0)
    listen()
