"""The HUD has no panels. A dark outline makes its words and bars read on snow and at night."""

from game.ui.style import GOOD, INK, PAPER, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, LEFT, Box, Canvas
from game.ui.widgets.fonts import LINE_HEIGHT, squeezed, squeezed_lines, wrapped

OUTLINE = 4.0
"""A halo so strong that it is solid."""
WARM: Colour = (1.0, 0.65, 0.38, 1.0)
"""The accent, for letters. The accent itself is no lighter than a sunlit road."""
RIM: Colour = faded(INK, 0.62)
"""Round a bar or an arc."""
_THINLY_OUTLINED = 21
"""An outline is as thin as its letters are small, so under this size they have a shadow too."""
_NEWS_LASTS, _NEWS_FADES = 6.5, 0.5  # s


def write(
    canvas: Canvas,
    words: str,
    x: float,
    y: float,
    size: float,
    colour: Colour = PAPER,
    align: float = LEFT,
    room: float | None = None,
    even: bool = False,
) -> None:
    if room is not None:
        words, size = squeezed(words, size, room, True)
    if size < _THINLY_OUTLINED:
        shadow = faded(INK, 0.8 * colour[3] ** 2)
        canvas.add_text(shapes.text(words, x + 0.4, y + 1.3, size, shadow, align, True, OUTLINE, even))
    canvas.text(words, x, y, size, colour, align, True, OUTLINE, even)


def write_centred(canvas: Canvas, words: str, box: Box, size: float, colour: Colour = PAPER) -> float:
    """Sentences, on as many lines as they take. Returns where they end."""
    # Lines are broken for the regular face, which is narrower.
    lines, size = squeezed_lines(words, size, 0.88 * box.width, box.height) if words else ((), size)
    if len(lines) > 1 and not lines[-1].endswith("…"):
        # Evenly long, so that the last is not a lone word.
        narrower = (wrapped(words, size, 0.88 * box.width * tenths / 10) for tenths in range(6, 11))
        lines = next((each for each in narrower if len(each) <= len(lines)), lines)
    for at, line in enumerate(lines):
        y = box.y + (at + 0.5) * LINE_HEIGHT * size
        write(canvas, line, box.centre_x, y, size, colour, CENTRE, box.width)
    return box.y + len(lines) * LINE_HEIGHT * size


def gauge(canvas: Canvas, box: Box, share: float, colour: Colour) -> None:
    """Filled from the left, by a share from 0 to 1."""
    canvas.box(box.inset(-1.5), RIM)
    canvas.bar(box, share, colour)


def draw_tick(canvas: Canvas, x: float, y: float) -> None:
    for colour, width in ((INK, 6), (GOOD, 3)):
        canvas.line((x - 6, y), (x - 2, y + 5), colour, width)
        canvas.line((x - 2, y + 5), (x + 7, y - 6), colour, width)


class News:
    """For what matters only for a few seconds after it has changed."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[object, float]] = {}

    def opacity(self, topic: str, state: object, now: float) -> float:
        before, since = self._known.get(topic, (state, now))
        since = min(since, now) if before == state else now
        self._known[topic] = state, since
        return max(min((since + _NEWS_LASTS - now) / _NEWS_FADES, 1.0), 0.0)
