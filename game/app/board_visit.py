"""Opens an event's board, and races or plays the runs on it."""

from collections.abc import Callable

from game.app.app import App
from game.app.play.ghost_field import GhostField
from game.app.play.replay_viewer import ReplayViewer
from game.config.blueprint import load_vehicle
from game.language import _
from game.profile.boards.board import Board, BoardRow
from game.profile.ghosts import Friend
from game.profile.rivals.table import Posted
from game.profile.tour.cups import TourEvent
from game.race.clock import TICKS_PER_SECOND
from game.race.field.world import World
from game.race.rival_run import style_alone
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.replay_file import Replay, read_replay
from game.replay.run import Run
from game.track.loading import Plan
from game.ui.screens.boards.board import BoardScreen

_LONGEST = 1800  # s


class BoardVisit:
    def __init__(
        self, app: App, setup: Setup, event: TourEvent | None, drive: Callable[[Plan, GhostField], None]
    ) -> None:
        """`drive` starts the event."""
        self._app, self._drive, track = app, drive, setup.track
        # The same plan as a run under this screen has, so that watching does not take its track away.
        self._plan = Plan(str(track.path), track.document).under(*track.chosen)
        self._board = Board(app.records, setup, load_vehicle(str(setup.vehicle.path)))
        if event and (table := event.table(setup)).entries:
            self._board.table = table
        self.screen = BoardScreen(app.gui, self._board, self._plan, app.stack, self._race, self._watch)

    def _replay_of(self, row: BoardRow) -> Replay:
        if row.posted:
            return self._driven_again(row.posted)
        assert row.file is not None
        return read_replay(row.file)

    def _driven_again(self, posted: Posted) -> Replay:
        """Only a rival's result is stored. Their run is the same each time."""
        loaded = self._app.tracks.load(self._plan, self._board.setup.track.reverse)
        setup = self._board.table.setup_of(posted).revised(track=loaded.track)
        simulation = Simulation(setup, World(loaded.track, loaded.world))
        run, pilot = Run(simulation), simulation.mode.pilot(0, style_alone(setup, posted.attempt))
        (racer,), label = simulation.racers, _("{rival} is driving").format(rival=posted.rival.name)
        assert racer.progress is not None and setup.route is not None
        whole = setup.laps * setup.route.length
        while not racer.finished and simulation.clock < _LONGEST:
            if not simulation.tick % (5 * TICKS_PER_SECOND):
                self._app.gui.show_progress(label, racer.progress.distance / whole)
            run.step(pilot.controls(simulation.tick - simulation.context.start_tick))
        replay = run.replay()
        simulation.world.close()
        return replay

    def _race(self, row: BoardRow) -> None:
        ghost = Friend.of(row.name or _("Your run"), self._replay_of(row))
        self._drive(self._plan, GhostField(friend=ghost))

    def _watch(self, row: BoardRow) -> None:
        app, replay = self._app, self._replay_of(row)
        loaded = app.tracks.load(self._plan, self._board.setup.track.reverse)
        app.workshop.close()
        app.screens.push(ReplayViewer(app.gui, app.stack, loaded, replay, replay.blueprints()).screen)
