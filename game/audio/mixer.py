"""Plays the game through Panda3D's OpenAL mixer. It reads frames, and changes nothing."""

import os
import random
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import AudioManager, AudioSound, LPoint3, LQuaternion, load_prc_file_data

from game.audio.clip import to_wav
from game.audio.clips import effect_clip
from game.audio.noises import event_cue, event_shots
from game.audio.sources import FULL_VOLUME_DISTANCE, Bank, Loops
from game.audio.synth.effects import EFFECTS
from game.audio.synth.places import PLACES
from game.audio.voices import Voice, Workshop
from game.config.blueprint import Blueprint
from game.config.settings import AudioSettings
from game.physics.scalars import toward
from game.race.frame import Frame

# The Intel macOS wheel would default to FMOD.
_CONFIG = """
audio-library-name p3openal_audio
notify-level-audio fatal
notify-level-openalAudio fatal
notify-level-movies fatal
"""
_FADE_TIME = 0.25
_NEAREST, _EARSHOT = 4, 140.0
_OTHERS, _CROWD = 0.5, 0.65
_OTHERS_EVERY = 0.04  # seconds
_MOST_SHOTS = 20
_CUES, _AMBIENCE = 0.3, 0.1


class AudioFrame(NamedTuple):
    frame: Frame
    blueprints: Sequence[Blueprint]
    position: LPoint3
    rotation: LQuaternion
    inside: bool
    place: str
    """The track's theme."""
    volume: float = 1.0


class Mixer:
    def __init__(self) -> None:
        load_prc_file_data("", _CONFIG)
        os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
        self.notices: list[str] = []
        """For the caller to show and clear."""
        self._manager = AudioManager.create_AudioManager()
        self._working = self._manager.is_valid()
        if not self._working:
            self.notices.append("There is no sound device, so the game runs silent.")
        self._manager.set_cache_limit(200)
        names = EFFECTS if self._working else ()
        self._effects = Bank(self._manager, {name: to_wav(effect_clip(name, self.notices)) for name in names})
        self._workshop = Workshop(self._manager, self.notices)
        self._ambience = Loops(self._effects, placed=False)
        self._voices: dict[tuple[int, str, bool], Voice] = {}
        self._shots: list[AudioSound] = []
        self._chance = random.Random(0)
        self._settings, self._fade, self._waited = AudioSettings(), 0.0, _OTHERS_EVERY
        self._last: AudioFrame | None = None

    @property
    def ready(self) -> bool:
        """Whether every vehicle in earshot has its loops."""
        return bool(self._voices) and all(voice.banks for voice in self._voices.values())

    def cue(self, name: str) -> None:
        """A sound of the menus or the referee."""
        self._shoot(name, _CUES * self._settings.master * self._settings.effects)

    def _shoot(self, name: str, volume: float, at: LPoint3 | None = None, spread: float = 0.0) -> None:
        if self._working and volume > 0.002 and len(self._shots) < _MOST_SHOTS + 4 * (not spread):
            sound = self._effects.open(name, at is not None)
            sound.set_volume(volume)
            sound.set_play_rate(1 + self._chance.uniform(-spread, spread))
            if at is not None:
                sound.set_3d_attributes(at.x, at.y, at.z, 0, 0, 0)
            sound.play()
            self._shots.append(sound)

    def update(self, heard: AudioFrame | None, settings: AudioSettings, dt: float) -> None:
        """With nothing to hear, as in a pause, all fades out."""
        if not self._working:
            return
        self._settings = settings
        self._fade = toward(self._fade, heard.volume if heard else 0.0, dt / _FADE_TIME)
        engine, effects = (
            settings.master * self._fade * part for part in (settings.engine, settings.effects)
        )
        if heard:
            self._react(heard, effects, dt)
        self._last, self._waited = heard or self._last, self._waited + dt
        if self._last:
            self._play_voice(self._last, self._last.frame.focus, engine, effects, dt)
        if self._waited >= _OTHERS_EVERY:
            if self._last:
                self._surround(self._last, engine, effects, self._waited)
            self._shots = [sound for sound in self._shots if sound.status() == AudioSound.PLAYING]
            self._manager.update()
            self._waited = 0.0

    def _react(self, heard: AudioFrame, volume: float, dt: float) -> None:
        frame, rotation = heard.frame, heard.rotation
        for event in frame.events:
            mine = event.body == frame.focus
            if mine and (cue := event_cue(event)):
                self.cue(cue)
            elif mine or (event.position - heard.position).length() < _EARSHOT / 3:
                for name, gain in event_shots(event, heard.blueprints[event.body].spec.kind):
                    self._shoot(
                        name, gain * volume * (1 if mine else _OTHERS), None if mine else event.position, 0.08
                    )
        place = PLACES[heard.place]
        if self._chance.random() < dt / place.seconds_between_calls:
            away = rotation.get_right() * self._chance.uniform(-7, 7) + rotation.get_forward() * 3
            self._shoot(self._chance.choice(place.calls), 0.05 * volume, heard.position + away, 0.06)

    def _play_voice(self, heard: AudioFrame, body: int, engine: float, effects: float, dt: float) -> Voice:
        frame, blueprint = heard.frame, heard.blueprints[body]
        reading, placed = frame.readings[body], body != frame.focus
        if (key := (body, blueprint.id, placed)) not in self._voices:
            self._voices[key] = Voice(self._workshop, self._effects, placed)
        voice, inside = self._voices[key], heard.inside and frame.seat is not None
        for name, level in voice.play(blueprint, reading, inside, (engine, effects), dt):
            self._shoot(name, level * engine, reading.position if placed else None, 0.1)
        return voice

    def _surround(self, heard: AudioFrame, engine: float, effects: float, dt: float) -> None:
        """The place and the other vehicles. The listener moves with them, or their distance would flutter."""
        frame, rotation = heard.frame, heard.rotation
        velocity = frame.readings[frame.focus].velocity
        self._manager.audio_3d_set_listener_attributes(
            *heard.position, *velocity, *rotation.get_forward(), *rotation.get_up()
        )
        self._ambience.play({f"place_{heard.place}": (_AMBIENCE, 1.0)}, effects, dt)
        others = sorted(
            ((reading.position - heard.position).length(), reading.body)
            for reading in frame.readings
            if reading.present and reading.occupied and reading.body != frame.focus
        )
        # The first that is left out is the edge of earshot, so that voices come and go on silence.
        edge = min([_EARSHOT, *(distance for distance, _ in others[_NEAREST:])])
        gains = {body: _OTHERS * min(3 * (1 - away / edge), 1.0) for away, body in others if away < edge}
        # A pack close by shares out one loudness, or it would clip.
        crowd = sum(
            gains.get(body, 0) * FULL_VOLUME_DISTANCE / max(away, FULL_VOLUME_DISTANCE)
            for away, body in others
        )
        share = min(_CROWD / max(crowd, 1e-6), 1.0)
        singing = [
            self._play_voice(heard, body, engine * gain * share, effects * gain * share, dt)
            for body, gain in gains.items()
        ]
        singing.append(self._voices[frame.focus, heard.blueprints[frame.focus].id, False])
        for key, voice in list(self._voices.items()):
            if voice not in singing:
                voice.hush(dt)
                if voice.silent:
                    del self._voices[key]
        self._workshop.tidy(self._voices.values())

    def close(self) -> None:
        for voice in self._voices.values():
            voice.stop()
        self._ambience.stop()
        self._manager.stop_all_sounds()
        self._workshop.close()
        self._effects.close()
