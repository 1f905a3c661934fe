"""Plays the game through Panda3D's OpenAL mixer. It reads frames, and changes nothing."""

import os
import random
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import LPoint3, LQuaternion, load_prc_file_data

from game.audio.ambience import Ambience, ambience_of, ambience_under
from game.audio.breaks import BreakSounds
from game.audio.echo import ShotEcho
from game.audio.hazards import HazardSounds
from game.audio.music.director import ALL_IN, PAUSED, Director, Stakes
from game.audio.music.pieces import TITLE
from game.audio.music.player import MusicPlayer, MusicRequest, Sting
from game.audio.noises import SIGNALS, event_cue, event_shots
from game.audio.output import SoundOutput
from game.audio.sources import FULL_VOLUME_DISTANCE, EffectBank, Loops, Shots
from game.audio.vehicles.footfalls import Footfalls
from game.audio.voices import BankLoader, Voice
from game.config.blueprint import Blueprint
from game.config.settings import AudioSettings
from game.config.tracks.weather import Time, Weather
from game.engine_setup import set_up_engine
from game.language import translatable
from game.physics.reading import Event
from game.physics.scalars import toward
from game.race.frame import Frame
from game.track.hazards import Crossing, Vent
from game.track.model import Breakables
from game.track.themes import load_theme

# The Intel macOS wheel would default to FMOD.
_CONFIG = """
audio-library-name p3openal_audio
notify-level-audio fatal
notify-level-openalAudio fatal
notify-level-movies fatal
"""
_NO_DEVICE = translatable("There is no sound device, so the game runs silent.")
_FADE_TIME = 0.25
_MOST_OTHER_VOICES = 4
_EARSHOT = 140.0  # metres
_OTHERS_GAIN = 0.5
_SHARING = 0.75
"""Each of n players' vehicles is turned down by n to this power, so that together they do not clip."""
_OTHERS_SHOT_GAIN, _OTHERS_SIGNAL_GAIN = 0.4, 0.12
_DEBRIS_GAIN = 0.7
"""Of what others break, and of all that lands."""
_CROWD_GAIN = 0.45
"""The most that all other vehicles' gains add up to."""
_OWN_EVERY = 0.012
"""Seconds between updates of the players' vehicles and the music. OpenAL itself mixes no more often."""
_OTHERS_EVERY = 0.04
"""Seconds between updates of the ambience and the other vehicles."""
_CUE_GAIN, _MUSIC_GAIN, _BLAST_GAIN = 0.3, 0.48, 0.45
_ROOF_TIME = 0.4
_ROOF_SHIELDS = 0.6
"""The share of the ambience, rain included, that a roof keeps out."""


class AudioFrame(NamedTuple):
    frame: Frame
    blueprints: Sequence[Blueprint]
    position: LPoint3
    rotation: LQuaternion
    inside: bool
    place: str
    """The track's theme."""
    volume: float = 1.0
    time: Time = "day"
    weather: Weather = "clear"
    stakes: Stakes | None = Stakes()
    """None behind the title and its menus."""
    rewinding: bool = False
    companions: tuple[int, ...] = ()
    """The bodies that the other players of a split screen are in."""
    hazards: Sequence[Crossing | Vent] = ()
    breakables: Breakables = Breakables()
    under_roof: bool = False
    district: str = ""
    """The theme of the one that the listener is in."""

    @property
    def ambience(self) -> Ambience:
        sky, place = self.frame.sky, self.district or self.place
        return ambience_under(place, sky) if sky else ambience_of(place, self.time, self.weather)

    @property
    def own_bodies(self) -> list[int]:
        """The players' own. Their sound is not positioned, however far from the listener they are."""
        return list(dict.fromkeys((self.frame.focus, *self.companions)))


