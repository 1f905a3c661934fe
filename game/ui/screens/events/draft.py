"""The event that is being put together: what can be chosen, and the setup, record and medals that result."""

from game.config.blueprint import Blueprint, load_vehicle
from game.config.catalogue import catalogue
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.files.storage import stamp
from game.language import _
from game.profile import inventory
from game.profile.event_key import event_id
from game.profile.medals import has_targets, known_targets
from game.profile.records import Records
from game.race.modes import MODES
from game.race.setup import Setup
from game.track.loading import Plan
from game.ui.choice import Choice
from game.ui.widgets.toasts import Toasts
from game.view.rigs.models import vehicle_parts


class EventDraft:
    def __init__(self, choice: Choice, stack: SettingsStack, records: Records, toasts: Toasts) -> None:
        self.choice, self.stack, self.records, self._toasts = choice, stack, records, toasts
        self._stamps: list[object] = []
        self._vehicle_before, self._chosen = self.stack.settings.player.vehicle, dict[str, object]()
        self.setup: Setup | None = None
        self.stock: Blueprint | None = None
        self.watch_files()

    def watch_files(self) -> None:
        paths = (*catalogue("track").values(), *catalogue("vehicle").values())
        stamps: list[object] = [(path, stamp(path)) for path in paths]
        if stamps != self._stamps:
            self._stamps, self.plans, self.vehicles = stamps, inventory.plans(), inventory.vehicles()
            self.refresh()

    @property
    def vehicle_id(self) -> str:
        return self.stack.settings.player.vehicle.lower()

    def offered_tracks(self) -> list[str]:
        """For the mode, those with a course for the vehicle first. Broken ones show their errors."""
        plans = self.plans.items()
        names = [
            name
            for name, each in plans
            if not isinstance(each, Plan) or MODES[self.choice.mode].is_offered_on(each.outline(False))
        ]
        return sorted(names or self.plans, key=lambda name: not self._has_own_course(name))

    def route_on(self, track: str) -> str:
        """The one that the mode and the vehicle would take there."""
        plan, vehicle = self.plans[track], self.vehicles.get(self.vehicle_id)
        if isinstance(plan, Plan) and isinstance(vehicle, Blueprint):
            route = MODES[self.choice.mode].route_for(vehicle.spec.traits, plan.routes, None)
            return route if route in plan.routes else "main"
        return "main"

    def offered_vehicles(self) -> list[str]:
        kinds, vehicles = MODES[self.choice.mode].kinds, self.vehicles.items()
        names = [
            name for name, each in vehicles if not isinstance(each, Blueprint) or each.spec.kind in kinds
        ]
        return names or list(self.vehicles)

    def _has_own_course(self, track: str) -> bool:
        plan, vehicle = self.plans[track], self.vehicles.get(self.vehicle_id)
        route = vehicle.spec.traits.route if isinstance(vehicle, Blueprint) else "main"
        return isinstance(plan, Plan) and route in plan.routes

    def refresh(self) -> None:
        choice = self.choice
        if self.vehicle_id not in (vehicles := self.offered_vehicles()):
            self.stack.change("player.vehicle", vehicles[0])
        if choice.track not in (tracks := self.offered_tracks()):
            choice.track = tracks[0]
        vehicle = self.vehicles[self.vehicle_id]
        self.tunes = list(choice.tunes(vehicle)) if isinstance(vehicle, Blueprint) else []
        self.problem, plan = "", self.plans[choice.track]
        try:
            if isinstance(plan, InputError):
                raise plan
            self.setup = setup = choice.setup(self.stack, plan)
            self.stock = load_vehicle(str(setup.vehicle.path))
            vehicle_parts(self.stock)
        except InputError as error:
            self.setup, self.stock, self.problem = None, None, str(error)
            return
        event = event_id(setup, self.stock)
        self.costs_the_medals = event.tuned and setup.mode_class.timed
        key = event.key + (".knockout" if choice.is_knockout else "")
        self.best, self.medal = self.records.best(key), self.records.medal(key)
        self.targets = (known_targets(key, setup) or ()) if has_targets(setup) else ()

    def set(self, name: str, value: object) -> None:
        choice = self.choice
        if name == "track" and value != choice.track:
            choice.time = choice.weather = None
        if name in ("mode", "vehicle"):
            choice.tune = None
        if name == "vehicle":
            self._chosen["player.vehicle"] = value
            self.stack.change("player.vehicle", value)
        else:
            setattr(choice, name, value)
        if name == "mode":
            choice.opponents = MODES[choice.mode].usual_rivals
            self.stack.change("player.vehicle", self._chosen.get("player.vehicle", self._vehicle_before))
            self.refresh()
        if name in ("mode", "vehicle") and isinstance(
            vehicle := self.vehicles.get(self.vehicle_id), Blueprint
        ):
            choice.laps = MODES[choice.mode].usual_laps(vehicle.spec.traits)
        self.refresh()

    def save(self, may_keep_the_vehicle: bool = True) -> None:
        """Saves what the player chose, but not a vehicle that the mode forced on them."""
        if self.problem or not may_keep_the_vehicle or "player.vehicle" not in self._chosen:
            self._chosen.pop("player.vehicle", None)
            self.stack.change("player.vehicle", self._vehicle_before)
        if self._chosen:
            self._toasts.show(*self.stack.save(self._chosen))
        self._vehicle_before, self._chosen = self.stack.settings.player.vehicle, {}

    def track_name(self, name: str) -> str:
        return (
            plan.title
            if isinstance(plan := self.plans[name], Plan)
            else _("{name} (broken)").format(name=name)
        )
