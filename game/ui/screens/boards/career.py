"""The player's career in figures."""

from game.config.blueprint import load_shipped, shipped_vehicles
from game.config.catalogue import catalogue
from game.config.prizes import Prize, prizes
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.language import _, amount, ngettext, number
from game.profile.career import Career
from game.profile.medals import MEDALS
from game.profile.proven import with_what_is_proven
from game.profile.records import Records
from game.profile.rivals.scores import Scores
from game.profile.roaming.discoveries import island_count
from game.profile.streak import days_driven
from game.profile.tour.belongings import Belongings
from game.race.cast import CAST
from game.race.modes import MODES
from game.track.loading import Plan
from game.ui.gui import Gui
from game.ui.rivals.portraits import draw_face
from game.ui.screens.boards.rows import shown_name
from game.ui.screens.events.road_card import draw_picture
from game.ui.screens.player_name import name_row
from game.ui.style import ACCENT, FAINT, GOOD, MUTED, PAPER, SPEED_UNITS, YELLOW
from game.ui.widgets.awards import draw_medal
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.focus import TILE, cells
from game.ui.widgets.fonts import fitted, text_width
from game.ui.widgets.page import PageScreen
from game.ui.workshop.thumbnails import stock_thumbnail

_MILE = 1609.344  # m


def _favourite_road(seconds: dict[str, float]) -> Plan | None:
    for name in sorted(seconds.keys() & catalogue("track").keys(), key=seconds.__getitem__, reverse=True):
        try:
            return Plan(name)
        except InputError:
            continue
    return None


def _duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    words = _("{hours} h {minutes} min") if hours else _("{minutes} min")
    return words.format(hours=hours, minutes=minutes)


