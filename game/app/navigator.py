"""Navigation: it makes each menu that another leads to, and gives it the parts of the app that it uses."""

from collections.abc import Callable

from game.app.app import App
from game.app.backdrop import Backdrop, shipped_plan
from game.app.board_visit import BoardVisit
from game.app.ceremony.podium import PodiumScene, cast_of, last_vehicle
from game.app.play.ghost_field import GhostField
from game.app.scenarios.workshop_drive import WorkshopScenario
from game.app.together.gathering import Gathering
from game.config.blueprint import Blueprint, load_shipped
from game.config.player_vehicle import tuned_vehicle
from game.config.prizes import GIFT
from game.language import _
from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import Cup, TourEvent
from game.race.setup import Setup, solo
from game.track.loading import Plan
from game.track.model import Track
from game.ui.ceremony.podium import Podium
from game.ui.ceremony.unveiling import Unveiling
from game.ui.choice import Company
from game.ui.editor.open_menu import OpenMenu
from game.ui.gui import Screen
from game.ui.navigation import MenuName
from game.ui.screens.boards.career import CareerScreen
from game.ui.screens.daily import DailyScreen
from game.ui.screens.events.draft import EventDraft
from game.ui.screens.events.track_menu import TrackMenu
from game.ui.screens.events.vehicle_menu import VehicleMenu
from game.ui.screens.home.hubs import PlayMenu
from game.ui.screens.home.title import Title
from game.ui.screens.medals import MedalsScreen
from game.ui.screens.player_name import ask_for_a_name
from game.ui.screens.replay_list import ReplayList
from game.ui.screens.school import SchoolMenu
from game.ui.screens.settings.screen import SettingsScreen
from game.ui.screens.together.menu import TogetherMenu
from game.ui.screens.tour.lists import FriendsCupMenu
from game.ui.screens.tour.map import TourMap
from game.ui.workshop.garage_menu import GarageMenu


class Navigator(Gathering):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._greets = False

    def welcome(self) -> None:
        """How the game begins when no run was asked for."""
        self._greets = True
        self.home()

    def home(self) -> None:
        self.app.go_offline()
        self._seated = []
        self._backdrop = Backdrop(self._gui, self.app.tracks, self.app.player.looks)
        self._screens.replace_all(self._backdrop)
        self._screens.push(Title(self._gui, self, self.app.stack, self.app.records))

    def open_menu(self, name: MenuName) -> None:
        gui, stack, records, display = self._gui, self.app.stack, self.app.records, self.app.window.display
        menus: dict[MenuName, Callable[[], Screen]] = {
            "tour": lambda: TourMap(gui, self, stack, records),
            "career": lambda: CareerScreen(gui, stack, records, self.app.player.career),
            "daily": lambda: DailyScreen(gui, self, stack, records),
            "together": lambda: TogetherMenu(gui, self, stack, self._choice),
            "garage": lambda: GarageMenu(gui, self, stack),
            "school": lambda: SchoolMenu(gui, self, records),
            "editor": lambda: OpenMenu(gui, self),
            "medals": lambda: MedalsScreen(gui, self, records),
            "replays": lambda: ReplayList(gui, self),
            "settings": lambda: SettingsScreen(gui, stack, display, self._screens[-1].pauses),
        }
        self._screens.push(menus[name]())
        if name == "tour":
            self._greet()
        elif name == "together":
            self._ask_the_name()

    def _greet(self) -> None:
        """On first coming to the Tour, the player is given a car, and asked their name."""
        self._ask_the_name()
        if self._greets and (belongings := Belongings(self._gui.load_tour())).gift_is_news:
            belongings.grant(GIFT)
            car, words = load_shipped(GIFT.value), _("A gift from Encore, to get you started")
            self._screens.push(
                Unveiling(self._gui, self.workshop, car, words, self.app.settings.camera.motion)
            )

    def _draft_an_event(self, company: Company) -> EventDraft:
        self._choice.company = company
        return EventDraft(self._choice, self.app.stack, self.app.records, self.app.toasts)

    def choose_event(self) -> None:
        if not isinstance(self._screens[-1], PlayMenu):
            self.home()
        self._screens.push(TrackMenu(self._gui, self._draft_an_event("alone"), self))

    def choose_vehicle(self, mode: str, track: str) -> None:
        draft = self._draft_an_event("alone")
        draft.set("mode", mode)
        draft.set("track", track)
        self._screens.push(VehicleMenu(self._gui, draft, self))

    def open_cup(self, cup: Cup) -> None:
        self.home()
        self._enter_the_cup(cup)

    def open_event(self, event: TourEvent) -> None:
        self.home()
        self._enter_the_cup(event.cup, event.number)

    def _enter_the_cup(self, cup: Cup, event: int | None = None) -> None:
        self._screens.push(tour_map := TourMap(self._gui, self, self.app.stack, self.app.records))
        tour_map.enter(cup, event)
        self._greet()

    def open_podium(self, cup: Cup) -> None:
        gui, app = self._gui, self.app
        # A broken track or vehicle must be found while there is still a screen to say so on.
        place, vehicle = cup.events[-1].plan().spec.theme, last_vehicle(gui.load_tour(), cup)
        # Rivals who are still on the road finish as the run is closed, and that may change the standings.
        self._screens.close_all()
        tour, self._backdrop = gui.load_tour(), None
        cast = cast_of(tour, cup, vehicle, app.player.looks, place)
        self._screens.push(scene := PodiumScene(gui, app.tracks, cast, app.settings.camera.motion))
        self._screens.push(Podium(gui, self, tour, cup, scene))

    def preview(self, vehicle: Blueprint) -> None:
        if self._backdrop:
            self._backdrop.chosen = vehicle

    def preview_track(self, plan: Plan) -> Track:
        if self._backdrop:
            self._backdrop.plan = plan
        return self.app.tracks.load(plan).track

    def test_drive(self, stock: Blueprint, is_tuning: bool = False) -> None:
        def come_back() -> None:
            self.home()
            self._screens.push(garage := GarageMenu(self._gui, self, self.app.stack))
            garage.come_back(stock.id, is_tuning)

        plan, vehicle = shipped_plan("playground"), tuned_vehicle(self.app.stack, stock)
        self.drive(
            plan, solo(plan.outline(False), vehicle), None, WorkshopScenario(self._gui, self, come_back)
        )

    def open_board(self, setup: Setup, event: TourEvent | None = None) -> None:
        def drive(plan: Plan, ghosts: GhostField) -> None:
            if event:
                self.start_tour_event(event, ghosts)
            else:
                self.drive(plan, setup, ghosts=ghosts)

        self._screens.push(BoardVisit(self.app, setup, event, drive).screen)
        self._ask_the_name()

    def _ask_the_name(self) -> None:
        if self._greets:
            ask_for_a_name(self._gui, self.app.stack)

    def choose_for_friends(self, company: Company, cup: bool) -> None:
        if cup:
            self._screens.push(FriendsCupMenu(self._gui, self, company))
        else:
            self._screens.push(TrackMenu(self._gui, self._draft_an_event(company), self))
