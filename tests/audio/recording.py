"""Plays a scene through the real mixer in real time, in a process of its own, and records what it mixes.

The scene is a list of steps: seconds, and the fields of a reading at their start and end. A step with `until`
goes on until the last quarter of a second has those levels, and is that quarter, however busy the machine is.
A step with `unplug` starts with SDL's report that a sound device has gone. An `event` comes once,
or `count` at a time `every` so many seconds. `hazard` is one of `HAZARDS`, at the run's time `clock`.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from panda3d.core import LPoint3, LQuaternion, LVector3

from game.audio.mixer import AudioFrame, Mixer
from game.audio.music import player
from game.audio.music.director import Stakes
from game.config.settings import AudioSettings
from game.physics.reading import Event
from game.race.frame import Frame
from game.sdl import SdlLoader
from game.track.hazards import Crossing, Timetable, Vent
from game.track.model import Breakables
from tests.audio.measures import RATE, band_level
from tests.commands import ROOT
from tests.driving import Drive

_QUARTER = RATE  # bytes, at four a frame
MOST_FRAMES_TO_LOAD = 120 * 120
HAZARDS = {
    "crossing": Crossing((0, 12, 0), (1, 0), (-130, 130), 5, 0, Timetable(40, 10, 3)),
    "vent": Vent((8, 4, 0), 2.5, Timetable(40, 10, 1.5)),
}
"""Ahead, with a train that comes from the left; and to the right. Each blocks the way from 10 s on."""
THINGS = Breakables(masses=(40, 10, 600))


def record(folder, steps, vehicle="coupe", changes=(), volumes=None, bodies=1, pieces=None):
    """Both channels for each step, and the mixer's notices. There is no music unless `volumes` asks for it.

    `pieces` is a folder that stands in for the shipped music. Opening the device again starts the recording
    anew, so with `unplug` there is one sound: all that is in it.
    """
    wav, config = folder / "mix.wav", folder / "alsoft.conf"
    config.write_text(
        f"[general]\ndrivers=wave\nchannels=stereo\nsample-type=int16\nfrequency={RATE}\n[wave]\nfile={wav}\n"
    )
    scene = {
        "steps": steps,
        "vehicle": vehicle,
        "changes": changes,
        "volumes": {"music": 0} | (volumes or {}),
        "pieces": pieces and str(pieces),
        "bodies": bodies,
    }
    environment = os.environ | {
        "ALSOFT_CONF": str(config),
        "ALSOFT_DRIVERS": "wave",
        "SDL_AUDIODRIVER": "dummy",
    }
    command = [sys.executable, "-m", "tests.audio.recording", json.dumps(scene), str(wav)]
    marks, notices = json.loads(
        subprocess.run(command, env=environment, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    )
    content = wav.read_bytes()
    start = content.index(b"data") + 8
    sound = np.frombuffer(content[start:], "<i2").reshape(-1, 2) / 32768
    if any("unplug" in fields for _, fields, _ in steps):
        return [sound], notices
    return [sound[(first - start) // 4 : (last - start) // 4] for first, last in marks], notices


def _has_levels(wav, end, wanted):
    """`wanted` lists the lowest and highest frequency of a band, and its lowest and highest level."""
    if end < 2 * _QUARTER:
        return False
    sound = np.fromfile(wav, "<i2", _QUARTER // 2, offset=end - _QUARTER).reshape(-1, 2) / 32768
    return all(least < band_level(sound, low, high) < most for low, high, least, most in wanted)


def _lasting(fields):
    return {
        name: value
        for name, value in fields.items()
        if name not in ("stall", "event", "sting", "until", "unplug")
    }


def _play(scene, wav):
    if scene["pieces"]:
        player.MUSIC = Path(scene["pieces"])
    drive, mixer = Drive(scene["vehicle"], *scene["changes"]), Mixer()
    rest, blueprints = drive.now, drive.sim.roster.blueprints[:1] * scene["bodies"]
    settings, marks, clock = AudioSettings(**scene["volumes"]), [], time.monotonic()

    def frame(fields):
        nonlocal clock
        time.sleep(fields.pop("stall", 0) or 1 / 120)
        inside, paused, event = (fields.pop(name, 0) for name in ("inside", "paused", "event"))
        strength, whose = fields.pop("strength", 20.0), fields.pop("whose", 0)
        detail, thing, count = fields.pop("detail", ""), fields.pop("thing", None), fields.pop("count", 1)
        run_time, hazard = fields.pop("clock", 0), fields.pop("hazard", None)
        fields.pop("every", None)
        stakes = Stakes(**{name: fields.pop(name) for name in Stakes._fields if name in fields})
        more = {
            name: fields.pop(name)
            for name in ("place", "time", "weather", "rewinding", "under_roof")
            if name in fields
        }
        more |= {"hazards": [HAZARDS[hazard]] if hazard else [], "breakables": THINGS}
        more["stakes"] = None if fields.pop("title", 0) else stakes
        if sting := fields.pop("sting", None):
            mixer.sting(sting)
        other = {
            "position": LPoint3(fields.pop("x", 0), fields.pop("y", 0), 0),
            "velocity": LVector3(0, fields.pop("vy", 0), 0),
        }
        mine = rest._replace(**fields)
        readings = [mine._replace(occupied=not fields.get("body"), body=0)]
        readings += [
            mine._replace(**other | {"body": at, "position": other["position"] + LVector3(at - 1, 0, 0)})
            for at in range(1, scene["bodies"])
        ]
        where = readings[whose].position if whose else LPoint3()
        events = [Event(event, whose, where, strength, detail, thing)] * count if event else []
        audio_frame = AudioFrame(
            Frame(readings, [], events, 0, 0, time=run_time),
            blueprints,
            LPoint3(),
            LQuaternion(),
            bool(inside),
            "plain",
        )
        before, clock = clock, time.monotonic()
        mixer.update(None if paused else audio_frame._replace(**more), settings, clock - before)

    for _ in range(MOST_FRAMES_TO_LOAD):
        if mixer.ready:
            break
        frame(_lasting(scene["steps"][0][1]))
    assert mixer.ready, "the engine's loops were never loaded"
    for seconds, first, last in scene["steps"]:
        if first.pop("unplug", 0):
            sdl = SdlLoader().start("AUDIO")
            sdl.SDL_PushEvent(sdl.SDL_Event(type=sdl.SDL_AUDIODEVICEREMOVED))
        if wanted := first.pop("until", None):
            deadline, end = time.monotonic() + seconds, 0
            while not (end and _has_levels(wav, end, wanted)) and time.monotonic() < deadline:
                frame(first | {"stall": 0.04})
                first.pop("sting", None)
                end = wav.stat().st_size
            marks.append((end - _QUARTER, end))
            continue
        settled = time.monotonic() + 0.4
        while time.monotonic() < settled:
            frame(_lasting(first))
        begin, started = wav.stat().st_size, time.monotonic()
        event, repeats = first.get("event"), 1
        while (share := (time.monotonic() - started) / seconds) < 1:
            if share * seconds >= repeats * first.get("every", seconds):
                first["event"], repeats = event, repeats + 1
            frame(first | {name: first[name] + (value - first[name]) * share for name, value in last.items()})
            first.pop("event", None)
            first.pop("sting", None)
        marks.append((begin, wav.stat().st_size))
    print(json.dumps([marks, mixer.notices]))
    mixer.close()


if __name__ == "__main__":
    _play(json.loads(sys.argv[1]), Path(sys.argv[2]))
