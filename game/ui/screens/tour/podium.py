"""The end of a cup: the first three on their steps, and what the player has earned."""

from functools import partial

from game.profile.medals import MEDALS
from game.profile.tour.cups import Cup
from game.profile.tour.progress import PODIUM, Tour
from game.race.cast import CAST
from game.race.checks.gear_chart import ordinal
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.tour.cup import describe, reward_lines
from game.ui.style import ACCENT, INK, MEDAL_COLOURS, PAPER, SOLID, paint_colour
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.celebration import arrival, draw_confetti, draw_trophy_medal
from game.ui.widgets.menu import MenuScreen, Row
from game.ui.widgets.table import draw_line

_STEPS = ((0, 190), (-1, 140), (1, 100))
"""Each place's side and height."""
_BETWEEN = 0.5  # s from one step's rise to the next


class Podium(MenuScreen):
    width = 340

    def __init__(self, gui: Gui, navigation: Navigation, tour: Tour, cup: Cup) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._tour, self._cup, self._age = navigation, tour, cup, 0.0
        place = tour.place(cup) or PODIUM + 1
        self.heading = "Cup won" if place == 1 else f"{ordinal(place)} place"
        gui.sounds.sting("win" if place == 1 else "medal" if place <= PODIUM else "loss")

    def rows(self) -> list[Row]:
        tour, cup, navigation = self._tour, self._cup, self._navigation
        rows = [Row("Back to the cup", partial(navigation.open_cup, cup)), Row("Main menu", self.back)]
        if not tour.is_passed(cup):
            event = tour.next_in(cup)
            about = f"The podium opens the next cup. Your best result counts, so try {event.name} again."
            return [Row("Try again", partial(navigation.start_tour_event, event), about=about), *rows]
        if coming := tour.next_event():
            return [
                Row(coming.cup.name, partial(navigation.start_tour_event, coming), about=describe(coming)),
                *rows,
            ]
        return rows

    def decorate(self, side: Box, dt: float) -> None:
        canvas, tour, cup = self.gui.canvas, self._tour, self._cup
        self._age += dt
        middle, floor, width = side.x + side.width / 2, 520, min(side.width / 3, 170)
        canvas.text(cup.name, middle, 76, 40, PAPER, CENTRE, True, 0.8)
        for place, ((name, points), (offset, height)) in enumerate(
            zip(tour.standings(cup), _STEPS, strict=False)
        ):
            age, medal = self._age - _BETWEEN * (PODIUM - 1 - place), MEDALS[-1 - place]
            if age <= 0:
                continue
            x, top = middle + offset * width, floor - height * min(arrival(age), 1.1)
            canvas.box(Box(x - width / 2 + 3, top, width - 6, floor - top), MEDAL_COLOURS[medal], 8)
            canvas.box(
                Box(x - width / 2 + 3, top, width - 6, 12),
                paint_colour(CAST[name.lower()].paint) if name else ACCENT,
                5,
            )
            canvas.text(name or "You", x, top + 38, 24, INK, CENTRE, heavy=True)
            canvas.text(f"{points} points", x, top + 68, 17, INK, CENTRE)
            draw_trophy_medal(canvas, x, top - (64 if name else 84), medal, 32 if name else 46, age)
        if rewards := reward_lines(tour, cup):
            box = Box(middle - 1.5 * width, floor + 14, 3 * width, 16 + 30 * len(rewards))
            canvas.box(box, SOLID, 14)
            for at, line in enumerate(rewards):
                draw_line(canvas, box, box.y + 23 + 30 * at, line)
        if tour.is_passed(cup):
            draw_confetti(canvas, self._age - 2 * _BETWEEN)
