"""The whole game without a window: `Controls` go in, and state and events come out, 120 times a second."""

import pickle
from copy import copy
from dataclasses import replace

from game.config.bindings import ASSIST_LEVELS, AssistLevel
from game.config.blueprint import Blueprint
from game.physics.body import get_motion, set_motion
from game.physics.controls import LAST_REQUEST, PRESSED, RELEASED, SIGNAL, Controls
from game.physics.lower_rate import LowerRate
from game.physics.reading import Event, Reading
from game.race.ai.pilot import Pilot, PilotState
from game.race.ai.style import rival_styles, style_of
from game.race.clock import COUNTDOWN, TICK, TICKS_PER_SECOND
from game.race.driver import Driver
from game.race.field.breakage import Breakage
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.field.world import World
from game.race.readouts import Readouts
from game.race.result import Result, Standing
from game.race.road.course import Course
from game.race.rules import travel
from game.race.rules.grid import line_up
from game.race.rules.rules import JUDGED_EVERY, Rules
from game.race.setup import Setup
from game.race.snapshot import Autopilot, Checkpoint, RunningState, Snapshot
from game.track.day import MAX_CLOCK, Sky

CHECKPOINT_TICKS = TICKS_PER_SECOND


class Simulation:
    def __init__(self, setup: Setup, world: World | None = None) -> None:
        """`world` is that of an earlier run on this track, which makes a restart instant."""
        self.setup, self.tick = setup, 0
        self.world = world or World(setup.track)
        self.world.restart()
        self.day = setup.mode_class.day_on(setup.track, setup.day_start)
        self.breakage = Breakage(self.world.box_grid)
        self.course = Course(setup.route, setup.track.weather) if setup.route else None
        self.roster = line_up(setup, self.world, self.course)
        start_tick = COUNTDOWN * TICKS_PER_SECOND if setup.mode_class.timed else 0
        self.context = RunContext(self.world, self.roster, self.course, setup.laps, start_tick, setup.seed)
        self.mode = setup.mode_class(self.context)
        self.rules = Rules(setup, self.context, self.mode)
        self.players = setup.players
        """The indices of the racers whose controls `step` takes, in that order."""
        self.bots = setup.bots
        """The same for the controls that follow the players'."""
        self._ai_rivals = [index for index in setup.rivals if index not in self.bots]
        self._driving_order = [*self.players, *self.bots, *self._ai_rivals]
        self.traffic = self.context.traffic
        self._field = [entrant for entrant in setup.entrants if not entrant.cruises]
        styles = rival_styles(self._field, setup.level, setup.seed) if self.course else ()
        self._pilots = [self.mode.pilot(racer, style) for racer, style in enumerate(styles)]
        self._slowed = self._slow_the_rivals() if setup.rival_interval > 1 else {}
        self._autopilots: dict[Autopilot, Pilot] = {}
        self.assists: list[AssistLevel] = ["off"] * len(self.racers)
        """The most help that each racer has had. It is only reported, and a rewind does not take it back."""
        self.checkpoint()

    def _slow_the_rivals(self) -> dict[int, LowerRate]:
        """By body."""
        rivals = (self.racers[index] for index in self._ai_rivals)
        bodies = (self.roster.bodies[index] for rival in rivals for index in (rival.body, *rival.relay))
        return {body.index: LowerRate(body, self.setup.rival_interval) for body in bodies}

    @property
    def racers(self) -> list[Racer]:
        """One for each entrant."""
        return self.roster.racers

    def body_of(self, racer: int) -> Body:
        """Whatever that racer is in."""
        return self.roster.bodies[self.racers[racer].body]

    @property
    def player_body(self) -> Body:
        """Whatever the first player is in."""
        return self.body_of(self.setup.owner)

    @property
    def clock(self) -> float:
        """Seconds since the start signal."""
        return (self.tick - self.context.start_tick) * TICK

    @property
    def day_clock(self) -> float:
        """The `day_start` of a run that goes on from here."""
        return min(self.setup.day_start + self.tick * TICK, MAX_CLOCK)

    def sky_at(self, time: float) -> Sky | None:
        return self.day.at(time) if self.day else None

    def autopilot(self, *pace: float, racer: int | None = None) -> Driver:
        """The best AI, or one with a level's `PACE`, as the driver of a racer. Unset, of the first player."""
        pilot = self._autopilot((self.setup.owner if racer is None else racer, pace))
        return lambda: pilot.controls(self.tick - self.context.start_tick)

    def _autopilot(self, key: Autopilot) -> Pilot:
        if self.traffic is None:
            raise ValueError(f"{self.setup.track.id} has no road for the autopilot to follow")
        if key not in self._autopilots:
            racer, pace = key
            self._autopilots[key] = self.mode.pilot(racer, style_of(*pace))
        return self._autopilots[key]

    def note_assist(self, racer: int, level: AssistLevel) -> None:
        if level != self.assists[racer] and not self.racers[racer].finished:
            self.assists[racer] = max(self.assists[racer], level, key=ASSIST_LEVELS.index)

    def step(self, *humans: Controls) -> list[Event]:
        """Takes the players' controls. The AI drives the rest, and anyone who has finished.

        Controls beyond the players' go to the rivals in order, bots first.
        """
        self._notice_new_surfaces()
        self._since.append(humans)
        events = self.rules.begin(self.tick)
        for turn, index in enumerate(self._driving_order):
            racer = self.racers[index]
            by_hand = turn < len(humans) and not racer.finished
            self.obey(racer, humans[turn] if by_hand else self._ai_controls(index))
        for racer, controls in self.mode.cruising(self.tick):
            self.obey(racer, controls)
        self.tick += 1
        self.world.move_platforms(self.tick * TICK)
        bodies = self.roster.in_the_world()
        if self.tick >= self.breakage.due:
            events += self.breakage.step(self.tick, bodies)
        for body in bodies:
            self._step_body(body)
            events += body.events
        # No substeps: with them, what rays see is a tick ahead of the nodes.
        self.world.bullet.do_physics(TICK, 0)
        self.rules.end(self.tick)
        if not self.tick % CHECKPOINT_TICKS:
            self.checkpoint()
        elif self.traffic and not self.tick % JUDGED_EVERY:
            self.traffic.survey()
        return events

    def _step_body(self, body: Body) -> None:
        self._slowed.get(body.index, body).step(self.world.bullet, TICK)

    def _ai_controls(self, racer: int) -> Controls:
        return self._pilots[racer].controls(self.tick - self.context.start_tick) if self._pilots else RELEASED

    def obey(self, racer: Racer, controls: Controls) -> None:
        """Hands a racer's controls to whatever they are in, as far as the rules allow."""
        before, racer.controls, shift = racer.controls, controls, 0
        if controls != before:
            if _went_down(before.interact, controls.interact):
                self.rules.interact(racer)
            if _went_down(before.reset, controls.reset) and self._may_reset(racer):
                self.rules.reset(racer)
            if 0 < controls.request <= LAST_REQUEST and controls.request != before.request:
                self._answer(racer, int(controls.request))
            shift += _went_down(before.shift_up, controls.shift_up)
            shift -= _went_down(before.shift_down, controls.shift_down)
        body, allowed = self.roster.bodies[racer.body], self.rules.allowed(racer, controls, self.tick)
        if racer.seat is None:
            body.obey(allowed)
        else:
            body.read_controls(body.seats[racer.seat], allowed, shift)

    def _answer(self, racer: Racer, request: int) -> None:
        if request == SIGNAL:
            self.mode.signal(racer)
        else:
            travel.answer(self.mode, racer, request, self.tick)
            self.breakage.restore(self.breakage.breaks)

    def _may_reset(self, racer: Racer) -> bool:
        """Not on the grid, and not as the passenger of another driver."""
        return self.tick >= self.context.start_tick and not self.roster.is_passenger(racer)

    def retune(self, body: int, blueprint: Blueprint) -> None:
        """Changes a vehicle's tunables in motion. Its kind must stay, and an occupied seat too."""
        self.roster.blueprints[body] = blueprint
        vehicle = self.roster.bodies[body]
        vehicle.retune(blueprint.spec)
        for racer in self.racers:
            if racer.body == body and racer.seat is not None and racer.seat >= len(vehicle.seats):
                racer.seat = 0
                vehicle.sit(vehicle.seats[0])
        self.checkpoint()

    def readings(self) -> list[Reading]:
        pairs = zip(self.roster.bodies, self.roster.present, strict=True)
        return [
            body.reading() if present else body.reading()._replace(present=False) for body, present in pairs
        ]

    def standings(self) -> list[int]:
        """The racers' indices, leader first."""
        return [racer.index for racer in self.mode.standings()]

    def readouts(self, racer: int) -> Readouts:
        """What that racer's HUD shows now."""
        return self.mode.readouts(self.racers[racer], self.clock)

    def result(self) -> Result:
        order = self.standings()
        standings = (
            self._standing(racer, order.index(racer.index) + 1) for racer in self.racers[: len(self._field)]
        )
        return Result(self.setup.track.id, self.setup.mode, tuple(standings), self.mode.card())

    def _standing(self, racer: Racer, place: int) -> Standing:
        entrant, vehicle = self.roster.entrants[racer.index], self.roster.blueprints[racer.index]
        progress = racer.progress
        return Standing(
            name=entrant.name,
            is_player=entrant.is_player,
            vehicle=vehicle.id,
            vehicle_name=vehicle.spec.name,
            place=place,
            finished=self.mode.has_finished(racer),
            time=progress.finish_time if progress else None,
            lap_times=tuple(progress.lap_times) if progress else (),
            splits=tuple(progress.splits) if progress else (),
            score=racer.score.total,
            resets=racer.resets,
            columns=self.mode.columns(racer),
            assist=self.assists[racer.index],
        )

    def state_hash(self) -> str:
        return self._running_state().digest()

    def snapshot(self) -> Snapshot:
        self._notice_new_surfaces()
        autopilots = {key: copy(pilot.state) for key, pilot in self._autopilots.items()}
        return Snapshot(self._last_checkpoint, tuple(self._since), autopilots)

    def restore(self, snapshot: Snapshot) -> None:
        """Exact, in this simulation or in another of the same setup."""
        roster, checkpoint = self.roster, snapshot.checkpoint
        state: RunningState = pickle.loads(checkpoint.state)
        for index, blueprint in enumerate(checkpoint.blueprints):
            if state.called[index] != roster.called[index]:
                roster.replace(index, blueprint, state.called[index])
            elif blueprint != roster.blueprints[index]:
                roster.blueprints[index] = blueprint
                roster.bodies[index].retune(blueprint.spec)
        self.tick, self.mode.state = state.tick, state.mode
        roster.present, roster.racers = state.present, state.racers
        for body, saved in zip(roster.bodies, state.controllers, strict=True):
            body.load(saved)
        for pilot, pilot_state in zip(self._pilots, state.pilots, strict=True):
            pilot.state = pilot_state
        for slowed, held in zip(self._slowed.values(), state.held, strict=True):
            slowed.state = held
        self.world.set_surfaces(state.surfaces)
        self._start_world(checkpoint, state)
        for humans in snapshot.since:
            self.step(*humans)
        for key in {*self._autopilots, *snapshot.autopilots}:
            self._autopilot(key).state = copy(snapshot.autopilots.get(key) or PilotState())

    def _running_state(self) -> RunningState:
        """Not a copy: it is good until the next step."""
        return RunningState(
            tick=self.tick,
            motions=[get_motion(body.body) for body in self.roster.bodies],
            controllers=[body.save() for body in self.roster.bodies],
            present=self.roster.present,
            props=self.world.save(),
            surfaces=self.world.surfaces(),
            racers=self.racers,
            pilots=[pilot.state for pilot in self._pilots],
            mode=self.mode.state,
            held=[each.state for each in self._slowed.values()],
            breaks=self.breakage.breaks,
            called=self.roster.called,
        )

    def _notice_new_surfaces(self) -> None:
        """A program may retag the ground. Earlier ticks must not be simulated again on the new surface."""
        if self.world.surfaces() != self._surfaces:
            self.checkpoint()

    def checkpoint(self) -> None:
        """Starts a new Bullet world from the present state."""
        state = self._running_state()
        pickled = pickle.dumps(replace(state, breaks=()))
        self._start_world(Checkpoint(self.tick, pickled, tuple(self.roster.blueprints), state.breaks), state)

    def _start_world(self, checkpoint: Checkpoint, state: RunningState) -> None:
        self._last_checkpoint = checkpoint
        self._surfaces: list[str] = state.surfaces
        self._since: list[tuple[Controls, ...]] = []
        for body, motion in zip(self.roster.bodies, state.motions, strict=True):
            set_motion(body.body, motion)
        self.world.rebuild([body.body for body in self.roster.in_the_world()], state.props)
        self.breakage.restore(checkpoint.breaks)
        if self.day and not self.day.holds_weather:
            self.roster.set_wet(self.day.at(self.tick // TICKS_PER_SECOND).wet)
        if self.traffic:
            self.traffic.survey()


def _went_down(before: float, now: float) -> bool:
    return now >= PRESSED > before
