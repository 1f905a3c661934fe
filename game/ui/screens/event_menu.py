"""The choice of mode, track and vehicle."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TypeVar, get_args

from panda3d.core import SamplerState, Texture

from game.config.blueprint import Blueprint, load_vehicle
from game.config.catalogue import catalogue
from game.config.vehicle import Paint
from game.config.weather import TIMES, WEATHERS
from game.files.errors import InputError
from game.files.paths import MODELS, panda_path
from game.files.storage import stamp
from game.profile import inventory
from game.profile.event_key import event_id, has_medals
from game.profile.medals import MEDALS, has_targets, known_targets
from game.race.entrants import LEVELS
from game.race.modes import MODES, modes_of
from game.race.setup import MAX_OPPONENTS, Setup, usual_laps, usual_opponents
from game.track.loading import Plan
from game.ui.choice import STOCK, Choice
from game.ui.hud.minimap import Minimap
from game.ui.navigation import Navigation
from game.ui.shell import Shell
from game.ui.style import MUTED, SOLID, result_text, words
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.menu import MenuScreen, Row, chooser, draw_medal
from game.ui.wording import OWN_COURSES, RACE_MEDALS, TUNED_RUNS
from game.view.models import load_model

T = TypeVar("T")
_MODE_ORDER = sorted(MODES, key=lambda mode: (not MODES[mode].timed, not MODES[mode].scored))
"""The drift run first, and free roam last."""


@cache
def _picture(path: Path) -> Texture | None:
    texture = Texture()
    texture.minfilter, texture.wrap_u, texture.wrap_v = (
        SamplerState.FT_linear,
        SamplerState.WM_clamp,
        SamplerState.WM_clamp,
    )
    return texture if path.is_file() and texture.read(panda_path(path)) else None


class EventMenu(MenuScreen):
    heading, width, row_height, text_size = "Events", 420, 42, 19

    def __init__(self, shell: Shell, choice: Choice, navigation: Navigation) -> None:
        super().__init__(shell, pauses=False)
        self._choice, self._navigation, self._stamps = choice, navigation, list[object]()
        self._vehicle_before, self._chosen = shell.settings.player.vehicle, dict[str, object]()
        self.watch_files()

    def watch_files(self) -> None:
        stamps: list[object] = [
            (path, stamp(path)) for path in (*catalogue("track").values(), *catalogue("vehicle").values())
        ]
        if stamps != self._stamps:
            self._stamps, self._plans, self._vehicles = stamps, inventory.plans(), inventory.vehicles()
            self._refresh()

    def _offered(self) -> tuple[list[str], list[str]]:
        """Tracks and vehicles for the mode. Broken ones are listed, to show their errors."""
        mode = self._choice.mode
        tracks = [
            name
            for name, each in self._plans.items()
            if not isinstance(each, Plan) or mode in modes_of(set(each.routes))
        ]
        tracks.sort(key=lambda name: not self._has_own_course(name))
        kinds = MODES[mode].kinds
        vehicles = [
            name
            for name, each in self._vehicles.items()
            if not isinstance(each, Blueprint) or each.spec.kind in kinds
        ]
        return tracks or list(self._plans), vehicles or list(self._vehicles)

    def _has_own_course(self, track: str) -> bool:
        """For the kind of the chosen vehicle."""
        plan, vehicle = self._plans[track], self._vehicles.get(self.shell.settings.player.vehicle.lower())
        route = vehicle.spec.traits.route if isinstance(vehicle, Blueprint) else "main"
        return route == "main" or (isinstance(plan, Plan) and route in plan.routes)

    def _refresh(self) -> None:
        shell, choice, (tracks, vehicles) = self.shell, self._choice, self._offered()
        choice.track = choice.track if choice.track in tracks else tracks[0]
        if shell.settings.player.vehicle.lower() not in vehicles:
            shell.stack.change("player.vehicle", vehicles[0])
        self._tunes = list(choice.tunes(shell, shell.settings.player.vehicle.lower()))
        self._setup: Setup | None = None
        self._problem, plan = "", self._plans[choice.track]
        try:
            if isinstance(plan, InputError):
                raise plan
            self._setup = setup = choice.setup(shell, plan)
            stock = load_vehicle(str(setup.vehicle.path))
            load_model(stock.model)
        except InputError as error:
            self._setup, self._problem = None, str(error)
            return
        event = event_id(setup, stock)
        self._navigation.preview(stock)
        self._map = Minimap(setup.route) if setup.route else None
        self._best, self._medal = shell.records.best(event.key), shell.records.medal(event.key)
        self._targets = (known_targets(event.key) or ()) if has_targets(setup) else ()

    def _set(self, name: str, value: object) -> None:
        if name in ("vehicle", "paint"):
            self._chosen[f"player.{name}"] = value
            self.shell.stack.change(f"player.{name}", value)
        else:
            setattr(self._choice, name, value)
        choice, vehicle = self._choice, self._vehicles.get(self.shell.settings.player.vehicle.lower())
        if name in ("mode", "vehicle") and isinstance(vehicle, Blueprint):
            choice.laps = usual_laps(choice.mode, vehicle.spec.kind)
        if name == "track":
            choice.time = choice.weather = None
        if name == "vehicle" and not self._has_own_course(choice.track):
            choice.track = next(filter(self._has_own_course, self._offered()[0]), choice.track)
        if name == "mode":
            choice.opponents = usual_opponents(choice.mode)
        self._refresh()

    def close(self) -> None:
        """Saves what the player chose, and not what a mode made them take."""
        if self._problem or "player.vehicle" not in self._chosen:
            self._chosen.pop("player.vehicle", None)
            self.shell.stack.change("player.vehicle", self._vehicle_before)
        if self._chosen:
            self.shell.tell(*self.shell.stack.save(self._chosen))

    def _track_name(self, name: str) -> str:
        return plan.name if isinstance(plan := self._plans[name], Plan) else f"{name} (broken)"

    def _vehicle_name(self, name: str) -> str:
        return each.spec.name if isinstance(each := self._vehicles[name], Blueprint) else f"{name} (broken)"

    def _row(
        self, name: str, label: str, options: Sequence[T], now: T, word: Callable[[T], str], about: str = ""
    ) -> Row:
        return chooser(label, options, now, partial(self._set, name), word, about)

    def rows(self) -> list[Row]:
        choice, player, setup, row = self._choice, self.shell.settings.player, self._setup, self._row
        mode, (tracks, vehicles) = MODES[choice.mode], self._offered()
        of_track, of_vehicle = (setup.track.about, setup.vehicle.spec.description) if setup else ("", "")
        if setup and mode.medals_by and not has_medals(setup):
            of_track = (
                f"A {setup.vehicle.spec.traits.name} has no course of its own here, and wins no medals."
            )
        elif setup and setup.course_name in OWN_COURSES:
            of_track = OWN_COURSES[setup.course_name]
        return [
            Row("Start", partial(self._navigation.start_event, choice) if setup else None, about=mode.about),
            row("mode", "Mode", _MODE_ORDER, choice.mode, lambda each: MODES[each].name, mode.about),
            row("track", "Track", tracks, choice.track, self._track_name, of_track),
            row("vehicle", "Vehicle", vehicles, player.vehicle.lower(), self._vehicle_name, of_vehicle),
            row("paint", "Paint", ("stock", *get_args(Paint)), player.paint, words),
            *self._further_rows(),
            self.back_row(),
        ]

    def _further_rows(self) -> Iterator[Row]:
        """Those that only some events have."""
        choice, setup, mode, row = self._choice, self._setup, MODES[self._choice.mode], self._row
        if len(self._tunes) > 1:
            tune = choice.tune if choice.tune in self._tunes else STOCK
            yield row("tune", "Tune", self._tunes, tune, str, TUNED_RUNS)
        if setup:
            yield row("time", "Time", TIMES, setup.track.time, words, "It changes only the look.")
            about = "Rain and snow lower the grip, and have records of their own."
            yield row("weather", "Weather", WEATHERS, setup.track.weather, words, about)
        if mode.reversible:
            ways = {False: "Forward", True: "Reverse"}
            yield row("reverse", "Direction", list(ways), choice.reverse, ways.__getitem__)
        if setup and setup.route and setup.route.closed and mode.timed:
            about = "Time trial and drift medals are for one lap."
            yield row("laps", "Laps", (1, 2, 3, 5, 10), choice.laps, str, about)
        if mode.has_rivals:
            counts = range(1, MAX_OPPONENTS + 1)
            yield row("opponents", "Rivals", counts, choice.opponents, str, "Medals take all seven.")
            yield row("level", "Level", LEVELS, choice.level, words, RACE_MEDALS)

    def decorate(self, side: Box, dt: float) -> None:
        canvas, setup = self.shell.canvas, self._setup
        box = Box(side.right - 384, 28, 384, 168)
        canvas.box(box, SOLID, 14)
        if not setup:
            canvas.paragraph(self._problem, box.inset(12), 15)
            return
        if picture := _picture(MODELS / "previews" / f"{setup.track.id}.jpg"):
            canvas.picture(Box(box.x + 10, box.y + 10, 208, 117), picture)
        if self._map and setup.route:
            taken = 236 if picture else 0
            self._map.draw(canvas, Box(box.x + taken, box.y, 384 - taken, 137).inset(14))
            canvas.text(
                f"{setup.route.length / 1000:.2f} km", box.right - 16, box.bottom - 21, 16, MUTED, RIGHT
            )
        if best := self._best:
            draw_medal(canvas, box.x + 26, box.bottom - 21, self._medal, 11)
            label = "Earlier handling" if best.is_earlier else "Record"
            canvas.text(f"{label} {result_text(best.mode, best.figure)}", box.x + 46, box.bottom - 21, 16)
        elif setup.mode_class.timed:
            canvas.text("No record yet", box.x + 16, box.bottom - 21, 16)
        if self._targets:
            canvas.box(Box(box.x, box.bottom + 6, 384, 40), SOLID, 14)
        for at, (medal, target) in enumerate(zip(MEDALS[1:], self._targets, strict=False)):
            draw_medal(canvas, box.x + 26 + 124 * at, box.bottom + 26, medal, 11)
            canvas.text(result_text(setup.mode, target), box.x + 44 + 124 * at, box.bottom + 26, 16)
