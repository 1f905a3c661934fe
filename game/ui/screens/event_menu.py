"""The choice of mode, track and vehicle."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TypeVar, get_args

from panda3d.core import SamplerState, Texture

from game.app.app import App
from game.app.driving_screen import Driving
from game.app.play_session import Drive
from game.config.blueprint import Blueprint, load_vehicle
from game.config.catalogue import catalogue
from game.config.player_vehicle import player_vehicle
from game.config.tunes import as_document, read_tune, retuned, tune_files
from game.config.vehicle import Paint
from game.files.document import Document
from game.files.errors import InputError
from game.files.paths import MODELS, panda_path
from game.files.storage import stamp
from game.profile import inventory
from game.profile.event_key import event_id
from game.profile.medals import MEDALS, has_targets, known_targets
from game.race.setup import LEVELS, MAX_OPPONENTS, Level, Mode, Setup, modes_of, usual_laps, usual_opponents
from game.replay.run_options import RunOptions
from game.track.loading import Plan
from game.ui.hud.minimap import Minimap
from game.ui.style import MODE_NAMES, MUTED, SOLID, result_text, words
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.menu import MenuScreen, Row, chooser, draw_medal
from game.view.models import load_model

T = TypeVar("T")
_MODES: dict[Mode, str] = {
    "drift": "Points for angle, speed, walls and clipping points. Link drifts for a multiplier.",
    "trial": "Against the clock, and the ghost of your best.",
    "race": "Against up to seven rivals, in cars, walkers or hover craft.",
    "relay": "One race in three seats: car, then walker, then hover craft.",
    "free": "No clock. Get out and look round.",
}
_STOCK, _GARAGE = "Stock", "From the garage"


@dataclass
class Choice:
    """It lasts until the game is closed. The vehicle and the paint are settings."""

    mode: Mode = "drift"
    track: str = "docks"
    reverse: bool = False
    laps: int = 1
    opponents: int = 0
    level: Level = "easy"
    tune: str = _GARAGE

    def tunes(self, app: App, vehicle: str) -> dict[str, Document]:
        found = {_STOCK: as_document({})}
        if app.tunes.get(vehicle):
            found[_GARAGE] = as_document(app.tunes[vehicle])
        for path in tune_files():
            try:
                tune, changes = read_tune(path)
            except InputError:
                continue  # The garage lists it with its error.
            if tune.made_for.lower() == vehicle:
                found[f"{tune.name} ({path.stem})" if tune.name in found else tune.name] = changes
        return found

    def setup(self, app: App, plan: Plan) -> Setup:
        """On the track's outline, which is enough to know the event by."""
        vehicle = player_vehicle(app.stack, app.settings.player.vehicle, app.stack.source("player.vehicle"))
        if tune := self.tunes(app, vehicle.id).get(self.tune):
            vehicle = retuned(vehicle, tune)
        outline = plan.outline(self.reverse and self.mode != "relay")
        return Setup(
            outline, vehicle, self.mode, self.laps, self.opponents, random.randrange(1 << 20), self.level
        )

    def start(self, app: App) -> None:
        def start() -> None:
            plan = Plan(self.track)
            setup = self.setup(app, plan)
            stock, venue = load_vehicle(str(setup.vehicle.path)), app.visit(plan, setup.track.reverse)
            app.begin(Driving(app, Drive(app, venue, replace(setup, track=venue.track), stock, RunOptions())))

        app.attempt(start)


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

    def __init__(self, app: App, choice: Choice, preview: Callable[[Blueprint], None]) -> None:
        super().__init__(app, pauses=False)
        self._choice, self._preview, self._stamps = choice, preview, list[object]()
        self._vehicle_before, self._chosen = app.settings.player.vehicle, dict[str, object]()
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
        kinds = ("car",) if mode in ("drift", "relay") else ("car", "walker", "hover")
        vehicles = [
            name
            for name, each in self._vehicles.items()
            if not isinstance(each, Blueprint) or each.spec.kind in kinds
        ]
        return tracks or list(self._plans), vehicles or list(self._vehicles)

    def _refresh(self) -> None:
        app, choice, (tracks, vehicles) = self.app, self._choice, self._offered()
        choice.track = choice.track if choice.track in tracks else tracks[0]
        if app.settings.player.vehicle.lower() not in vehicles:
            app.stack.change("player.vehicle", vehicles[0])
        self._tunes = list(choice.tunes(app, app.settings.player.vehicle.lower()))
        self._setup: Setup | None = None
        self._problem, plan = "", self._plans[choice.track]
        try:
            if isinstance(plan, InputError):
                raise plan
            self._setup = setup = choice.setup(app, plan)
            stock = load_vehicle(str(setup.vehicle.path))
            load_model(stock.model)
        except InputError as error:
            self._setup, self._problem = None, str(error)
            return
        event = event_id(setup, stock)
        self._preview(stock)
        self._map = Minimap(setup.route) if setup.route else None
        self._best = app.records.best(event.key)
        self._targets = (known_targets(event.key) or ()) if has_targets(setup) else ()

    def _set(self, name: str, value: object) -> None:
        if name in ("vehicle", "paint"):
            self._chosen[f"player.{name}"] = value
            self.app.stack.change(f"player.{name}", value)
        else:
            setattr(self._choice, name, value)
        choice, vehicle = self._choice, self._vehicles.get(self.app.settings.player.vehicle.lower())
        if name in ("mode", "vehicle") and isinstance(vehicle, Blueprint):
            choice.laps = usual_laps(choice.mode, vehicle.spec.kind)
        if name == "mode":
            choice.opponents = usual_opponents(choice.mode)
        self._refresh()

    def close(self) -> None:
        """Saves what the player chose, and not what a mode made them take."""
        if self._problem or "player.vehicle" not in self._chosen:
            self._chosen.pop("player.vehicle", None)
            self.app.stack.change("player.vehicle", self._vehicle_before)
        if self._chosen:
            self.app.tell(*self.app.stack.save(self._chosen))

    def _track_name(self, name: str) -> str:
        return plan.name if isinstance(plan := self._plans[name], Plan) else f"{name} (broken)"

    def _vehicle_name(self, name: str) -> str:
        return each.spec.name if isinstance(each := self._vehicles[name], Blueprint) else f"{name} (broken)"

    def rows(self) -> list[Row]:
        choice, player, setup, (tracks, vehicles) = (
            self._choice,
            self.app.settings.player,
            self._setup,
            self._offered(),
        )

        def row(
            name: str, label: str, options: Sequence[T], now: T, word: Callable[[T], str], about: str = ""
        ) -> Row:
            return chooser(label, options, now, partial(self._set, name), word, about)

        rows = [
            Row("Start", partial(choice.start, self.app) if setup else None, about=_MODES[choice.mode]),
            row("mode", "Mode", list(_MODES), choice.mode, MODE_NAMES.__getitem__, _MODES[choice.mode]),
            row("track", "Track", tracks, choice.track, self._track_name, setup.track.about if setup else ""),
            row(
                "vehicle",
                "Vehicle",
                vehicles,
                player.vehicle.lower(),
                self._vehicle_name,
                setup.vehicle.spec.description if setup else "",
            ),
            row("paint", "Paint", ("stock", *get_args(Paint)), player.paint, words),
        ]
        if len(self._tunes) > 1:
            tune = choice.tune if choice.tune in self._tunes else _STOCK
            rows.append(
                row(
                    "tune",
                    "Tune",
                    self._tunes,
                    tune,
                    str,
                    "Tuned runs have records of their own, and no medals.",
                )
            )
        if choice.mode != "relay":
            rows.append(
                row(
                    "reverse",
                    "Direction",
                    (False, True),
                    choice.reverse,
                    lambda on: "Reverse" if on else "Forward",
                )
            )
        if setup and setup.route and setup.route.closed and choice.mode != "free":
            rows.append(
                row(
                    "laps",
                    "Laps",
                    (1, 2, 3, 5, 10),
                    choice.laps,
                    str,
                    "Time trial and drift medals are for one lap.",
                )
            )
        if choice.mode in ("race", "relay"):
            rows.append(
                row(
                    "opponents",
                    "Rivals",
                    range(1, MAX_OPPONENTS + 1),
                    choice.opponents,
                    str,
                    "Medals take all seven.",
                )
            )
            about = "A win is bronze on easy, silver on medium, gold on hard; a podium is one lower."
            rows.append(row("level", "Level", LEVELS, choice.level, words, about))
        return [*rows, self.back_row()]

    def decorate(self, side: Box, dt: float) -> None:
        canvas, setup = self.app.canvas, self._setup
        box = Box(side.right - 384, 28, 384, 168)
        canvas.box(box, SOLID, 14)
        if not setup:
            canvas.paragraph(self._problem, box.inset(12), 15)
            return
        if picture := _picture(MODELS / "previews" / f"{setup.track.id}.jpg"):
            canvas.picture(Box(box.x + 10, box.y + 10, 208, 117), picture)
        if self._map and setup.route:
            self._map.draw(
                canvas, Box(box.x + 236 * bool(picture), box.y, 384 - 236 * bool(picture), 137).inset(14)
            )
            canvas.text(
                f"{setup.route.length / 1000:.2f} km", box.right - 16, box.bottom - 21, 16, MUTED, RIGHT
            )
        if best := self._best:
            draw_medal(canvas, box.x + 26, box.bottom - 21, best.medal, 11)
        record = (
            f"Record {result_text(best.mode, best.score if best.mode == 'drift' else best.time)}"
            if best
            else "No record yet"
        )
        canvas.text(record if setup.mode != "free" else "", box.x + (46 if best else 16), box.bottom - 21, 16)
        if self._targets:
            canvas.box(Box(box.x, box.bottom + 6, 384, 40), SOLID, 14)
        for at, (medal, target) in enumerate(zip(MEDALS[1:], self._targets, strict=False)):
            draw_medal(canvas, box.x + 26 + 124 * at, box.bottom + 26, medal, 11)
            canvas.text(result_text(setup.mode, target), box.x + 44 + 124 * at, box.bottom + 26, 16)
