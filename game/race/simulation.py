"""The whole game without a window: `Controls` go in, and state and events come out, 120 times a second."""

import hashlib
import pickle
import struct
from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress

from panda3d.core import LVector3

from game.config.blueprint import Blueprint
from game.physics.chassis import Motion, get_motion, set_motion
from game.physics.controls import PRESSED, Controls
from game.physics.reading import Event, Reading
from game.race.ai.pilot import PLAN_TICKS, Pilot, rival_pilots
from game.race.ai.traffic import Traffic
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.course import Course
from game.race.racer import Body, Racer
from game.race.roster import Field
from game.race.rules import JUDGED_EVERY, Rules
from game.race.setup import Setup
from game.race.spawning import heading
from game.race.world import PropState, World

CHECKPOINT_TICKS = TICKS_PER_SECOND


@dataclass(frozen=True)
class Checkpoint:
    tick: int
    state: bytes
    blueprints: tuple[Blueprint, ...]


@dataclass(frozen=True)
class Snapshot:
    """Bullet cannot be restored exactly in mid-contact. So the live run, too, starts a new world at each
    checkpoint, and a snapshot is the last checkpoint with the controls that followed it."""

    checkpoint: Checkpoint
    since: tuple[tuple[Controls, ...], ...] = ()

    @property
    def tick(self) -> int:
        return self.checkpoint.tick + len(self.since)


