"""Two to four players at one machine, through the events of a series."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.app.play.local_play import LocalPlay
from game.app.play.session import Entry, PlayerData, PlaySession
from game.app.track_loader import TrackLoader
from game.config.player_vehicle import with_gearbox
from game.input.seats import device_of
from game.language import _
from game.profile.series import Series
from game.replay.run_options import RunOptions
from game.ui.gui import Gui, Screen
from game.ui.navigation import Navigation
from game.ui.screens.pause import Pause, home_row, more_row, settings_row
from game.ui.screens.together.seat_card import SeatedPlayer
from game.ui.screens.together.seat_looks import seated_entrants
from game.ui.screens.together.standings import Standings
from game.ui.widgets.rows import Row

_BEFORE_RESULTS, _FOR_STRAGGLERS = 2.5, 45.0  # s


class Party(NamedTuple):
    series: Series
    players: Sequence[SeatedPlayer]
    options: RunOptions


class SplitPlay(LocalPlay):
    def __init__(
        self, gui: Gui, player: PlayerData, tracks: TrackLoader, navigation: Navigation, party: Party
    ) -> None:
        super().__init__(gui, player, tracks)
        self._navigation, (self._series, self._seated, self._options) = navigation, party
        self._start()

    def _start(self) -> None:
        """The series' next event."""
        chosen, fixture = self._player.stack.settings.player, self._series.fixture
        automatic = self._options.drives_itself or chosen.gearbox == "automatic"
        vehicles = [fixture.vehicle_for(each.vehicle) for each in self._seated]
        vehicles = vehicles if automatic else [with_gearbox(each, False) for each in vehicles]
        entrants = seated_entrants(self._seated, vehicles, self._player.looks, fixture.setup.spares.values())
        loaded = fixture.load(self._tracks.load)
        setup = fixture.with_players(entrants).revised(track=loaded.track)
        if setup.garage:
            own, garage = self._player.looks.outfit(setup.garage).own, setup.garage
            entrants = [replace(each, own_looks={**own, **each.own_looks}) for each in entrants]
            garage = garage if automatic else tuple(with_gearbox(each, False) for each in garage)
            setup = setup.revised(entrants=[*entrants, *setup.chosen[len(entrants) :]], garage=garage)
        entry = Entry.in_stock_vehicles(setup, self._options)
        session = PlaySession(entry, loaded.world, self._player.records)
        self._play(session, loaded, [each.inputs for each in self._seated])
        self._start_roaming()
        self._ending_in = math.inf

    def restart(self) -> None:
        # If the track cannot be loaded, the menu stays open.
        self._series.fixture.load(self._tracks.load)
        self.gui.screens.close_menus()
        self.close()
        self._start()

    def _has_lost_a_pad(self) -> bool:
        devices = [each.inputs.device for each in self._seated]
        return any(device_of(pad) in devices for pad in self.gui.inputs.pads.pulled)

    def unplugged_pads(self) -> str:
        names = (each.name for each in self._seated if each.inputs.is_unplugged)
        advice = _("The pad of {player} is unplugged. Plug it in again to take the same seat.")
        return " ".join(advice.format(player=name) for name in names)

    def pause(self) -> None:
        self.gui.screens.push(Pause(self.gui, self._pause_rows, note=self.unplugged_pads))

    def _pause_rows(self) -> list[Row]:
        return [
            *self._skip_rows(),
            Row(_("Start over"), self.restart, icon="again"),
            settings_row(partial(self._navigation.open_menu, "settings")),
            more_row(self.gui, [self.photo_row(), *self.replay_rows()]),
            home_row(self._navigation.home),
        ]

    def after_drawing(self, top: Screen, dt: float) -> None:
        super().after_drawing(top, dt)
        if top is self.screen and self._options.by_hand and any(done := self._who_is_done()):
            self._ending_in = min(_BEFORE_RESULTS if all(done) else _FOR_STRAGGLERS, self._ending_in - dt)
            if self._ending_in <= 0:
                self._show_the_standings()

    def _show_the_standings(self) -> None:
        self._play_out()
        series, result = self._series, self.session.simulation.result()
        series.score(result)
        rows = [
            Row(_("Once more"), self.restart, about=series.words, icon="again")
            if series.is_over
            else Row(_("Next event"), self.restart, about=series.words, icon="flag"),
            Row(_("Another event"), lambda: self._navigation.choose_for_friends("split", False), icon="list"),
            *self.replay_rows(),
            home_row(self._navigation.home),
        ]
        standings = Standings(self.gui, result, self.session.racers, series.standings(), series.is_over, rows)
        self.gui.screens.push(standings)
