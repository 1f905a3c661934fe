"""A rival's portrait, call sign and line, with the score between you."""

from game.language import _
from game.profile.rivals.speech import STREAK, Speech
from game.ui.gui import Gui
from game.ui.rivals.portraits import draw_portrait
from game.ui.style import MUTED, SOLID, Colour, paint_colour
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.fonts import text_width, wrapped

_LETTERS_A_SECOND = 90
_SIZES = 21, 19, 17, 16, 15, 14, 13, 12, 11
_EDGE, _LEADING = 8, 1.3


def score_text(speech: Speech, with_streak: bool = True) -> str:
    score = speech.score
    if not score.wins + score.losses:
        return _("First meeting")
    fields = {"wins": score.wins, "losses": score.losses, "count": abs(score.streak)}
    if abs(score.streak) < STREAK or not with_streak:
        return _("You won {wins}, lost {losses}").format(**fields)
    if score.streak > 0:
        return _("You won {wins} ({count} in a row), lost {losses}").format(**fields)
    return _("You won {wins}, lost {losses} ({count} in a row)").format(**fields)


def _pale(colour: Colour) -> Colour:
    """Red and violet are too dark to read as they are."""
    red, green, blue = (0.3 + 0.7 * part for part in colour[:3])
    return red, green, blue, 1.0


class SpeechCard:
    """It takes no key and holds nothing up: whatever leaves its screen skips it."""

    def __init__(self, gui: Gui, speech: Speech | None) -> None:
        self._gui, self.speech, self._age = gui, speech, 0.0

    @property
    def is_shown(self) -> bool:
        return self.speech is not None

    def skip(self) -> None:
        self.speech = None

    def draw(self, box: Box, dt: float) -> None:
        """In a box from 340 by 96 up."""
        if self.speech is None:
            return
        # A screen that idles draws with no time passing, and must not be left with half a line.
        self._age += (dt or 1.0) if self._gui.motion else 60.0
        canvas, rival = self._gui.canvas, self.speech.rival
        side = min(box.height - 2 * _EDGE, 0.3 * box.width)
        left, name_size = box.x + side + _EDGE + 14, 22 if box.height >= 120 else 18
        words = Box(left, box.y + name_size + 18, box.right - 14 - left, box.height - name_size - 18 - _EDGE)
        canvas.box(box, SOLID, 14)
        draw_portrait(canvas, Box(box.x + _EDGE, box.y, side, box.height), rival)
        y = box.y + _EDGE + 0.65 * name_size
        canvas.text(rival.name, left, y, name_size, _pale(paint_colour(rival.paint)), heavy=True)
        room, score = words.width - text_width(rival.name, name_size, True) - 12, score_text(self.speech)
        score = score if text_width(score, 14) <= room else score_text(self.speech, with_streak=False)
        canvas.text(score, words.right, y + 1, 14, MUTED, RIGHT, room=room)
        self._draw_line(_(self.speech.line), words)

    def _draw_line(self, line: str, box: Box) -> None:
        """As large as fits. It is wrapped whole, so that no word jumps while it is typed out."""
        fitting = (
            size for size in _SIZES if len(wrapped(line, size, box.width)) * _LEADING * size <= box.height
        )
        size, left = next(fitting, _SIZES[-1]), int(self._age * _LETTERS_A_SECOND)
        for number, part in enumerate(wrapped(line, size, box.width)):
            self._gui.canvas.text(part[: max(left, 0)], box.x, box.y + (number + 0.5) * _LEADING * size, size)
            left -= len(part)
