"""Lists of keys, and the card that shows a vehicle's until the player has used them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.config.vehicles.kinds import Kind
from game.input.inputs import Inputs
from game.language import _, translatable
from game.physics.reading import Reading
from game.ui.hud.lettering import OUTLINE, draw_tick, write
from game.ui.style import GOOD, PAPER
from game.ui.widgets.canvas import CENTRE, LEFT, RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.prompts import Prompt

_TICKED_FOR, _GIVES_UP_AFTER = 1.2, 30.0  # s, the second of them on the move
_SLIDING = 20.0  # degrees
_LINE, _SIZE, _KEY_SIZE, _WIDEST = 27, 15, 18, 400


class KeyLine(NamedTuple):
    actions: tuple[str, ...]
    words: str
    """In English."""


# Translators: The key is the throttle's: the player lets go of it for a moment.
_DRIFT = KeyLine(("accelerate",), translatable("Drift: steer, lift off, press again"))
_HANDBRAKE = KeyLine(("handbrake",), translatable("Handbrake"))
_DRIVE, _SIDESTEP = ("accelerate", "brake"), ("strafe_left", "strafe_right")


def driving_keys(kind: Kind, may_get_out: bool) -> list[KeyLine]:
    lines = [
        KeyLine(_DRIVE, translatable("Drive, brake") if kind.has_wheels else translatable("Forward, back")),
        KeyLine(("left", "right"), translatable("Steer")),
    ]
    if kind.has_wheels:
        lines += [_DRIFT, _HANDBRAKE]
    elif kind.floats:
        carve = KeyLine(("handbrake",), translatable("Hold in a turn: carve"))
        lines += [KeyLine(_SIDESTEP, translatable("Step sideways")), carve]
    elif kind.is_vehicle:
        jump = KeyLine(("handbrake",), translatable("Jump late: boost"))
        lines += [KeyLine(_SIDESTEP, translatable("Step sideways, or bound")), jump]
    else:
        jump = KeyLine(("handbrake",), translatable("Jump"))
        lines += [KeyLine(_SIDESTEP, translatable("Step sideways")), jump]
    if may_get_out:
        words = translatable("Get out") if kind.is_vehicle else translatable("Get in")
        lines.append(KeyLine(("interact",), words))
    return lines


def taught_keys(kind: Kind, may_get_out: bool) -> list[KeyLine]:
    """A car drifts as the first drive teaches it, by a lift."""
    return [line for line in driving_keys(kind, may_get_out) if line != _HANDBRAKE]


class KeyCard:
    def __init__(self, inputs: Inputs, used: set[tuple[str, str]], is_quiet: bool = False) -> None:
        """`used` holds kinds and lines, and outlasts the run. In a lesson it `is_quiet`, and only notes."""
        self._inputs, self._used, self._is_quiet = inputs, used, is_quiet
        self._ticked: dict[tuple[str, str], float] = {}
        self._driven_for = defaultdict[str, float](float)

    def lines(self, kind: Kind, reading: Reading, may_get_out: bool, dt: float) -> list[Prompt]:
        """Keys and their words. A line that has been used loses its key, and soon goes."""
        inputs, shown = self._inputs, []
        self._driven_for[kind.id] += dt * (reading.speed > 2)
        for line in taught_keys(kind, may_get_out):
            key = kind.id, line.words
            if key not in self._used and self._is_in_use(line, reading):
                self._used.add(key)
                self._ticked[key] = _TICKED_FOR
            if key not in self._used:
                shown.append(line)
            elif (left := self._ticked.pop(key, 0.0) - dt) > 0:
                self._ticked[key] = left
                shown.append(line._replace(actions=()))
        if self._is_quiet or not shown or self._driven_for[kind.id] > _GIVES_UP_AFTER:
            return []
        prompts = [(inputs.labels(*each.actions), _(each.words)) for each in shown]
        return [*prompts, (inputs.label("pause"), _("Menu and controls"))]

    def _is_in_use(self, line: KeyLine, reading: Reading) -> bool:
        if line == _DRIFT:
            return reading.state == "drift" and abs(reading.slip) >= _SLIDING
        return any(self._inputs.amount(each) > 0.5 or self._inputs.tapped(each) for each in line.actions)


def _key_column(prompts: Sequence[Prompt]) -> float:
    return max(20, *(text_width(key, _KEY_SIZE) for key, _words in prompts)) + 9


def keys_box(prompts: Sequence[Prompt], x: float, y: float, align: float = LEFT) -> Box:
    words = max(text_width(words, _SIZE, True) for _key, words in prompts)
    width = _key_column(prompts) + min(words, _WIDEST)
    return Box(x - align * width, y, width, _LINE * len(prompts))


def draw_keys(canvas: Canvas, prompts: Sequence[Prompt], x: float, y: float, align: float = LEFT) -> None:
    """One line for each key and what it does, from `y` down. One with no key is ticked off."""
    box, column = keys_box(prompts, x, y, align), _key_column(prompts)
    # The keys stand toward the picture's edge.
    side, words_at = (RIGHT, box.right - column) if align == RIGHT else (LEFT, box.x + column)
    key_at = box.right - (column - 9) / 2 if align == RIGHT else box.x + (column - 9) / 2
    for at, (key, words) in enumerate(prompts):
        middle = y + _LINE * (at + 0.5)
        if key:
            canvas.text(key, key_at, middle, _KEY_SIZE, PAPER, CENTRE, halo=OUTLINE)
        else:
            draw_tick(canvas, key_at, middle)
        write(canvas, words, words_at, middle, _SIZE, PAPER if key else GOOD, side, _WIDEST)


def draw_prompt(canvas: Canvas, prompt: Prompt, y: float) -> None:
    """One key that would help now, in the middle."""
    write(canvas, "  ".join(prompt), canvas.width / 2, y, 19, PAPER, CENTRE, canvas.width - 320)
