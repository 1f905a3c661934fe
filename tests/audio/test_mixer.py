"""Measured on what the real mixer writes."""

import numpy as np
import pytest

from game.audio import clips
from game.audio.ambience import ambience_of
from game.audio.clip import Clip, to_wav
from game.audio.sound_file import read_clip
from game.config.tracks.weather import TIMES, WEATHERS
from game.files.paths import SOUNDS
from game.track.themes import THEMES
from tests.audio.measures import band_level, brightness, level, levels, peak, steady
from tests.audio.recording import RATE, record
from tests.commands import refusal, sidestep
from tools.build_sounds import build

ENGINE_ONLY = {"effects": 0}


@pytest.mark.parametrize(
    "cylinders", [4, 8, *(pytest.param(each, marks=pytest.mark.slow) for each in (3, 5, 6, 12))]
)
def test_the_firing_frequency_follows_the_rpm(tmp_path, cylinders):
    revs = (0, 0.37, 1)
    sounds, _ = record(
        tmp_path,
        [steady(rev) for rev in revs],
        changes=[f"engine.cylinders={cylinders}"],
        volumes=ENGINE_ONLY,
    )
    for rev, sound in zip(revs, sounds, strict=True):
        firing = (900 + 6600 * rev) / 60 * cylinders / 2
        # From a half-order under it to one over it, so it must also stand above those.
        reach = 1.25 * firing / cylinders
        assert peak(sound, firing - reach, firing + reach)[0] == pytest.approx(firing, rel=0.02)


@pytest.mark.slow
def test_a_sweep_and_a_stall_have_no_click_gap_or_step(tmp_path):
    steps = [[5, {"rev": 0, "throttle": 1}, {"rev": 1}], steady(0.5, stall=0.2)]
    (sweep, stalled), _ = record(tmp_path, steps, volumes=ENGINE_ONLY)
    assert np.abs(np.diff(levels(sweep, 0.135))).max() < 3
    assert np.ptp(levels(stalled, 0.03)) < 6
    # The loops hold nothing up there, so whatever does is a click.
    treble = np.fft.irfft(
        np.fft.rfft(sweep[:, 0] * np.hanning(len(sweep)) ** 0.1)
        * (np.fft.rfftfreq(len(sweep), 1 / RATE) > 17000)
    )
    assert np.abs(treble).max() < 0.01


@pytest.mark.slow
def test_load_the_cockpit_and_a_pause_can_be_heard(tmp_path):
    # The closed throttle comes first, because lifting off would add exhaust pops at random moments.
    steps = [
        steady(0.5, 0.5, throttle=0),
        steady(0.5, 0.5),
        steady(0.5, 0.5, inside=1),
        steady(0.5, 0.2, paused=1),
    ]
    (off, on, inside, paused), _ = record(tmp_path, steps, volumes=ENGINE_ONLY)
    assert level(on) > level(off) + 3 and brightness(on) > 1.15 * brightness(off)
    assert brightness(inside) < 0.75 * brightness(on)
    assert level(paused) < -70


@pytest.mark.slow
def test_tyres_wind_and_impacts_are_effects(tmp_path):
    steps = [
        steady(0, 0.4),
        steady(0, 0.4, speed=15, skid=1),
        steady(0, 0.4, speed=55),
        steady(0, 0.4, event="impact"),
    ]
    (quiet, *loud), _ = record(tmp_path, steps, volumes={"engine": 0})
    assert -55 < level(quiet) < -33 and all(level(each) > level(quiet) + 8 for each in loud)


@pytest.mark.slow
def test_eight_vehicles_with_music_do_not_clip(tmp_path):
    step = steady(0.9, 1.5, speed=30, skid=1, y=4, event="impact")
    step[1] |= {"boost": 1, "last_lap": True, "place": "pass"}
    (sound,), _ = record(tmp_path, [step], "muscle", volumes={"master": 1, "music": 1}, bodies=8)
    assert level(sound) > -20 and np.abs(sound).max() < 0.97


@pytest.mark.slow
def test_rain_snow_fog_and_night_each_have_an_ambience(tmp_path):
    bands = {"rain": (2000, 7000), "snow": (600, 950), "fog": (40, 120), "night": (4200, 4400)}
    scenes = [{}, {"weather": "rain"}, {"weather": "snow"}, {"weather": "fog"}, {"time": "night"}]
    steps = [steady(0, 1, **scene) for scene in scenes]
    (clear, *others), _ = record(tmp_path, steps, volumes={"engine": 0})
    for (name, band), sound in zip(bands.items(), others, strict=True):
        assert band_level(sound, *band) > band_level(clear, *band) + 3, name