class Simulation:
    def __init__(self, setup: Setup, world: World | None = None) -> None:
        """`world` is that of an earlier run on this track, which makes a restart instant."""
        self.setup, self.tick = setup, 0
        self.world = world or World(setup.track)
        self.world.restart()
        self.course = Course(setup.route) if setup.route else None
        self.field = Field(setup, self.world, self.course)
        self.rules = Rules(setup, self.world, self.field, self.course)
        self._traffic = Traffic(self.field, self.course) if self.course else None
        self._pilots = rival_pilots(setup, self._traffic) if self._traffic else []
        self._starts = {
            body.index: (body.position - LVector3(0, 0, body.spec.ride_height), heading(body))
            for body in self.field.in_the_world()
            if body.seats
        }
        self._checkpoint()

    @property
    def racers(self) -> list[Racer]:
        """The player first."""
        return self.field.racers

    @property
    def player_body(self) -> Body:
        """Whatever the player is in."""
        return self.field.bodies[self.racers[0].body]

    @property
    def clock(self) -> float:
        """Seconds since the start signal."""
        return (self.tick - self.rules.start_tick) * TICK

    def autopilot(self, *pace: float) -> Callable[[], Controls]:
        """Gives the best of the rivals the player's seat, or one with a level's `PACE`."""
        assert self._traffic is not None
        pilot = Pilot(self._traffic, 0, self.setup, *pace)
        return lambda: pilot.controls(self.tick - self.rules.start_tick)

    def step(self, *humans: Controls) -> list[Event]:
        """Takes the controls of the first racers. The AI drives the rest, and anyone who has finished."""
        rules, field = self.rules, self.field
        self._since.append(humans)
        events = rules.events = []
        rules.count_down(self.tick)
        since_start, seated = self.tick - rules.start_tick, len(humans)
        for index, racer in enumerate(field.racers):
            if index < seated and not racer.finished:
                self._obey(racer, humans[index])
            elif self._pilots and (since_start <= 0 or not (since_start + index) % PLAN_TICKS):
                self._obey(racer, self._pilots[index].controls(since_start))
        self.tick += 1
        self.world.move_platforms(self.tick * TICK)
        for body in compress(field.bodies, field.present):
            body.step(self.world.bullet, TICK)
            events += body.events
        # With any other arguments, what rays see is a tick ahead of the nodes.
        self.world.bullet.do_physics(TICK, 0)
        rules.watch(self.tick)
        if not self.tick % CHECKPOINT_TICKS:
            rules.rescue_strays(self._starts)
            self._checkpoint()
        elif self._traffic and not self.tick % JUDGED_EVERY:
            self._traffic.survey()
        return events

    def _obey(self, racer: Racer, controls: Controls) -> None:
        before, racer.controls, shift = racer.controls, controls, 0
        if controls is not before and controls[6:] != before[6:]:
            interact, reset, up, down = (
                now >= PRESSED > was for now, was in zip(controls[6:], before[6:], strict=True)
            )
            shift = up - down
            if interact:
                self.rules.interact(racer)
            if reset and self.tick >= self.rules.start_tick:
                self.rules.reset(racer)
        body = self.field.bodies[racer.body]
        if racer.changing or self.tick < self.rules.start_tick:
            controls = self.rules.allowed(racer, controls, self.tick)
        if racer.seat is None:
            body.obey(controls)
        else:
            body.read_controls(body.seats[racer.seat], controls, shift)

    def retune(self, body: int, blueprint: Blueprint) -> None:
        """Changes a vehicle's tunables in motion. Its kind must stay, and an occupied seat too."""
        self.field.blueprints[body] = blueprint
        vehicle = self.field.bodies[body]
        vehicle.retune(blueprint.spec)
        for racer in self.racers:
            if racer.body == body and racer.seat is not None and racer.seat >= len(vehicle.seats):
                racer.seat = 0
                vehicle.sit(vehicle.seats[0])
        self._checkpoint()

    def readings(self) -> list[Reading]:
        pairs = zip(self.field.bodies, self.field.present, strict=True)
        return [
            body.reading() if present else body.reading()._replace(present=False) for body, present in pairs
        ]

    def standings(self) -> list[int]:
        """The racers' indices, leader first."""

        def place(index: int) -> tuple[float, float]:
            progress = self.racers[index].progress
            return (progress.finish_time or 1e9, -progress.distance) if progress else (1e9, 0.0)

        return sorted(range(len(self.racers)), key=place)

    def state_hash(self) -> str:
        numbers: list[float] = [self.tick]
        for body in self.field.in_the_world():
            reading = body.reading()
            numbers += [part for vector in get_motion(body.body) for part in vector]
            numbers += [body.index, reading.gear, reading.rpm]
        numbers += [part for pose in self.world.prop_poses() for vector in pose for part in vector]
        for racer in self.racers:
            numbers += [racer.body, racer.resets, racer.score.total, racer.score.combo]
            numbers += [racer.progress.distance, *racer.progress.lap_times] if racer.progress else []
        return hashlib.sha256(struct.pack(f"<{len(numbers)}d", *numbers)).hexdigest()[:16]

    def snapshot(self) -> Snapshot:
        return Snapshot(self._last_checkpoint, tuple(self._since))

    def restore(self, snapshot: Snapshot) -> None:
        """Exact, in this simulation or in another of the same setup."""
        field, checkpoint = self.field, snapshot.checkpoint
        for index, blueprint in enumerate(checkpoint.blueprints):
            if blueprint != field.blueprints[index]:
                field.blueprints[index] = blueprint
                field.bodies[index].retune(blueprint.spec)
        motions, states, props, field.present, field.racers, minds = pickle.loads(checkpoint.state)
        for body, state in zip(field.bodies, states, strict=True):
            body.load(state)
        for pilot, mind in zip(self._pilots, minds, strict=True):
            pilot.mind = mind
        self._start_world(checkpoint, motions, props)
        for humans in snapshot.since:
            self.step(*humans)

    def _checkpoint(self) -> None:
        field = self.field
        motions, props = [get_motion(body.body) for body in field.bodies], self.world.save()
        states, minds = [body.save() for body in field.bodies], [pilot.mind for pilot in self._pilots]
        state = pickle.dumps((motions, states, props, field.present, field.racers, minds))
        self._start_world(Checkpoint(self.tick, state, tuple(field.blueprints)), motions, props)

    def _start_world(self, checkpoint: Checkpoint, motions: list[Motion], props: list[PropState]) -> None:
        self.tick, self._last_checkpoint = checkpoint.tick, checkpoint
        self._since: list[tuple[Controls, ...]] = []
        for body, motion in zip(self.field.bodies, motions, strict=True):
            set_motion(body.body, motion)
        self.world.rebuild([body.body for body in self.field.in_the_world()], props)
        if self._traffic:
            self._traffic.survey()
