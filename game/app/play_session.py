"""A run on the screen: who drives it, how it is shown, and rewinding. `Driving` adds the keys and menus."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from game.app.app import App
from game.app.frame_interpolator import FrameInterpolator
from game.app.loaded_track import LoadedTrack
from game.app.player_camera import PlayerCamera
from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint, load_vehicle
from game.config.tunes import affects_handling, as_document, differences, retuned
from game.files.errors import InputError
from game.input.control_mapper import ControlMapper
from game.physics.controls import RELEASED, Controls
from game.physics.reading import Event
from game.profile.contest import Contest
from game.race.clock import TICKS_PER_SECOND
from game.race.frame import Frame
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.replay_store import store_replay
from game.replay.retry import Take
from game.replay.run import Run
from game.replay.run_options import RunOptions
from game.track.loading import Plan
from game.ui.hud.hud import Hud
from game.ui.hud.xray import Xray

_REWIND_RATE = 2.0
_WORTH_KEEPING = 5 * TICKS_PER_SECOND
_RESTING = TICKS_PER_SECOND


class Drive:
    def __init__(
        self, app: App, venue: LoadedTrack, setup: Setup, stock: Blueprint, orders: RunOptions
    ) -> None:
        self.app, self.venue, self.setup, self.orders = app, venue, setup, orders
        self.xray = Xray()
        self.watcher: Callable[[Controls], None] | None = None
        """Called after each tick."""
        self.earlier_tunes: dict[int, Blueprint] = {}
        """By body, what it was when the garage was last opened and then used."""
        self.undo: dict[int, list[Blueprint]] = {}
        self._start(stock)

    def _start(self, stock: Blueprint) -> None:
        self.simulation = Simulation(self.setup, self.venue.world)
        self.stocks = [stock, *self.blueprints[1:]]
        """Each body's vehicle as its file has it."""
        self.run = self.app.last_run = Run(self.simulation, telemetry=self.orders.telemetry)
        self.contest = Contest(self.app.records, self.setup, stock)
        if self.orders.autopilot:
            self.contest.void = "The autopilot sets no record."
        self.hud, self.eye = Hud(self.app, self.simulation, self.contest), PlayerCamera(self.venue)
        self._session, self._hands = FrameInterpolator(self.run), ControlMapper(self.app.inputs)
        self._steering = False
        self._driver = self.orders.driver(
            self.simulation, lambda: self._hands.controls() if self._steering else RELEASED
        )
        self.rewound_to: float | None = None
        self._take: Take | None = None
        self._resting = _RESTING
        self.venue.scene.restart()
        if self.setup.mode == "free":
            self._retune_the_parked()
        self.frame = self.run.frame()
        self.shot = self.eye.follow(self.app.settings.camera, self.frame, self.blueprints, 0)

    def _retune_the_parked(self) -> None:
        for body in range(len(self.simulation.racers), len(self.stocks)):
            if tune := self.app.tunes.get(self.stocks[body].id):
                with contextlib.suppress(InputError):  # Its file has since become another kind's.
                    self.run.retune(body, retuned(self.stocks[body], as_document(tune)))

    @property
    def blueprints(self) -> list[Blueprint]:
        return self.simulation.field.blueprints

    @property
    def vehicle(self) -> Blueprint:
        """What the player is in."""
        return self.blueprints[self.simulation.racers[0].body]

    def restart(
        self, venue: LoadedTrack | None = None, vehicle: tuple[Blueprint, Blueprint] | None = None
    ) -> None:
        """With the present tune, or in another `vehicle`: as stock, and as driven. It reads no file."""
        stock, driven = vehicle or (self.stocks[0], self.blueprints[0])
        track = venue.track if venue else self.setup.track
        setup = replace(self.setup, track=track, vehicle=driven, others=tuple(self.stocks[1:]))
        self.app.close_the_menus()
        self.keep_replay()
        self.venue, self.setup = venue or self.venue, setup
        if venue or vehicle:
            self.undo, self.earlier_tunes = {}, {}
        if self.orders.telemetry:
            self.orders.telemetry.back_to(0)
        self._start(stock)

    def check_track(self, plan: Plan) -> None:
        """Raises if this run could not start on it, before the track that is loaded is given up."""
        replace(self.setup, track=plan.outline(False))
        for parked in plan.spec.parked:
            load_vehicle(parked.vehicle, origin=str(plan.path))
        if self.orders.autopilot and not plan.routes:
            raise InputError(plan.path, "has no road for the autopilot.")

    def keep_replay(self, for_good: bool = False) -> None:
        def save() -> None:
            path = store_replay(self.run.replay(self.app.settings.player.paint), for_good)
            self.app.tell(*[f"Saved {path}"] * for_good, important=False)

        if for_good or (self.simulation.tick >= _WORTH_KEEPING and not self.watcher):
            self.app.attempt(save)

    def retune(self, body: int, blueprint: Blueprint) -> None:
        if affects_handling(differences(self.blueprints[body].spec, blueprint.spec)):
            self.contest.void = "The tune changed during the run. Restart to set a record with it."
        self.run.retune(body, blueprint)

    def take(self) -> Take | None:
        """The last seconds in which the player pressed anything."""
        return self._take if self._resting >= _RESTING else Take.latest(self.run)

    def _step(self) -> list[Event] | None:
        if self.orders.are_met(self.simulation):
            return None
        controls, shot = self._driver(), self.shot
        camera = (*shot.position, shot.rotation.get_hpr().x) if self.orders.telemetry else ()
        events = self.run.step(controls, *camera)
        self._resting = self._resting + 1 if controls == RELEASED else 0
        if self._resting == _RESTING:
            self._take = Take.latest(self.run)
        if self.xray.on:
            self.xray.sample(self.simulation)
        if self.watcher:
            self.watcher(controls)
        return events

    def advance(self, dt: float, steering: bool) -> None:
        if steering:
            self._hands = self._hands if self._steering else ControlMapper(self.app.inputs)
            self._hands.look()
        self._steering, focus = steering, self.frame.focus
        if self.rewound_to is not None:
            self.run.rewind(self.rewound_to)
            self.rewound_to, self.contest.void = None, "A run that was rewound sets no record."
            self.venue.scene.restart()
        self.frame = self._session.advance(dt, self._step)
        for event in self.frame.events:
            if event.body in (focus, self.frame.focus):
                self.hud.note(event)

    def rewind(self, dt: float) -> None:
        """Only the picture goes back. The simulation follows when `advance` is next called."""
        run, now = self.run, self.simulation.tick if self.rewound_to is None else self.rewound_to
        if len(run.tape):
            self.rewound_to = max(now - _REWIND_RATE * TICKS_PER_SECOND * dt, run.earliest_tick)
            self.frame = run.tape.frame(self.rewound_to - run.tape_start, self.blueprints)

    def show(self, frame: Frame, dt: float, back: bool = False) -> AudioFrame:
        """Any frame of this run, through the player's camera."""
        self.shot = self.eye.follow(self.app.settings.camera, frame, self.blueprints, dt, back)
        paint, racers = self.app.settings.player.paint, len(self.simulation.racers)
        return self.venue.show(frame, self.blueprints, paint, racers, self.shot, dt)

    def show_ghost(self, dt: float) -> None:
        tick = self._session.shown_tick if self.rewound_to is None else self.rewound_to
        self.venue.scene.show_ghost(self.contest.ghost(tick), dt)
