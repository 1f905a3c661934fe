import re

import pytest

from game.input.rebinding import ControlCatcher
from tests.commands import write

CONTROLS = "a:b2,dpup:h0.1,leftx:a1~,righttrigger:a0,"


@pytest.fixture
def pad(plug):
    return plug.joystick("Odd pad", axes=(-1, 0), buttons=4, hats=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_players_file_maps_an_unknown_pad(pad, start, home, encoding):
    platform = pad.sdl.SDL_GetPlatform().decode()
    lines = [
        "# My pads",
        "",
        f"{pad.guid},Manette rétro,{CONTROLS}platform:{platform},",
        f"{pad.guid},On a phone,a:b0,platform:Android,",
    ]
    home.mkdir()
    (home / "gamecontrollerdb.txt").write_bytes("\r\n".join(lines).encode(encoding))
    player = start()
    pad.axis(0, 1), pad.axis(1, 1), pad.button(2), pad.hat("up")
    controls = player.controls()
    assert (controls.accelerate, controls.steering, controls.handbrake) == (1, -1, 1)
    assert "camera" in player.pressed and not player.pads.notices
    assert player.pads.all[0].name == "Manette rétro"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0300,Pad,a:b0", "'0300' should be a GUID"),
        ("{guid}", "followed by a name"),
        ("{guid},a:b0,b:b1", "followed by a name"),
        ("{guid},Pad,a=b0", "'a=b0' should look like a:b0"),
        ("{guid},Pad,leftriger:a2", "Did you mean 'lefttrigger'"),
        ("{guid},Pad,a:button0", "a is 'button0'"),
        ("{guid},Pad,a:b0,platform:Linus", "Did you mean 'linux'"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_apply(pad, start, home, line, cause):
    write(home / "gamecontrollerdb.txt", f"{pad.guid},Good,{CONTROLS}\n{line.format(guid=pad.guid)}\n")
    pads = start().pads
    (notice,) = pads.notices
    assert re.search(f"gamecontrollerdb.txt, line 2: .*{cause}", notice) and pads.all[0].name == "Good"


def test_a_wrong_file_gives_only_a_few_notices(start, home):
    write(home / "gamecontrollerdb.txt", "<p>Not found</p>\n" * 500)
    notices = start().pads.notices
    assert len(notices) == 4 and "500 lines" in notices[-1]


def test_every_mapping_that_sdl_ships_is_accepted(pad, start, home):
    sdl = pad.sdl
    shipped = [sdl.SDL_GameControllerMappingForIndex(at) for at in range(sdl.SDL_GameControllerNumMappings())]
    write(home / "gamecontrollerdb.txt", b"\n".join(shipped).decode())
    assert len(shipped) > 50 and start().pads.notices == []


def test_the_switch_under_a_trigger_is_not_bound_in_its_place(pad, start, home):
    write(home / "gamecontrollerdb.txt", f"{pad.guid},Pad,{CONTROLS}")
    player = start()
    player.watcher = ControlCatcher()
    player.wait()
    pad.button(3), pad.axis(0, 1)
    assert {name for _, name in player.wait(0.2).caught} == {"right_trigger+"}


def test_a_wheel_with_a_mapping_needs_no_calibration(plug, start, home):
    wheel = plug.wheel()
    write(home / "gamecontrollerdb.txt", f"{wheel.guid},Wheel,leftx:a0,righttrigger:a2~,lefttrigger:a3~,")
    player = start()
    wheel.axis(0, 0.1), wheel.axis(2, -1)
    controls = player.controls()
    assert (controls.steering, controls.accelerate, controls.brake) == pytest.approx((0.1, 1, 0), abs=0.01)
    assert not player.pads.all[0].needs_calibration