@pytest.mark.slow
def test_another_vehicle_has_a_side_and_doppler(tmp_path):
    steps = [steady(0.5, 0.6, body=1, x=-20), steady(0.5, 0.6, body=1, y=20, vy=-30)]
    (left, coming), _ = record(tmp_path, steps, volumes=ENGINE_ONLY, bodies=2)
    assert level(left[:, 0]) > level(left[:, 1]) + 6
    assert peak(coming, 130, 170)[0] == pytest.approx(140 * 343 / 313, rel=0.02)


@pytest.mark.slow
@pytest.mark.parametrize(("vehicle", "tone"), [("coupe", 30), ("walker", 110), ("hover", 477.4)])
def test_rev_min_and_rev_multiplier_set_the_pitch(tmp_path, vehicle, tone):
    changes = ["sound.rev_min=1.5", "sound.rev_multiplier=2"]
    (_, sound), _ = record(tmp_path, [steady(0.5, 0.8), steady(0.5, 1)], vehicle, changes, ENGINE_ONLY)
    assert peak(sound, 2.5 * tone * 0.88, 2.5 * tone * 1.12)[0] == pytest.approx(2.5 * tone, rel=0.02)


@pytest.mark.slow
def test_an_own_loop_plays_and_a_missing_one_is_named(tmp_path):
    loop = tmp_path / "mine.wav"
    changes = [f"sound.loop={loop}", "sound.loop_rpm=2100"]
    (sound,), notices = record(tmp_path, [steady(0.5, 0.5)], changes=changes, volumes=ENGINE_ONLY)
    assert "mine.wav: is missing" in notices[0] and peak(sound, 100, 180)[0] == pytest.approx(140, rel=0.02)
    loop.write_bytes(to_wav(Clip(np.sin(np.arange(44100) * 2 * np.pi * 300 / 44100), 44100)))
    (sound,), notices = record(tmp_path, [steady(0.5, 0.5)], changes=changes, volumes=ENGINE_ONLY)
    assert not notices and peak(sound, 20, 5000)[0] == pytest.approx(600, rel=0.01)


@pytest.mark.slow
def test_the_sound_command_writes_a_steady_engine_or_a_pull_and_caches_a_changed_one(tmp_path, home):
    out = tmp_path / "out.wav"
    assert (
        sidestep("sound", "coupe", "--out", out, "--rpm", 3000, "--set", "vehicle.engine.cylinders=8").code
        == 0
    )
    samples, rate = read_clip(out)
    assert peak(samples, 170, 230, rate)[0] == pytest.approx(200, rel=0.01)
    assert list(home.glob("cache/engines/8-cylinder-*/core.wav"))
    for name in ("rally", "walker", "dart"):
        assert sidestep("sound", name, "--out", out).code == 0
        assert read_clip(out).seconds > 5 and -30 < level(read_clip(out).samples) < -10
    assert "900 to 7500" in refusal("sound", "coupe", "--out", out, "--rpm", 9000)


@pytest.mark.slow
def test_the_shipped_sounds_are_what_the_tool_builds(tmp_path):
    build(tmp_path)
    names = [sorted(path.relative_to(root) for path in root.rglob("*.wav")) for root in (tmp_path, SOUNDS)]
    assert names[0] == names[1]
    for name in names[0]:
        built, shipped = (read_clip(root / name).samples for root in (tmp_path, SOUNDS))
        assert np.abs(built - shipped).max() < 1e-3, name


@pytest.mark.parametrize("theme", THEMES)
def test_every_sound_of_a_place_is_shipped(theme):
    heard = [ambience_of(theme, time, weather) for time in TIMES for weather in WEATHERS]
    notices = []
    for name in {name for each in heard for name in (*each.loops, *dict(each.calls))}:
        assert clips.effect_clip(name, notices).samples.any(), notices


def test_a_damaged_or_missing_effect_is_named_and_silent(tmp_path, monkeypatch):
    monkeypatch.setattr(clips, "EFFECTS", tmp_path)
    (tmp_path / "door.wav").write_bytes(b"RIFF")
    notices = []
    assert not any(clips.effect_clip(name, notices).samples.any() for name in ("door", "lap"))
    assert "door.wav: is damaged" in notices[0] and "lap.wav: is missing" in notices[1]
