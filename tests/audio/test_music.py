"""The music in play, on what the real mixer writes. Most tests play tones, which can be told apart."""

from contextlib import suppress

import numpy as np
import pytest
import soundfile

from game.audio.music.director import Director, Stakes
from game.audio.music.pieces import OVERLAP, STEMS, PieceIndex, StemMix
from game.audio.music.playlist import Playlist, Song
from game.config.settings import AudioSettings
from game.physics.reading import Event
from tests.audio.measures import band, band_level, level, peak, steady
from tests.audio.recording import RATE, record
from tests.driving import Drive
from tools.music.files import write_stems
from tools.music.score import RATE as MUSIC_RATE

MUSIC_ONLY = {"engine": 0, "effects": 0, "music": 1}
PITCHES = (300, 1200, 3000, 6000)
"""Of the four stems."""
FULL, GONE = (-35, -25), (-200, -55)
"""A tone's level in dB."""
PATIENCE = 40
BAR = 0.4
BAR_FRAMES = round(BAR * MUSIC_RATE)


def tone(pitch, seconds, rate=MUSIC_RATE, size=0.15):
    return size * np.sin(2 * np.pi * pitch * np.arange(round(seconds * rate)) / rate)


def write_tones(folder, pitches=PITCHES, beats=False, loops=True):
    """A loop of two bars, or a sting of ten. With `beats`, its tones sound only in a quarter of each."""
    bars = 2 if loops else 10
    gate = np.tile(np.pad(np.hanning(BAR_FRAMES // 4), (0, BAR_FRAMES * 3 // 4)), bars) if beats else 1
    sounds = [np.tile(tone(pitch, bars * BAR) * gate, (2, 1)) for pitch in pitches]
    stems = dict(zip(STEMS, sounds, strict=False))
    write_stems(folder, PieceIndex(list(stems), bars, BAR_FRAMES, loops), stems, "")


def until(levels_by_pitch, **fields):
    wanted = [(0.9 * pitch, 1.1 * pitch, *between) for pitch, between in levels_by_pitch.items()]
    return steady(0, PATIENCE, until=wanted, **fields)


def hear(folder, steps, volumes=MUSIC_ONLY):
    """Asserts that each step came to its levels, and returns the notices."""
    sounds, notices = record(folder, steps, volumes=volumes, pieces=folder)
    for number, ((_, fields, _), sound) in enumerate(zip(steps, sounds, strict=True)):
        for low, high, least, most in fields["until"]:
            assert least < band_level(sound, low, high) < most, f"step {number}, {low} to {high} Hz"
    return notices


@pytest.mark.slow
def test_the_stems_stay_in_step_over_loops_and_play_on_through_a_stalled_frame(tmp_path):
    write_tones(tmp_path / "title", beats=True)
    steps = [until({PITCHES[3]: (-45, 0)}, title=1), steady(0, 6, title=1, stall=6)]
    (_, sound), _ = record(tmp_path, steps, volumes=MUSIC_ONLY, pieces=tmp_path)
    powers = np.array([band(sound, pitch - 150, pitch + 150) ** 2 for pitch in PITCHES])
    loud = np.flatnonzero(powers[0] > powers[0].max() / 2)
    starts, reach = loud[1:][np.diff(loud) > BAR * RATE / 2][:-1], RATE // 10
    beats = np.array([powers[:, start - reach : start + reach] for start in starts])
    centres = (beats * np.arange(2 * reach)).sum(axis=2) / beats.sum(axis=2) / RATE
    # The queue holds six beats at the most.
    assert len(beats) > 6 and np.ptp(centres, axis=1).max() < 0.001


def test_layers_come_and_go_on_the_bar_line_and_the_loop_has_no_seam(tmp_path):
    write_tones(tmp_path, PITCHES[:2])
    mix = StemMix(tmp_path, layers=1)

    def play_to(frames):
        while len(played) < frames:
            played.extend(mix.read(min(1000, frames - len(played)))[:, 0])

    played = []
    play_to(BAR_FRAMES // 3)
    mix.layers = 2
    play_to(4 * BAR_FRAMES + 100)
    mix.layers = 1
    play_to(6 * BAR_FRAMES)
    second = np.array(played) - tone(PITCHES[0], 6 * BAR)
    sounding = np.flatnonzero(np.abs(second) > 0.03) / BAR_FRAMES
    assert 0.97 < sounding[0] < 1 and 5 < sounding[-1] < 5.5
    over_the_seams = slice(BAR_FRAMES, 4 * BAR_FRAMES + 2 * OVERLAP)
    assert np.abs(second - tone(PITCHES[1], 6 * BAR))[over_the_seams].max() < 0.02


@pytest.mark.slow
def test_the_stakes_add_layers_and_each_place_and_sting_has_its_piece(tmp_path):
    write_tones(tmp_path / "pass")
    write_tones(tmp_path / "title", [500])
    write_tones(tmp_path / "win", [800], loops=False)
    stakes = ({"under_way": False}, {}, {"multiplier": 2}, {"last_lap": True})
    steps = [
        until(
            {pitch: FULL if stem <= top else GONE for stem, pitch in enumerate(PITCHES)}, place="pass", **each
        )
        for top, each in enumerate(stakes)
    ]
    steps += [
        until({800: FULL, PITCHES[0]: GONE}, place="pass", sting="win"),
        until({800: GONE, PITCHES[0]: FULL}, place="pass"),
        until({500: FULL, PITCHES[0]: GONE}, title=1),
        until({500: GONE}, place="city"),
    ]
    (notice,) = hear(tmp_path, steps)
    assert "city: is missing" in notice


@pytest.mark.slow
def test_a_crash_a_pause_and_a_rewind_duck_and_muffle_it(tmp_path):
    write_tones(tmp_path / "title", (200, 3000))
    plain, ducked = {200: FULL, 3000: FULL}, {200: (-48, -36), 3000: GONE}
    steps = [until(plain)]
    for cause in ({"event": "impact"}, {"rewinding": True}, {"paused": 1}):
        steps += [until(ducked, **cause), until(plain)]
    assert not hear(tmp_path, steps)


def test_a_boost_raises_the_stakes_for_a_while_and_a_crash_drops_them():
    director = Director()

    def layers(seconds, kind="shift", strength=0):
        return director.mood(Stakes(), [Event(kind, 0, (0, 0, 0), strength)], False, seconds).layers

    assert [layers(1), layers(1, "boost", 1), layers(5), layers(5)] == [2, 3, 3, 2]
    assert [layers(1, "boost", 3), layers(1, "impact", 1), layers(1, "impact", 12)] == [4, 4, 2]


def test_the_stakes_follow_the_countdown_the_last_lap_and_the_finish():
    simulation = Drive("coupe", track="playground", mode="race", laps=2).sim
    progress, length = simulation.racers[0].progress, simulation.course.length
    assert not Stakes.of(simulation, 0).under_way
    pilot = simulation.autopilot()
    while simulation.tick < simulation.context.start_tick:
        simulation.step(pilot())
    progress.distance = 0.9 * length
    assert Stakes.of(simulation, 0) == Stakes(under_way=True, last_lap=False)
    progress.distance = 1.1 * length
    assert Stakes.of(simulation, 0).last_lap
    progress.finish_time = 60.0
    assert not Stakes.of(simulation, 0).under_way


@pytest.mark.slow
def test_the_shipped_music_sits_under_the_engine(tmp_path):
    scene = {"place": "pass", "last_lap": True}
    steps = [steady(0.5, PATIENCE, until=[(2000, 9000, -55, 0)], **scene), steady(0.5, 2, **scene)]
    default = {"music": AudioSettings().music, "effects": 0}
    (_, music), _ = record(tmp_path, steps, volumes=default | {"engine": 0})
    (_, both), _ = record(tmp_path, steps, volumes=default)
    assert -36 < level(music) < level(both) - 4
    firing, size = peak(both, 60, 2000)
    assert firing == pytest.approx(140, rel=0.02) and size > 3 * peak(music, 120, 160)[1]


@pytest.mark.slow
def test_the_players_files_play_instead_and_a_bad_one_is_named(tmp_path, home):
    write_tones(tmp_path / "title", [1000])
    (home / "music" / "älbum").mkdir(parents=True)
    soundfile.write(home / "music" / "loud.WAV", tone(500, 2, 44100, 0.9), 44100, "PCM_24", format="WAV")
    soundfile.write(home / "music" / "älbum" / "twö.ogg", np.tile(tone(2000, 2, 48000), (2, 1)).T, 48000)
    (home / "music" / "broken.ogg").write_bytes(b"OggS and nothing more")
    soundfile.write(home / "music" / "three.mp3", tone(3000, 2, 44100), 44100)
    soundfile.write(home / "music" / "four.flac", tone(5000, 2, 96000), 96000, "PCM_24")
    (notice,) = hear(tmp_path, [until({pitch: FULL, 1000: GONE}) for pitch in (500, 2000, 3000, 5000, 500)])
    assert "broken.ogg: is damaged" in notice
    assert not hear(tmp_path, [until({1000: FULL, 500: GONE})], MUSIC_ONLY | {"own_music": False})


@pytest.mark.slow
def test_the_engine_and_the_song_go_on_after_the_sound_device_changes(tmp_path, home):
    (home / "music").mkdir(parents=True)
    soundfile.write(home / "music" / "song.flac", np.r_[tone(5000, 3), tone(7000, 200)], MUSIC_RATE)
    playing = {7000: FULL, 30: (-50, 0)}
    steps = [until(playing), steady(0, 2, unplug=1)]
    (whole,), notices = record(tmp_path, steps, volumes={"music": 1, "effects": 0})
    assert not notices and len(whole) < 2.5 * RATE
    assert all(
        least < band_level(whole[-RATE // 4 :], 0.9 * at, 1.1 * at) for at, (least, _) in playing.items()
    )
    assert band_level(whole, 4900, 5100) < band_level(whole, 6900, 7100) - 15


def played(path):
    song, blocks = Song(path), []
    with suppress(ValueError):  # The player then names the file, and goes on to the next.
        while len(block := song.read(song.rate // 10)):
            blocks.append(block)
    song.close()
    return np.concatenate(blocks)


@pytest.mark.parametrize(
    ("name", "subtype"),
    [
        ("a.mp3", None),
        ("a.flac", "PCM_24"),
        ("a.ogg", "VORBIS"),
        ("a.ogg", "OPUS"),
        ("a.aiff", None),
        *(("a.wav", each) for each in ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE")),
    ],
)
def test_each_format_plays_whole_with_no_crackle_and_as_far_as_it_goes_if_cut_short(tmp_path, name, subtype):
    path, wanted = tmp_path / name, np.stack([tone(500, 8, size=0.1), tone(800, 8, size=0.1)], axis=1)
    soundfile.write(path, wanted, MUSIC_RATE, subtype)
    sound, inner = played(path), slice(MUSIC_RATE // 10, -MUSIC_RATE // 10)
    assert sound.shape == wanted.shape and np.abs(sound - wanted)[inner].max() < 0.02
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    assert 1 < len(played(path)) / MUSIC_RATE < 7.5


def test_a_loud_file_is_turned_down(tmp_path):
    soundfile.write(tmp_path / "loud.wav", tone(500, 2, 8000, 0.9), 8000)
    song = Song(tmp_path / "loud.wav")
    assert level(song.read(16000)) == pytest.approx(-19, abs=1)
    song.close()


def test_a_playlist_plays_each_file_once_a_round_and_says_why_it_skips_one(tmp_path):
    for name in "abcdef":
        soundfile.write(tmp_path / f"{name}.wav", tone(500, 1, 8000), 8000)
    whole = (tmp_path / "a.wav").read_bytes()
    bad = {
        "empty.wav": (b"", "is damaged"),
        "no channels.wav": (whole[:22] + bytes(2) + whole[24:], "is damaged"),
        "blip.wav": (whole[:900], "is shorter than 1 s"),
        "slow.wav": (whole[:24] + (5).to_bytes(4, "little") + whole[28:], "should have from 1,000"),
        "song.m4a": (b"\0\0\0 ftypM4A " + bytes(900), "is damaged, or is not MP3, FLAC"),
    }
    for name, (content, _) in (bad | {"._a.wav": (b"", ""), "cover.jpg": (b"", "")}).items():
        (tmp_path / name).write_bytes(content)
    notices, order = [], ""
    playlist = Playlist(tmp_path, notices)
    for _ in range(60):
        song = playlist.next()
        order += song.path.stem
        song.close()
    rounds = [order[start : start + 6] for start in range(0, 60, 6)]
    assert all(sorted(each) == list("abcdef") for each in rounds) and len(set(rounds)) > 1
    assert not any(2 * name in order for name in "abcdef")
    assert len(notices) == len(bad)
    assert all(any(f"{name}: {cause}" in notice for notice in notices) for name, (_, cause) in bad.items())
    (tmp_path / "blip.wav").write_bytes(whole)
    assert "blip" in {playlist.next().path.stem for _ in range(7)}
    assert Playlist(tmp_path / "absent", notices).next() is None
