"""Writes out the sounds that carry news, each with an arrow to where it comes from.

They are made from the frame, and not by the mixer, so they show with the sound off too.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from panda3d.core import LPoint3, LQuaternion

from game.audio.hazards import in_earshot
from game.language import _
from game.physics.boost import STAGES
from game.physics.reading import Event
from game.race.frame import Frame
from game.track.hazards import Crossing, Vent
from game.ui.style import PANEL, PAPER, faded
from game.ui.widgets.canvas import CENTRE, LEFT, RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width

_LASTS, _LINGERS, _FADE = 1.6, 0.7, 0.25  # s
_CLOSE, _ALONGSIDE, _HORN_WITHIN, _VENT_WITHIN = 14.0, 3.5, 45.0, 60.0  # m
_MOVING = 3.0  # m/s
_MOST, _SIZE, _LINE = 4, 16, 30


class Sound(NamedTuple):
    kind: str
    """A newer sound of the same kind takes the older one's place."""
    words: str
    position: LPoint3 | None = None


@dataclass
class _Caption:
    sound: Sound
    seconds_left: float


def _own_sound(event: Event) -> Sound | None:
    count = round(event.strength)
    match event.kind:
        case "countdown":
            words = _("Starting in {count}").format(count=count) if count else _("Start signal")
            return Sound("count", words)
        case "charge" if count:
            return Sound("boost", _("Boost ready: {stage} of {stages}").format(stage=count, stages=STAGES))
        case "charge":
            return Sound("boost", _("Boost lost"))
        case "boost":
            return Sound("boost", _("Boost fires"))
        case "checkpoint":
            return Sound("checkpoint", _("Checkpoint passed"))
    return None


def _events(frame: Frame) -> Iterator[Sound]:
    here = frame.readings[frame.focus].position
    for event in frame.events:
        if event.body == frame.focus:
            yield from filter(None, [_own_sound(event)])
        elif event.kind == "signal" and (event.position - here).length() < _HORN_WITHIN:
            yield Sound("horn", _("A horn sounds"), event.position)


def _hazards(frame: Frame, hazards: Sequence[Crossing | Vent]) -> Iterator[Sound]:
    """The loudest come last, and so are the ones that stay."""
    here = frame.readings[frame.focus].position
    words = {
        "crossing_bell": ("bell", _("Crossing bell rings")),
        "train": ("train", _("Train rumbles")),
        "train_horn": ("train", _("Train horn")),
        "steam_hiss": ("hiss", _("Vent about to blow")),
        "steam_roar": ("roar", _("Vent blows")),
    }
    for level, _fade, source in sorted(in_earshot(hazards, frame.time, here), key=lambda each: each[0]):
        (name,), position = source.layers, LPoint3(*source.position)
        if level and (not name.startswith("steam") or (position - here).length() < _VENT_WITHIN):
            yield Sound(*words[name], position)


def _rivals(frame: Frame) -> Iterator[Sound]:
    """The nearest of those that the player cannot see ahead."""
    own, close = frame.readings[frame.focus], []
    heading = own.velocity / own.speed if own.speed > _MOVING else own.rotation.get_forward()
    for other in frame.readings:
        if other is not own and other.present and other.occupied and other.speed > _MOVING:
            way = other.position - own.position
            if way.length() < _CLOSE and (lead := way.dot(heading)) < _ALONGSIDE:
                close.append((way.length(), lead, other.body))
    if close:
        _distance, lead, body = min(close)
        words = _("Rival close behind") if lead < -_ALONGSIDE else _("Rival alongside")
        yield Sound("rival", words, frame.readings[body].position)


class SoundCaptions:
    def __init__(self) -> None:
        self._captions: dict[str, _Caption] = {}
        self._here = LPoint3()

    @property
    def sounds(self) -> list[Sound]:
        return [each.sound for each in self._captions.values()][:_MOST]

    def add(self, sound: Sound, seconds: float = _LASTS) -> None:
        self._captions[sound.kind] = _Caption(sound, seconds)

    def clear(self) -> None:
        self._captions.clear()

    def listen(self, frame: Frame, hazards: Sequence[Crossing | Vent], dt: float) -> None:
        self._here = frame.readings[frame.focus].position
        for caption in self._captions.values():
            caption.seconds_left -= dt
        self._captions = {kind: each for kind, each in self._captions.items() if each.seconds_left > 0}
        for sound in (*(_hazards(frame, hazards) if hazards else ()), *_rivals(frame)):
            self.add(sound, _LINGERS)
        for sound in _events(frame):
            self.add(sound)

    def bearing(self, sound: Sound, camera: LQuaternion) -> int | None:
        """In eighths of a turn, clockwise from where the camera looks."""
        if sound.position is None:
            return None
        way = camera.conjugate().xform(sound.position - self._here)
        return round(math.atan2(way.x, way.y) / math.tau * 8) % 8

    def draw(self, canvas: Canvas, camera: LQuaternion, edge: float, left: float, right: float) -> list[Box]:
        """What comes from the right stands on the right, and all else on the left, above these heights."""
        bottoms, boxes = {LEFT: left, RIGHT: right}, []
        for sound in self.sounds:
            bearing = self.bearing(sound, camera)
            side = RIGHT if bearing in (1, 2, 3) else LEFT
            width = min(text_width(sound.words, _SIZE), canvas.width / 3) + 20 + 22 * (bearing is not None)
            bottoms[side] -= _LINE
            x = round(edge + side * (canvas.width - 2 * edge - width))
            boxes.append(box := Box(x, bottoms[side] + 4, width, _LINE - 4))
            _draw_caption(canvas, sound.words, bearing, box, self._captions[sound.kind].seconds_left / _FADE)
        return boxes


def _draw_caption(canvas: Canvas, words: str, bearing: int | None, box: Box, alpha: float) -> None:
    colour, y, indent = faded(PAPER, alpha), box.centre_y, 22 * (bearing is not None)
    canvas.box(box, faded(PANEL, alpha), 13)
    canvas.text(words, box.centre_x + indent / 2, y, _SIZE, colour, CENTRE, room=box.width - indent - 18)
    if bearing is not None:

        def point(eighths: float) -> tuple[float, float]:
            angle = (bearing + eighths) * math.tau / 8
            return box.x + 18 + 7 * math.sin(angle), y - 7 * math.cos(angle)

        for end in (-2, 2, 4):
            canvas.line(point(0), point(end), colour, 2.2)