class Mixer:
    def __init__(self) -> None:
        set_up_engine()
        load_prc_file_data("", _CONFIG)
        os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
        self.notices: list[str] = []
        """Messages for the player. The caller shows them and clears the list."""
        self._output = SoundOutput()
        if not self._output.works:
            self.notices.append(_NO_DEVICE)
        self._effects = EffectBank(self._output, self.notices)
        self._bank_loader = BankLoader(self._output, self.notices)
        self._ambience = Loops(self._effects, placed=False)
        self._music, self._director = MusicPlayer(self._output, self.notices), Director()
        self._voices: dict[tuple[int, str, bool], Voice] = {}
        self._shots, self._hazards = Shots(self._output, self._effects), HazardSounds(self._effects)
        self._own_breaks, self._other_breaks = BreakSounds(), BreakSounds()
        self._echo, self._roofed, self._footfalls = ShotEcho(), 0.0, Footfalls()
        self._random = random.Random(0)
        self._settings, self._fade, self._waited = AudioSettings(), 0.0, _OTHERS_EVERY
        self._own_waited = _OWN_EVERY
        self._last: AudioFrame | None = None

    @property
    def ready(self) -> bool:
        """Whether every vehicle in earshot has its loops."""
        return bool(self._voices) and all(voice.banks for voice in self._voices.values())

    def cue(self, name: str) -> None:
        """Plays a menu sound or a race chime, which comes from no direction."""
        self._shots.play(name, _CUE_GAIN * self._settings.master * self._settings.effects)

    def sting(self, name: Sting | None) -> None:
        """Marks a result: with a few bars of music, or with a chime if there are none or the music is off."""
        if name and self._settings.music * self._settings.master:
            self._music.sting(name)
        else:
            self.cue("menu_select" if name in (None, "loss") else "medal")

    def _play_own_shot(self, name: str, volume: float, spread: float, rate: float = 1.0) -> None:
        self._shots.play(name, volume, None, spread, rate)
        if self._roofed and spread:
            self._echo.add(name, volume * self._roofed, rate)

    def update(
        self, audio_frame: AudioFrame | None, settings: AudioSettings, dt: float, hidden: bool = False
    ) -> None:
        """With no `audio_frame`, as in a pause, all but the music fades out. `hidden` mutes that too."""
        if self._output.devices_changed():
            self._change_device()
        if not self._output.works:
            return
        self._settings = settings
        self._fade = toward(self._fade, audio_frame.volume if audio_frame else 0.0, dt / _FADE_TIME)
        volume = settings.master * self._fade
        engine, effects = volume * settings.engine, volume * settings.effects
        if audio_frame:
            self._roofed = toward(self._roofed, float(audio_frame.under_roof), dt / _ROOF_TIME)
            self._play_events(audio_frame, effects, dt)
        for name, level, rate in self._echo.due(dt):
            self._shots.play(name, level, None, 0.03, rate)
        self._last, self._waited = audio_frame or self._last, self._waited + dt
        self._own_waited += dt if self._last else 0.0
        # The surroundings count on the players' voices, and the music must not miss an event.
        is_due = self._own_waited >= _OWN_EVERY or self._waited >= _OTHERS_EVERY
        if self._last and (is_due or self._last.frame.events):
            own, waited, self._own_waited = self._last.own_bodies, self._own_waited, 0.0
            crowding = len(own) ** _SHARING
            for body in own:
                self._play_voice(self._last, body, engine / crowding, effects / crowding, waited)
            self._play_music(self._last, audio_frame is None, hidden, waited)
        if self._waited >= _OTHERS_EVERY:
            if self._last:
                self._play_surroundings(self._last, engine, effects, self._waited)
            self._shots.forget_finished()
            self._output.manager.update()
            self._waited = 0.0

    def _change_device(self) -> None:
        """The loops start again by themselves, in the next update."""
        worked = self._output.works
        self._stop_loops()
        self._shots.forget_all()
        with self._music.changing_device():
            self._output.reopen()
        if worked and not self._output.works:
            self.notices.append(_NO_DEVICE)

    def _stop_loops(self) -> None:
        self._ambience.stop()
        self._hazards.stop()
        for voice in self._voices.values():
            voice.stop()

    def _play_music(self, audio_frame: AudioFrame, paused: bool, hidden: bool, dt: float) -> None:
        settings, frame = self._settings, audio_frame.frame
        music = load_theme(audio_frame.place).sound.music
        piece, mood = (music, PAUSED) if audio_frame.stakes else (TITLE, ALL_IN)
        if audio_frame.stakes and not paused:
            mine = [event for event in frame.events if event.body == frame.focus]
            mood = self._director.mood(audio_frame.stakes, mine, audio_frame.rewinding, dt)
        volume = _MUSIC_GAIN * settings.master * settings.music
        self._music.request(
            MusicRequest(piece, mood._replace(duck=0.0) if hidden else mood, volume, settings.own_music)
        )

    def _play_events(self, audio_frame: AudioFrame, volume: float, dt: float) -> None:
        frame, rotation = audio_frame.frame, audio_frame.rotation
        self._own_breaks.advance(dt)
        self._other_breaks.advance(dt)
        for event in self._footfalls.heard(frame.events, dt):
            mine = event.body in audio_frame.own_bodies
            if mine and (cue := event_cue(event)):
                # Every player gets the countdown, which is heard once.
                if event.kind != "countdown" or event.body == frame.focus:
                    self.cue(cue)
            elif event.kind in ("break", "clatter"):
                self._play_break(audio_frame, event, volume)
            elif mine or (event.position - audio_frame.position).length() < _EARSHOT / 3:
                for name, gain, rate in event_shots(event, audio_frame.blueprints[event.body].spec):
                    if mine:
                        self._play_own_shot(name, gain * volume, 0 if name in SIGNALS else 0.08, rate)
                    else:
                        share = _OTHERS_SIGNAL_GAIN if name in SIGNALS else _OTHERS_SHOT_GAIN
                        self._shots.play(name, gain * volume * share, event.position, 0.08, rate)
        _, calls, seconds_between = audio_frame.ambience
        if self._random.random() < dt / seconds_between and calls:
            away = rotation.get_right() * self._random.uniform(-7, 7) + rotation.get_forward() * 3
            name, gain = self._random.choice(calls)
            self._shots.play(name, gain * volume, audio_frame.position + away, 0.06)

    def _play_break(self, audio_frame: AudioFrame, event: Event, volume: float) -> None:
        mine = event.kind == "break" and event.body in audio_frame.own_bodies
        if not mine and (event.position - audio_frame.position).length() > _EARSHOT / 2:
            return
        mass = audio_frame.breakables.mass_of(event.other)
        if smash := (self._own_breaks if mine else self._other_breaks).smash(event, mass):
            name, gain, rate = smash
            if mine:
                self._play_own_shot(name, gain * volume, 0.1, rate)
            else:
                self._shots.play(name, gain * volume * _DEBRIS_GAIN, event.position, 0.1, rate)

    def _play_voice(
        self, audio_frame: AudioFrame, body: int, engine: float, effects: float, dt: float
    ) -> Voice:
        frame, blueprint = audio_frame.frame, audio_frame.blueprints[body]
        reading, placed = frame.readings[body], body not in audio_frame.own_bodies
        if (key := (body, blueprint.id, placed)) not in self._voices:
            self._voices[key] = Voice(self._bank_loader, self._effects, placed)
        voice, inside = self._voices[key], audio_frame.inside and frame.seat is not None
        roofed = 0.0 if placed else self._roofed
        for name, level, rate in voice.play(blueprint, reading, inside, roofed, (engine, effects), dt):
            if placed:
                self._shots.play(name, level * engine, reading.position, 0.1, rate)
            else:
                self._play_own_shot(name, level * engine, 0.1, rate)
        return voice

    def _play_surroundings(self, audio_frame: AudioFrame, engine: float, effects: float, dt: float) -> None:
        """Updates the ambience, the other vehicles and the listener together, so that distances agree."""
        frame, rotation = audio_frame.frame, audio_frame.rotation
        velocity = frame.readings[frame.focus].velocity
        self._output.manager.audio_3d_set_listener_attributes(
            *audio_frame.position, *velocity, *rotation.get_forward(), *rotation.get_up()
        )
        self._ambience.play(audio_frame.ambience.loops, effects * (1 - _ROOF_SHIELDS * self._roofed), dt)
        for vent in self._hazards.play(audio_frame.hazards, frame.time, audio_frame.position, effects, dt):
            self._shots.play("steam_blast", _BLAST_GAIN * effects, LPoint3(*vent), 0.1)
        others = sorted(
            ((reading.position - audio_frame.position).length(), reading.body)
            for reading in frame.readings
            if reading.present and reading.occupied and reading.body not in audio_frame.own_bodies
        )
        # Earshot ends at the nearest vehicle that gets no voice, so each voice starts and stops at zero gain.
        edge = min([_EARSHOT, *(distance for distance, _ in others[_MOST_OTHER_VOICES:])])
        gains = {body: _OTHERS_GAIN * min(3 * (1 - away / edge), 1.0) for away, body in others if away < edge}
        # Several vehicles close by are turned down together, or their sum would clip.
        crowd = sum(
            gains.get(body, 0) * FULL_VOLUME_DISTANCE / max(away, FULL_VOLUME_DISTANCE)
            for away, body in others
        )
        share = min(_CROWD_GAIN / max(crowd, 1e-6), 1.0)
        audible = [
            self._play_voice(audio_frame, body, engine * gain * share, effects * gain * share, dt)
            for body, gain in gains.items()
        ]
        audible += [
            self._voices[body, audio_frame.blueprints[body].id, False] for body in audio_frame.own_bodies
        ]
        for key, voice in list(self._voices.items()):
            if voice not in audible:
                voice.fade_out(dt)
                if voice.silent:
                    del self._voices[key]
        self._bank_loader.close_unused(self._voices.values())
        self._bank_loader.make_ahead(audio_frame.blueprints)

    def close(self) -> None:
        self._music.close()
        self._stop_loops()
        self._output.close()
        self._bank_loader.close()
        self._effects.close()