class CareerScreen(PageScreen):
    def __init__(self, gui: Gui, stack: SettingsStack, records: Records, career: Career) -> None:
        super().__init__(gui)
        self.heading, self._stack, tour = _("Career"), stack, gui.load_tour()
        self.totals = totals = with_what_is_proven(career.totals(), records, tour)
        self._road = _favourite_road(totals.roads)
        driven = totals.vehicles.keys() & shipped_vehicles().keys()
        name = max(sorted(driven), key=totals.vehicles.__getitem__, default=None)
        self._vehicle = load_shipped(name) if name else None
        # The Tour's trials and drift runs are among the records, and its other events are not.
        raced = (
            each for cup in tour.cups for each in cup.events if MODES[each.spec.mode].medals_by == "place"
        )
        self.medals = [*records.medals().values(), *(best.medal for best in map(tour.best, raced) if best)]
        self._days = len(days_driven(records))
        won, cups = Belongings(tour).won, [cup for cup in tour.cups if cup.is_shipped]
        locked = [each for each in prizes() if each not in won]
        parts, vehicles = [each for each in prizes() if each.kind != "vehicle"], shipped_vehicles()
        self.counts = {
            _("Cups won"): (sum(tour.best_place(cup) == 1 for cup in cups), len(cups)),
            _("Podiums"): (tour.podiums, len(cups)),
            _("Goals met"): (sum(map(tour.goals_met, cups)), sum(len(cup.events) for cup in cups)),
            _("Vehicles"): (sum(Prize("vehicle", each) not in locked for each in vehicles), len(vehicles)),
            _("Parts, paints and layers"): (sum(each in won for each in parts), len(parts)),
            _("Found on the Island"): island_count(),
        }
        scores = Scores(gui.toasts.pending)
        self._scores = [(rival, scores.against(rival)) for rival in CAST.values()]

    def figures(self) -> list[tuple[str, str, str]]:
        """Each is a label, a figure, and a line under it."""
        units, sums, bests = self._stack.settings.player.units, self.totals.sums, self.totals.bests
        (speed_unit, factor), metres = SPEED_UNITS[units], sums.get("metres", 0)
        distance = amount(metres / _MILE, "mi", 1) if units == "mph" else amount(metres / 1000, "km", 1)
        finishes, top_speed = (
            round(sums.get("finishes", 0)),
            amount(factor * bests.get("speed", 0), speed_unit),
        )
        days = ngettext("{count} daily road", "{count} daily roads", self._days)
        runs = ngettext("{count} run finished", "{count} runs finished", finishes)
        longest = _("The longest: {distance}").format(distance=amount(bests.get("drift", 0), "m"))
        return [
            (_("Distance"), distance, _("Top speed {speed}").format(speed=top_speed)),
            (_("Time on the move"), _duration(sums.get("seconds", 0)), days.format(count=number(self._days))),
            (_("Drifts"), number(sums.get("drifts", 0)), longest),
            (_("Wins"), number(sums.get("wins", 0)), runs.format(count=number(finishes))),
        ]

    def fill(self, box: Box, dt: float) -> None:
        canvas, name = self.gui.canvas, name_row(self.gui, self._stack)
        button = Box(box.right - 250, 39, 250, 38)
        if self.focus.button("name", button, shown_name(name.value), "driver", name.about) and name.act:
            name.act()
        for tile, (label, figure, line) in zip(
            cells(box._replace(height=116), 4, gap=12), self.figures(), strict=True
        ):
            canvas.box(tile, TILE, 12)
            room = tile.width - 32
            size = min(38, int(room / text_width(figure, 1, True)))
            canvas.text(label, tile.x + 16, tile.y + 22, 15, ACCENT, room=room)
            canvas.text(figure, tile.x + 16, tile.y + 58, size, heavy=True)
            canvas.text(line, tile.x + 16, tile.y + 95, 14, MUTED, room=room)
        first, second, road, vehicle = cells(Box(box.x, box.y + 128, box.width, 272), 4, gap=12)
        self._draw_counts(first._replace(width=second.right - first.x))
        height = first.height - 76
        self._draw_favourites(road._replace(height=height), vehicle._replace(height=height))
        self._draw_medals(Box(road.x, first.bottom - 64, vehicle.right - road.x, 64))
        self._draw_rivals(Box(box.x, first.bottom + 12, box.width, box.bottom - first.bottom - 12))

    def _draw_counts(self, box: Box) -> None:
        canvas, step = self.gui.canvas, (box.height - 20) / len(self.counts)
        canvas.box(box, TILE, 12)
        for at, (label, (count, most)) in enumerate(self.counts.items()):
            y = box.y + 24 + step * at
            canvas.text(label, box.x + 16, y, 16, room=box.width - 140)
            canvas.text(
                _("{count} of {most}").format(count=count, most=most), box.right - 16, y, 16, align=RIGHT
            )
            canvas.bar(Box(box.x + 16, y + 14, box.width - 32, 5), count / max(most, 1), YELLOW)

    def _draw_favourites(self, road: Box, vehicle: Box) -> None:
        canvas = self.gui.canvas
        names = self._road and self._road.title, self._vehicle and self._vehicle.spec.name
        pictures = []
        for box, label, name in zip(
            (road, vehicle), (_("Favourite road"), _("Favourite vehicle")), names, strict=True
        ):
            canvas.box(box, TILE, 12)
            height = min((box.width - 16) * 9 / 16, box.height - 62)
            pictures.append(Box(box.centre_x - height * 8 / 9, box.y + 8, height * 16 / 9, height))
            if not name:
                canvas.text("?", box.centre_x, pictures[-1].centre_y, 48, FAINT, CENTRE, heavy=True)
            canvas.text(label, box.centre_x, box.bottom - 40, 14, ACCENT, CENTRE, room=box.width - 16)
            words = fitted(name or _("None yet"), 18, box.width - 16, True)
            canvas.text(words, box.centre_x, box.bottom - 18, 18, align=CENTRE, heavy=True)
        if self._road:
            draw_picture(canvas, pictures[0], self._road, "main")
        if thumbnail := self._vehicle and stock_thumbnail(self._vehicle.id):
            canvas.picture(pictures[1], thumbnail)

    def _draw_medals(self, box: Box) -> None:
        canvas = self.gui.canvas
        canvas.box(box, TILE, 12)
        label, *places = cells(box, 5)
        canvas.text(_("Medals"), label.x + 16, box.centre_y, 15, ACCENT, room=label.width - 8)
        for medal, place in zip(MEDALS[1:], places, strict=True):
            draw_medal(canvas, place.x + 20, box.centre_y, medal)
            canvas.text(str(self.medals.count(medal)), place.x + 44, box.centre_y, 22, heavy=True)

    def _draw_rivals(self, box: Box) -> None:
        canvas = self.gui.canvas
        canvas.box(box, TILE, 12)
        canvas.text(_("Your wins and losses against each rival"), box.x + 16, box.y + 20, 15, ACCENT)
        for (rival, score), place in zip(
            self._scores, cells(box.inset(6), len(self._scores), gap=0), strict=True
        ):
            x, has_met = place.centre_x, bool(score.wins or score.losses)
            draw_face(canvas, x, box.y + 62, 25, rival)
            size = min(14, int((place.width - 2) / text_width(rival.name, 1)))
            canvas.text(rival.name, x, box.y + 101, size, MUTED, CENTRE)
            colour = GOOD if score.wins > score.losses else PAPER if has_met else MUTED
            canvas.text(f"{score.wins} – {score.losses}", x, box.y + 122, 17, colour, CENTRE, heavy=has_met)
