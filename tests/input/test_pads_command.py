import ctypes
import os
from types import SimpleNamespace

import pytest

from tests.commands import program, sidestep, write
from tests.virtual_pads import DUALSENSE


@pytest.mark.slow
def test_it_says_when_nothing_is_connected():
    assert program("pads") == (0, "No pad or wheel is connected.\n", "")


def test_it_shows_each_device_its_mapping_and_its_values(plug, home):
    pad, wheel, pedals = plug.gamepad("Pad", DUALSENSE), plug.wheel(), plug.joystick()
    pad.move(left_y=-1)
    saved = f"devices: [{{id: {pedals.guid}-1, brake: {{axis: axis1, rest: -1, floor: 0.5}}}}]"
    write(home / "calibration.yaml", saved)
    first, second, third = sidestep("pads").out.strip().split("\n\n")
    for wanted in ("gamepad, PlayStation 5", pad.guid, "righttrigger:a5", "handbrake: Cross", "left_y +1.00"):
        assert wanted in first
    assert wheel.guid in second and "Calibrate" in second and "axis2 +1.00" in second
    assert "axis1, rest -1.00, floor +0.50" in third and "brake: Brake pedal" in third
    devices = sidestep("pads", "--json").json["devices"]
    assert [each["kind"] for each in devices] == ["gamepad", "wheel", "joystick"]


def test_it_prints_values_as_they_change(plug, monkeypatch):
    pad, lines = plug.gamepad("Pad"), []

    def screen(text=""):
        """The player reacts to what is printed, and ends with Ctrl+C."""
        lines.append(text)
        if "GUID" in text:
            pad.move(right_trigger=1)
        if "accelerate 1.00" in text:
            pad.unplug()
        if "unplugged" in text:
            raise KeyboardInterrupt

    monkeypatch.setattr("builtins.print", screen)
    assert sidestep("pads", "--seconds", 100).code == 0
    assert "right_trigger +1.00  ->  accelerate 1.00" in lines[1] and lines[2] == "Pad was unplugged."


def test_on_macos_it_runs_the_run_loop_through_which_a_pad_appears(plug, monkeypatch):
    pads, mode = [], ctypes.c_void_p(1)

    def run_loop(given_mode, seconds, _):
        if given_mode is mode and seconds.value > 0 and not pads:
            pads.append(plug.gamepad("Xbox pad"))

    core_foundation = SimpleNamespace(
        CDLL=lambda _: SimpleNamespace(CFRunLoopRunInMode=run_loop),
        c_void_p=SimpleNamespace(in_dll=lambda _, name: {"kCFRunLoopDefaultMode": mode}[name]),
    )
    monkeypatch.setattr("game.sdl.ctypes", SimpleNamespace(**vars(ctypes) | vars(core_foundation)))
    monkeypatch.setattr("game.sdl.sys", SimpleNamespace(platform="darwin"))
    assert [each["name"] for each in sidestep("pads", "--json").json["devices"]] == ["Xbox pad"]


def test_without_sdl_it_says_why(tmp_path):
    write(tmp_path / "site" / "sdl2.py", "raise ImportError('could not find any library for SDL2')")
    folders = [str(tmp_path / "site"), *filter(None, [os.environ.get("PYTHONPATH")])]
    result = program("pads", PYTHONPATH=os.pathsep.join(folders))
    assert result.code == 1 and "could not find any library" in result.err and "Traceback" not in result.err
