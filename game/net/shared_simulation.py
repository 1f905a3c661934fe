"""A simulation in which some racers belong to other machines."""

import math
from collections import Counter
from collections.abc import Iterable

from panda3d.core import BitMask32, LPoint3, LVector3

from game.net.contact import push_apart
from game.net.puppet import Puppet
from game.net.states import State
from game.physics.body import get_motion, set_motion
from game.physics.controls import RELEASED, Controls
from game.physics.ground import PHANTOM_MASK
from game.physics.reading import Event
from game.race.clock import TICK
from game.race.field.racer import Body, Racer
from game.race.field.world import World
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.body_rows import reading_between, row_of

_QUICKEST_CHANGE = 0.25
"""Seconds between two changes of seat, each of which makes the world anew."""
_CRASH = 45.0  # m/s²: any more will not go on, and must not be guessed from


class SharedSimulation(Simulation):
    def __init__(self, setup: Setup, world: World, remote: Iterable[int], contact: bool) -> None:
        super().__init__(setup, world)
        self.lag = 0.0
        """Seconds by which this machine's ticks have fallen behind the host's clock."""
        self.puppets: dict[int, Puppet] = {}
        """By racer."""
        self._contact, self._touching = contact, set[tuple[int, int]]()
        self._own_masks: dict[int, BitMask32] = {}
        """By body, for those that are phantoms now."""
        self._jumps = Counter[int]()
        self._moved: list[int] = []
        self._changed_at: dict[int, float] = {}
        self._last_sent: dict[int, tuple[float, LVector3]] = {}
        self.context.remote.update(remote)
        self._sort_the_bodies()

    @property
    def now(self) -> float:
        return self.tick * TICK + self.lag

    def _drives(self, racer: Racer) -> bool:
        return racer.seat is None or self.roster.bodies[racer.body].seats[racer.seat].lock_controls

    def _sort_the_bodies(self) -> None:
        """A body belongs to the machine of whoever drives it."""
        remote = (self.racers[index] for index in self.context.remote)
        self._drivers = {racer.body: racer.index for racer in remote if self._drives(racer)}
        for body in self.roster.bodies:
            if body.index in self._drivers and body.index not in self._own_masks:
                self._own_masks[body.index] = BitMask32(body.body.get_into_collide_mask())
                body.body.set_into_collide_mask(PHANTOM_MASK)
            elif body.index not in self._drivers and body.index in self._own_masks:
                body.body.set_into_collide_mask(self._own_masks.pop(body.index))
                self.roster.remote_readings.pop(body.index, None)
                # Its controller has been asleep, and starts afresh at the speed that it has.
                motion = get_motion(body.body)
                body.place(motion[0], speed=motion[2].length())
                set_motion(body.body, motion)
        # Bullet remembers which pairs may touch until its world is made anew.
        self._checkpoint()

    def take_over(self, racer: int) -> None:
        """From now on this machine simulates them."""
        self.context.remote.discard(racer)
        if puppet := self.puppets.pop(racer, None):
            self._jumps[racer] = puppet.state.jumps
        self._sort_the_bodies()

    def hand_over(self, racer: int) -> None:
        self.context.remote.add(racer)
        self._sort_the_bodies()

    def state_of(self, index: int) -> State:
        racer, body = self.racers[index], self.body_of(index)
        reading = self.roster.reading(body)
        then, before = self._last_sent.get(index, (self.now - 1, reading.velocity))
        acceleration = (reading.velocity - before) / max(self.now - then, TICK)
        self._last_sent[index] = self.now, LVector3(reading.velocity)
        x, y, z = acceleration if acceleration.length() < _CRASH else (0.0, 0.0, 0.0)
        seat = -1 if racer.seat is None else racer.seat
        state = State(
            index,
            racer.body,
            seat,
            self._jumps[index],
            racer.resets,
            0,
            0,
            self.now,
            row_of(reading),
            (x, y, z),
        )
        return self.with_the_standing(state)

    def with_the_standing(self, state: State) -> State:
        racer = self.racers[state.racer]
        return state._replace(
            score=racer.score.total, distance=racer.progress.distance if racer.progress else 0.0
        )

    def hear(self, state: State) -> bool:
        """Returns whether it was news, and possible."""
        puppet = self.puppets.get(state.racer)
        if state.racer not in self.context.remote or (puppet and state.time <= puppet.state.time):
            return False
        racer = self.racers[state.racer]
        moved_in = (state.body, state.seat) != (racer.body, -1 if racer.seat is None else racer.seat)
        too_soon = self.now < self._changed_at.get(racer.index, -math.inf) + _QUICKEST_CHANGE
        if moved_in and (too_soon or not self._change_seats(racer, state)):
            return False
        body = self.roster.bodies[racer.body]
        reading = reading_between(body.index, state.row, state.row, 0.0, 0.0, body.spec)
        if puppet and puppet.state.jumps == state.jumps and not moved_in:
            puppet.hear(state, reading, self.now)
            return True
        self.puppets[racer.index] = Puppet(self.world, state, reading, body.spec.ride_height)
        if puppet or state.jumps != self._jumps[racer.index] % 256:
            self._moved.append(body.index)
            self._note_the_jump(racer, reading.position, (state.resets - racer.resets) % 256)
        return True

    def _note_the_jump(self, racer: Racer, to: LPoint3, resets: int) -> None:
        if resets:
            racer.resets += resets
            self.mode.was_reset(racer)
        if racer.progress and self.course and self.mode.may_roam(racer):
            racer.progress.rejoin(self.course, to)
        elif racer.progress and self.course:
            racer.progress.put_back(self.course, to, self.course.nearest(to))

    def _change_seats(self, racer: Racer, state: State) -> bool:
        roster, old = self.roster, self.roster.bodies[racer.body]
        new = roster.bodies[state.body] if state.body < len(roster.bodies) else None
        if new is None or not -1 <= state.seat < len(new.seats):
            return False
        on_foot, in_relay = state.seat < 0, state.body in racer.relay
        boards = racer.pedestrian is not None and roster.present[new.index]
        if not (
            state.body == racer.pedestrian
            if on_foot
            else in_relay or (boards and not new.seats[state.seat].occupied)
        ):
            return False
        if racer.seat is not None:
            old.leave(old.seats[racer.seat])
        if racer.seat is None or in_relay:
            roster.hide(old)
        if not roster.present[new.index]:
            roster.show(new)
        if in_relay:
            del racer.relay[: racer.relay.index(state.body) + 1]
        racer.body, racer.seat = new.index, None if on_foot else state.seat
        if not on_foot:
            new.sit(new.seats[state.seat])
        self._changed_at[racer.index] = self.now
        self._sort_the_bodies()
        return True

    def step(self, *humans: Controls) -> list[Event]:
        events = super().step(*humans)
        for event in events:
            if event.kind == "reset":
                self._jumps.update(each.index for each in self.racers if each.body == event.body)
        events += [Event("reset", body, self.roster.bodies[body].position) for body in self._moved]
        self._moved = []
        return events

    def _ai_controls(self, racer: int) -> Controls:
        return RELEASED if racer in self.context.remote else super()._ai_controls(racer)

    def obey(self, racer: Racer, controls: Controls) -> None:
        if racer.index not in self.context.remote:
            super().obey(racer, controls)

    def _step_body(self, body: Body) -> None:
        if body.index not in self._drivers:
            bumps = self._soften_contacts(body) if self._contact else []
            super()._step_body(body)
            body.events += bumps
        else:
            self.place_puppet(body)

    def place_puppet(self, body: Body) -> None:
        body.events, body.state.expected_velocity = [], None
        if puppet := self.puppets.get(self._drivers[body.index]):
            reading = self.roster.remote_readings[body.index] = puppet.at(self.now)
            # Bullet is about to move it on by this tick.
            start = LPoint3(reading.position - reading.velocity * TICK)
            set_motion(body.body, (start, reading.rotation, reading.velocity, LVector3()))
        # Nothing else holds it up.
        body.body.apply_central_force(body.body.get_gravity() * -body.body.mass)

    def _soften_contacts(self, body: Body) -> list[Event]:
        bumps = []
        for other in self._drivers:
            closing, pair = push_apart(body, self.roster.bodies[other]), (body.index, other)
            if closing is None:
                self._touching.discard(pair)
            elif pair not in self._touching:
                self._touching.add(pair)
                bumps.append(
                    Event("impact", body.index, body.position, max(closing, 0.0) / 2, "vehicle", other)
                )
        return bumps
