"""The scores, the synthesiser, and the files that are shipped."""

import json

import numpy as np
import pyloudnorm
import pytest

from game.audio.music.pieces import INDEX, MUSIC, STEMS
from game.files.errors import InputError
from game.track.themes import THEMES, load_theme
from tools.music.arrangement import Arrangement
from tools.music.craft import faults
from tools.music.drums import KIT, stroke
from tools.music.files import fingerprint
from tools.music.instruments import Instrument, instruments, play_note
from tools.music.measures import decode, true_peak
from tools.music.mixing import LOUDNESS, loudness, render
from tools.music.score import RATE, SCORES, ScoreFile
from tools.music.theory import hertz

STINGS = ["loss", "master", "medal", "podium", "record", "win"]
PIECES = sorted({path.stem for path in SCORES.glob("*.yaml")} - set(STINGS))


def arranged(name):
    return Arrangement(ScoreFile.read(SCORES / f"{name}.yaml"))


def changed(tmp_path, old, new):
    text = (SCORES / "loss.yaml").read_text("utf-8")
    assert old in text
    (tmp_path / "mine.yaml").write_text(text.replace(old, new), "utf-8")
    return Arrangement(ScoreFile.read(tmp_path / "mine.yaml"))


def test_every_place_has_a_piece_and_no_two_share_a_key_tempo_or_style():
    scores = [ScoreFile.read(SCORES / f"{name}.yaml").score for name in PIECES]
    assert {load_theme(name).sound.music for name in THEMES} <= set(PIECES)
    assert all(len({getattr(score, trait) for score in scores}) == 10 for trait in ("key", "tempo", "style"))
    assert sum(path.stat().st_size for path in MUSIC.glob("*/*")) < 2.8e6 * len(PIECES)


@pytest.mark.parametrize("name", PIECES + STINGS)
def test_a_score_breaks_no_rule_and_its_files_are_fresh_and_as_loud_as_the_rest(name):
    piece, stems = arranged(name), decode(MUSIC / name)
    assert not list(faults(piece))
    assert json.loads((MUSIC / name / INDEX).read_bytes())["score"] == fingerprint(piece)
    frames, mix = piece.bars * piece.score.bar_frames, 0
    for stem in stems:
        mix = mix + stem
        assert true_peak(mix) < -1
    assert loudness(mix) == pytest.approx(LOUDNESS, abs=0.5)
    if name in PIECES:
        assert frames >= 90 * RATE and len(stems) == len(STEMS)
        start, end = mix[:, : mix.shape[1] - frames], mix[:, frames:]
        assert np.corrcoef(start.ravel(), end.ravel())[0, 1] > 0.9


def test_a_shipped_sting_is_what_the_tool_renders():
    assert (
        np.corrcoef(render(arranged("record"))["bed"].ravel(), decode(MUSIC / "record")[0].ravel())[0, 1]
        > 0.95
    )


def test_the_loudness_meter_agrees_with_pyloudnorm():
    (sound,) = decode(MUSIC / "win")
    assert loudness(sound) == pytest.approx(pyloudnorm.Meter(RATE).integrated_loudness(sound.T), abs=0.1)


def test_no_note_or_stroke_clicks():
    notes = {name: play_note(voice, 69, 0.1, 1, 0) for name, voice in instruments().items()}
    for name, sound in (notes | {name: stroke(name, 0) for name in KIT}).items():
        assert np.abs(sound[:, [0, -1]]).max() < 1e-3 * np.abs(sound).max(), name


def test_a_high_bright_saw_does_not_alias():
    sound = play_note(Instrument(cutoff=16000, sustain=1), 100, 1, 1, 0)[0, :RATE]
    sizes, pitch = np.abs(np.fft.rfft(sound * np.blackman(RATE))), hertz(100)
    between = np.abs((np.arange(len(sizes)) + pitch / 2) % pitch - pitch / 2) > 20
    assert sizes[between].max() < 1e-3 * sizes.max()


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [("Bb4:2", "B4:2", "neither the key nor the chord"), ("D5:9", "Bb4:9", "a semitone against the chord")],
)
def test_a_wrong_note_is_found(tmp_path, old, new, fault):
    (found,) = faults(changed(tmp_path, old, new))
    assert fault in found and "horn" in found


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("D5:9", "D5:8", "line 13: phrases.sigh: bar 2 has 15 steps, not 16"),
        ("D5:9", "H5:9", "line 13: phrases.sigh: 'H5' is not a note"),
        ("Gm7 A7", "Gm7 A77", "line 18: sections.all.chords: 'A77' is not a chord"),
        ("horn: sigh", "horn: sihg", "line 20: .* Did you mean 'sigh'"),
        ("horn: sigh", "horn: sigh rest", "3 bars do not go into the section's 2"),
        ("D minor", "D blue", "line 3: key: 'D blue' is not a key"),
    ],
)
def test_a_mistake_in_a_score_is_named_with_its_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"mine.yaml.*{message}"):
        changed(tmp_path, old, new)
