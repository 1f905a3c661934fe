"""The charge, the boost and the slipstream, on what the real mixer writes."""

import pytest

from tests.audio.measures import brightness, level, levels, peak, spectrum, steady
from tests.audio.recording import RATE, record

EFFECTS_ONLY = {"engine": 0}


def event(kind, strength, seconds=0.7, **more):
    return steady(0.6, seconds, event=kind, strength=strength, **more)


@pytest.mark.slow
def test_each_stage_has_its_own_pitch_and_stands_above_a_drift(tmp_path):
    drift = {"speed": 25, "skid": 1, "slip": 35}
    steps = [steady(0.6, 0.7, **drift), *(event("charge", stage, **drift) for stage in (1, 2, 3))]
    (plain, *stages), _ = record(tmp_path, steps)
    for sound, pitch in zip(stages, (1396.9, 1864.7, 2349.3), strict=True):
        heard, size = peak(sound[: RATE // 3], 0.95 * pitch, 1.05 * pitch)
        assert heard == pytest.approx(pitch, rel=0.01)
        assert size > 2 * peak(plain[: RATE // 3], 0.95 * pitch, 1.05 * pitch)[1]


@pytest.mark.slow
def test_a_loss_falls_a_boost_grows_with_its_stages_and_a_rival_is_faint(tmp_path):
    steps = [event("charge", 0), *(event("boost", stage, 1) for stage in (1, 2, 3))]
    steps += [event("charge", 3), event("charge", 3, whose=1, y=4)]
    (lost, *boosts, mine, rivals), _ = record(tmp_path, steps, volumes=EFFECTS_ONLY, bodies=2)
    early, late = lost[: RATE // 5], lost[RATE // 4 : RATE // 2]
    assert peak(early, 100, 2000)[0] > 1.5 * peak(late, 100, 2000)[0]
    one, two, three = map(level, boosts)
    assert two > one + 2 and three > two + 2
    assert level(rivals) < level(mine) - 10


@pytest.mark.slow
def test_a_bound_a_stumble_and_a_ring_have_sounds_of_their_own(tmp_path):
    steps = [steady(0.6, 0.7), *(event(kind, 1) for kind in ("bound", "stumble", "ring"))]
    (quiet, bound, stumble, ring), _ = record(tmp_path, steps, "walker", volumes=EFFECTS_ONLY)
    assert all(level(sound) > level(quiet) + 6 for sound in (bound, stumble, ring))
    assert brightness(bound[: RATE // 2]) > brightness(stumble[: RATE // 2])
    assert peak(ring, 50, 8000)[0] == pytest.approx(1178, rel=0.01)


@pytest.mark.slow
def test_a_boost_rushes_and_a_slipstream_makes_the_wind_beat(tmp_path):
    steps = [steady(0.6, 1, speed=35, **more) for more in ({}, {"boost": 1}, {"slipstream": 1})]
    (plain, boosting, sheltered), _ = record(tmp_path, steps, volumes=EFFECTS_ONLY)
    assert level(boosting) > level(plain) + 4

    def beating(sound):
        loudness = levels(sound, 0.01)
        hertz, sizes = spectrum(loudness - loudness.mean(), 100)
        return sizes[(hertz > 8) & (hertz < 14)].max()

    assert beating(sheltered) > 2 * beating(plain)
