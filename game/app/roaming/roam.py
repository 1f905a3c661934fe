"""Free roam for all the players at this machine: it judges each tick, and opens the map and the calls."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.app.play.screen import PlayScreen
from game.app.play.session import PlayerData
from game.app.roaming.explorer import Explorer
from game.app.roaming.findings import Findings
from game.app.roaming.ledges import LedgeHint
from game.config.bindings import SHARED_BUTTONS
from game.config.blueprint import load_shipped
from game.config.tracks.challenges import PlaceSpec
from game.files.errors import InputError
from game.language import _
from game.physics.controls import CALL, TRAVEL
from game.profile.roaming.discoveries import ROAM_SAVES, is_shipped
from game.race.field.spawning import surface_at
from game.race.reasons import Reason
from game.race.rules.travel import where_it_would_come
from game.race.simulation import Simulation
from game.race.watchers.attempts import Challenge
from game.ui.ceremony.unveiling import Unveiling
from game.ui.challenges.atlas import Atlas
from game.ui.challenges.call_menu import CallMenu, Offer
from game.ui.challenges.fanfare import Fanfare
from game.ui.challenges.map_panel import Pin
from game.ui.challenges.map_screen import MapActions, MapScreen
from game.ui.challenges.marks import Point
from game.ui.challenges.words import ChallengeWords
from game.ui.gui import Gui
from game.ui.style import paint_colour
from game.ui.widgets.rows import Row
from game.ui.wording import MESSAGES
from game.view.rigs.models import vehicle_parts
from game.view.workshop.workshop import Workshop
from game.view.world.markers.light_rings import LightRings

_OPENED_BY: dict[type, str] = {MapScreen: "map", CallMenu: "call"}


def has_things_to_find(simulation: Simulation) -> bool:
    track = simulation.setup.track
    return not simulation.mode.timed and bool(track.challenges or track.places)


class Roam:
    def __init__(
        self,
        gui: Gui,
        player: PlayerData,
        screen: PlayScreen,
        by_hand: bool,
        why_unpaid: Callable[[], str],
        is_online: bool = False,
    ) -> None:
        """`why_unpaid` gives the words for why nothing counts, if nothing does."""
        simulation, self._loaded = screen.source.simulation, screen.loaded_track
        assert simulation is not None
        self._gui, self._player, self._simulation, self._pauses = gui, player, simulation, not is_online
        track, world = simulation.setup.track, simulation.world
        challenges = [Challenge.placed(spec, world) for spec in track.challenges]
        words = ChallengeWords(player.stack.settings.player.units, is_shipped(track))
        self.atlas = atlas = Atlas(track, self._loaded.chart, words, challenges, is_shipped(track))
        self._findings = Findings(gui, player.records, atlas, by_hand)
        self.explorers = [
            Explorer(gui, player.stack, simulation, view, atlas, self._findings, why_unpaid)
            for view in screen.views
        ]
        self._hints = [LedgeHint(simulation, view) for view in screen.views]
        self._offers_all = len(simulation.players) > 1 or is_online
        self._unveiled: Fanfare | None = None
        self._rings = LightRings(partial(surface_at, world))

    def watch(self) -> None:
        """After a tick."""
        for explorer in self.explorers:
            explorer.watch()

    def take_frame(self, dt: float) -> None:
        """Before the frame is drawn."""
        self.atlas.words.units = self._player.stack.settings.player.units
        self._read_the_seats()
        for explorer in self.explorers:
            explorer.take_frame(dt)
        for hint in self._hints:
            hint.follow(dt)
        rings = dict.fromkeys(ring for explorer in self.explorers for ring in explorer.rings)
        self._rings.show(self._loaded.scene.stage, sorted(rings, key=lambda ring: tuple(ring.centre)))

    def interact(self) -> None:
        """Reads the keys, while no menu is open."""
        for explorer in self.explorers:
            pressed = explorer.view.inputs.pressed
            for action in (each for each in ("map", "call") if each in pressed):
                if SHARED_BUTTONS[action] in pressed and not self.atlas.track.places:
                    continue
                pressed -= {action, SHARED_BUTTONS[action]}
                (self.open_map if action == "map" else self.open_calls)(explorer)
                return

    def _read_the_seats(self) -> None:
        """In a split screen they are polled after the menus. A key closes what it opens, and only once."""
        screens = self._gui.screens
        action = _OPENED_BY.get(type(screens[-1]))
        for inputs in (each.view.inputs for each in self.explorers if len(self.explorers) > 1):
            if screens.age and action in inputs.pressed:
                self._gui.sounds.cue("menu_back")
                screens.pop()
            if not screens.age:
                inputs.pressed -= {"map", "call"}

    def unveil_a_find(self, workshop: Workshop) -> None:
        """For a lone player, who may just have found a vehicle. Its fanfare goes on afterwards."""
        news = self.explorers[0].fanfare
        if news and news is not self._unveiled and news.prize and news.prize.kind == "vehicle":
            self._unveiled, motion = news, self._player.stack.settings.camera.motion
            vehicle = load_shipped(news.prize.value)
            self._gui.screens.push(Unveiling(self._gui, workshop, vehicle, news.title, motion, True))

    def pause_rows(self) -> list[Row]:
        """For a lone player."""

        def row(label: str, action: str, opens: Callable[[Explorer], None]) -> Row:
            def act() -> None:
                self._gui.screens.close_menus()
                opens(self.explorers[0])

            return Row(label, act, self._gui.inputs.label(action))

        calls = [row(_("Call a vehicle"), "call", self.open_calls)] if self._simulation.roster.garage else []
        return [row(_("Map"), "map", self.open_map), *calls]

    def open_map(self, explorer: Explorer) -> None:
        def travel(place: PlaceSpec) -> None:
            explorer.view.ask(TRAVEL + self.atlas.track.places.index(place))

        calls = partial(self.open_calls, explorer) if self._simulation.roster.garage else None
        actions = MapActions(partial(self.set_waypoint, explorer), travel, calls)
        explorer.look_round()
        self._gui.sounds.cue("menu_select")
        self._gui.screens.push(MapScreen(self._gui, self.atlas, explorer.bearings, actions, self._pauses))

    def set_waypoint(self, explorer: Explorer, to: Point | Pin | None) -> None:
        if to is None or isinstance(to, Challenge):
            explorer.bearings.waypoint = to.start if to else None
        else:
            site = to.at if isinstance(to, PlaceSpec) else to
            explorer.bearings.waypoint = surface_at(self._simulation.world, *site)

    def open_calls(self, explorer: Explorer) -> None:
        view, roster, belongings = explorer.view, self._simulation.roster, self._findings.belongings
        if not roster.garage:
            view.hud.announce("", _("Vehicles cannot be called on this track."))
            return
        ROAM_SAVES.finish()
        owned = (
            at
            for at, each in enumerate(roster.garage)
            if self._offers_all or not belongings or belongings.owns_vehicle(each)
        )
        offers = [self._offer(explorer, index) for index in owned]
        attempt, near = explorer.judge.attempt, explorer.judge.near
        note = _("Calling gives up your try.") if attempt and attempt.is_under_way else ""
        # It begins on a kind that the player is not in, and best on the one that is needed here.
        needed = (
            kind
            for each in sorted(
                near, key=lambda each: (each.start - explorer.bearings.player.position).length()
            )
            for kind in each.spec.kinds
        )
        kinds = [kind for kind in (*needed, "car", "walker") if kind != view.vehicle.spec.kind]
        first = next(
            (each.vehicle.id for kind in kinds for each in offers if each.vehicle.spec.kind == kind), ""
        )
        self._gui.sounds.cue("menu_select")
        note = note or _("It comes to open ground beside you, and you take its controls.")
        self._gui.screens.push(CallMenu(self._gui, offers, first, note, self._pauses))

    def _offer(self, explorer: Explorer, index: int) -> Offer:
        simulation, view = self._simulation, explorer.view
        vehicle, racer = simulation.roster.garage[index], view.racer
        look = simulation.roster.look_as(racer, index + 1)
        if simulation.roster.outfit and (own := self._player.looks.own(vehicle)):
            look = own.or_painted(vehicle.spec.paint)

        def refusal() -> str:
            """It is asked as the vehicle is picked, which is also the time to load its model."""
            found = where_it_would_come(simulation.context, simulation.racers[racer], index)
            if isinstance(found, Reason):
                return _(MESSAGES[found])
            with suppress(InputError):  # The rig will say so.
                vehicle_parts(vehicle, look.kit(vehicle.spec.paint).parts)
            return ""

        return Offer(vehicle, paint_colour(look.colour), refusal, partial(view.ask, CALL + index))

    def close(self) -> None:
        self._rings.remove()
