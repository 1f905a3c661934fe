"""A cup's standings as they change: the points run up, and then the names slide to their new places."""

from collections.abc import Sequence

from game.language import _
from game.physics.scalars import lerp
from game.ui.ceremony.pages import LINE
from game.ui.style import ACCENT, GOOD, MUTED, PAPER
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.table import TableLine, draw_line
from game.view.smoothing import smooth

Standings = Sequence[tuple[str, int]]
"""Names and points, the leader first. The player has no name."""
_COUNTS_AT, _SLIDES_AT, _EACH_TAKES = 0.4, 1.2, 0.7  # s


def draw_standings(canvas: Canvas, box: Box, before: Standings, after: Standings, age: float) -> bool:
    """Returns whether the points are running."""
    counted, slid = (smooth((age - start) / _EACH_TAKES) for start in (_COUNTS_AT, _SLIDES_AT))
    # Before a cup's first event the order means nothing.
    were = {name: (at, points) for at, (name, points) in enumerate(before) if before[0][1]}
    for at, (name, points) in enumerate(after):
        was_at, had = were.get(name, (at, 0))
        y, place = box.y + LINE * (lerp(was_at, at, slid) + 0.5), at if slid > 0.5 else was_at
        total, change = str(round(lerp(had, points, counted))), f"{points - had:+}" * (points != had)
        line = TableLine(name or _("You"), total, place + 1, colour=PAPER if name else ACCENT, middle=change)
        draw_line(canvas, box, y, line)
        if slid and was_at != at:
            x, way = box.right - 104, 1 if at < was_at else -1
            for side in (-6, 6):
                canvas.line((x + side, y + 3 * way), (x, y - 3 * way), GOOD if way > 0 else MUTED, 2.5)
    return 0 < counted < 1 and before != after
