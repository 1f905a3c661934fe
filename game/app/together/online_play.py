"""Driving over a network, and the wait before it. Nothing here pauses."""

from collections.abc import Callable, Sequence

from game.app.loaded_track import LoadedTrack
from game.app.play.screen import Activity
from game.app.play.session import PlayerData
from game.app.play.tick_source import Bodies
from game.app.roaming.roam import Roam, has_things_to_find
from game.audio.mixer import AudioFrame
from game.language import _
from game.net.guest import Guest
from game.net.sync.guest_race import GuestRace
from game.profile.contest import Void
from game.race.driver import Driver
from game.race.frame import Frame
from game.replay.dirt_log import DirtLog
from game.ui.gui import Gui, Screen, WorldScreen
from game.ui.hud.key_card import KeyCard
from game.ui.screens.controls import controls_row
from game.ui.screens.pause import Pause
from game.ui.style import YELLOW
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.footer import FOOTER, run_footer
from game.ui.widgets.rows import Row
from game.ui.wording import VOIDS
from game.view.scene import GhostRig


class Waiting(WorldScreen):
    def __init__(self, gui: Gui, leave: Callable[[], None]) -> None:
        super().__init__(gui)
        self._leave = leave

    def interact(self, dt: float) -> None:
        canvas = self.gui.canvas
        words, foot = _("Waiting for the others"), Box(0, 374, canvas.width, FOOTER)
        canvas.text(words, canvas.width / 2, 330, 40, align=CENTRE, heavy=True, room=canvas.width - 60)
        if run_footer(self.gui, foot, back=_("Leave"), align=CENTRE):
            self._leave()

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        self.gui.hud.cover()
        return None


class GuestTicks:
    """The source of ticks on a guest's machine. After the result or a failure, the picture stands still."""

    def __init__(self, guest: Guest, race: GuestRace, driver: Driver | None) -> None:
        """A `driver` takes the player's place."""
        self._guest, self.race, self._driver = guest, race, driver
        self.racers, self.simulation, self.is_by_hand = [race.racer], race.simulation, driver is None
        self._dirt = DirtLog(race.simulation.setup.track.weather)

    def bodies(self) -> Bodies:
        return Bodies(self.simulation.roster.blueprints, self.simulation.roster.looks())

    def advance(self, dt: float, drivers: Sequence[Driver]) -> float:
        return self._guest.drive(dt, [self._driver] if self._driver else drivers)

    def frame_for(self, racer: int) -> Frame:
        poses = self.race.recording.poses
        dirt = self._dirt.at(poses, poses.last_tick, self.simulation.roster.blueprints)
        return self.race.frame_for(racer)._replace(dirt=dirt)


class OnlinePlay(Activity):
    def __init__(
        self,
        gui: Gui,
        player: PlayerData,
        loaded_track: LoadedTrack,
        guest: Guest,
        ticks: GuestTicks,
        menu: Callable[[], list[Row]],
    ) -> None:
        super().__init__(gui, player.stack)
        self._guest, self.race, self._menu = guest, ticks.race, menu
        self._career = player.career
        self.screen.start(ticks, loaded_track)
        self.screen.views[0].hud.key_card = KeyCard(gui.inputs, player.keys_used)
        self.roam: Roam | None = None
        self._watched = ticks.simulation.tick
        if has_things_to_find(ticks.simulation):
            unpaid = "" if ticks.is_by_hand else _(VOIDS[Void.AUTOPILOT])
            self.roam = Roam(gui, player, self.screen, ticks.is_by_hand, lambda: unpaid, is_online=True)

    def interact(self, dt: float) -> None:
        if self.roam:
            self.roam.interact()

    def pause(self) -> None:
        def rows() -> list[Row]:
            controls = controls_row(self.gui, self.screen.views[0].vehicle.spec.traits, pauses=False)
            return [*(self.roam.pause_rows() if self.roam else ()), controls, *self._menu()]

        self.gui.screens.push(Pause(self.gui, rows, lambda: _("The event goes on meanwhile."), pauses=False))

    def after_ticks(self, top: Screen, dt: float) -> None:
        if self.roam:
            # A correction may take the guest's ticks back a little.
            if self.race.simulation.tick > self._watched:
                self._watched = self.race.simulation.tick
                self.roam.watch()
            self.roam.take_frame(dt)
        ghost = self._guest.ghost
        shown = ghost.at(self.race.shown_tick) if ghost else None
        (view,) = self.screen.views
        view.hud.ghosts = [GhostRig(ghost.name, *shown, YELLOW[:3], ghost.look)] if ghost and shown else []
        if top.drives and self.race.is_on and not self.race.is_waiting and view.watching is None:
            road = self.screen.loaded_track.track.id
            self._career.follow(road, view.vehicle, view.frame.readings[view.body], dt)

    def close(self) -> None:
        self._career.end_the_run()
        if self.roam:
            self.roam.close()

    def after_drawing(self, top: Screen, dt: float) -> None:
        if top is self.screen and not self.race.is_on:
            self.gui.hud.tag(_("Waiting for the others"), self.gui.hud.width / 2, 250, 26)
        elif top is self.screen and self.race.is_waiting:
            self.gui.hud.tag(_("Waiting for the host"), self.gui.hud.width / 2, 250, 26)
