"""A guest's copy of the simulation, in which only its own racer is simulated, ahead of the host.

When a snapshot differs from what was predicted for its tick, the racer is put into the host's state, and the
controls that the host had not yet used are applied again. Both machines need not compute the same bits.
"""

import math
from typing import Any, NamedTuple

from panda3d.core import BitMask32

from game.net.sync.breaks import GuestBreaks
from game.net.sync.packed_rows import unpack_row
from game.net.sync.plain_data import alike, from_plain
from game.net.sync.remote_body import RemoteBody
from game.net.sync.snapshots import SNAPSHOT_TICKS, HostSnapshot, OwnState
from game.physics.body import Motion, set_motion
from game.physics.controls import Controls
from game.physics.ground import FIXED_MASK
from game.physics.reading import Event, Pose
from game.physics.state import Saved
from game.race.clock import TICK
from game.race.field.racer import Racer
from game.race.field.world import EVERY_PASSING_MASK, PropState
from game.race.rules.rules import JUDGED_EVERY
from game.race.simulation import CHECKPOINT_TICKS, Simulation

_SAME_MOTION, _SAME_PROP = 0.01, 0.05
"""Metres, and metres a second."""
_SAME_STATE = 0.4, 0.002
"""Any switch or gear must match. An integral or a timer that matters soon shows in the motion."""
_NEAR = 45.0
"""Metres within which another may be hit, or give a slipstream."""


class Predicted(NamedTuple):
    own: OwnState
    props: list[Pose]


class Prediction:
    def __init__(self, simulation: Simulation, racer: int) -> None:
        self.simulation, self._racer = simulation, racer
        self.controls: dict[int, Controls] = {}
        """By tick, those that no snapshot has answered."""
        self.remotes: dict[int, RemoteBody] = {}
        """By body."""
        self.pose_before = simulation.body_of(racer).pose()
        """Of its own body, a tick ago."""
        self.breaks = GuestBreaks(simulation)
        self._predicted: dict[int, Predicted] = {}
        self._masks = [BitMask32(body.body.get_into_collide_mask()) for body in simulation.roster.bodies]
        self._first_props = simulation.world.save()
        self._racers_copied_at: dict[int, int] = {}
        self._near: list[RemoteBody] = []
        self._touched_at = -1
        self._remember()

    def _remember(self) -> None:
        simulation = self.simulation
        own = OwnState.of(simulation, self._racer)
        self._predicted[simulation.tick] = Predicted(own, simulation.world.prop_poses())

    def step(self, controls: Controls) -> list[Event]:
        simulation, world, racer = self.simulation, self.simulation.world, self.simulation.racers[self._racer]
        self.controls[simulation.tick], self.pose_before = controls, simulation.body_of(self._racer).pose()
        given = [remote.place(simulation.tick) for remote in self._near]
        events = simulation.rules.begin(simulation.tick)
        # After the finish the host's AI drives. Getting in and out waits for the host, who knows the seats.
        last = racer.controls
        pressed = last if racer.finished else controls._replace(interact=last.interact, request=last.request)
        simulation.obey(racer, pressed)
        simulation.tick += 1
        world.move_platforms(simulation.tick * TICK)
        if is_present := simulation.roster.present[racer.body]:
            body = simulation.body_of(self._racer)
            if simulation.tick >= simulation.breakage.due:
                events += simulation.breakage.step(simulation.tick, [body])
            body.step(world.bullet, TICK)
            events += body.events
        world.bullet.do_physics(TICK, 0)
        for remote, velocity in zip(self._near, given, strict=True):
            if remote.keep_the_push(velocity):
                self._touched_at = simulation.tick
        if is_present and not simulation.tick % JUDGED_EVERY:
            simulation.rules.judge(racer, simulation.tick)
        if not simulation.tick % CHECKPOINT_TICKS:
            # As the host does, so that Bullet forgets its contacts at the same ticks.
            simulation.checkpoint()
            self._let_the_others_float()
        elif simulation.traffic and not simulation.tick % JUDGED_EVERY:
            simulation.traffic.survey()
        if not simulation.tick % SNAPSHOT_TICKS:
            self._remember()
        if any(event.kind == "reset" for event in events):
            self.pose_before = simulation.body_of(self._racer).pose()
        return events

    def correct(self, snapshot: HostSnapshot, tick: int, time: float) -> bool:
        """Takes in a snapshot of that tick, and gets no further than `time`. Returns whether it went back."""
        simulation, known = self.simulation, set(self.remotes)
        has_new_bodies = self._hear_of_calls(snapshot)
        present = self._hear_of_the_others(snapshot, tick, time)
        own, props = OwnState(*snapshot.own), from_plain(list[tuple[int, PropState]], snapshot.props)
        until = min(simulation.tick, math.floor(time) + 1)
        goes_back = (
            has_new_bodies
            or known != set(self.remotes)
            or until < simulation.tick
            or self._touched_at > tick
            or not self._was_predicted(tick, own, props)
        )
        if goes_back:
            self._restore(tick, own, present, props)
        simulation.breakage.restore(self.breaks.as_of(tick, () if goes_back else simulation.breakage.breaks))
        self._near = [each for each in self.remotes.values() if self._is_near(each)]
        while simulation.tick < until:
            self.step(self.controls.get(simulation.tick, simulation.racers[self._racer].controls))
        self.controls = {at: each for at, each in self.controls.items() if tick <= at < simulation.tick}
        self._predicted = {at: each for at, each in self._predicted.items() if tick <= at <= simulation.tick}
        # Only the host judges the mode. Anything that this racer has done to its state is taken back.
        simulation.mode.state = from_plain(type(simulation.mode.state), snapshot.mode)
        self._bring_the_others_up()
        return goes_back

    def _hear_of_calls(self, snapshot: HostSnapshot) -> bool:
        """Returns whether any body has become another vehicle."""
        roster, before = self.simulation.roster, list(self.simulation.roster.called)
        for index, called in enumerate(from_plain(list[int], list(snapshot.called))):
            if called != before[index]:
                if called < 1:
                    raise ValueError(called)
                roster.bodies[index].body.set_into_collide_mask(self._masks[index])
                body = roster.replace(index, roster.garage[called - 1], called)
                self._masks[index] = BitMask32(body.body.get_into_collide_mask())
                self.remotes.pop(index, None)
        return roster.called != before

    def _hear_of_the_others(self, snapshot: HostSnapshot, tick: int, time: float) -> list[bool]:
        """Returns which bodies are in the world."""
        simulation, remotes = self.simulation, {}
        simulation.mode.state = from_plain(type(simulation.mode.state), snapshot.mode)
        for index, entry in enumerate(snapshot.racers):
            if index != self._racer and entry[0] != self._racers_copied_at.get(index):
                self._racers_copied_at[index] = entry[0]
                simulation.racers[index] = self._checked_racer(index, entry[1])
        rows = from_plain(list[bytes | None], snapshot.rows)
        for body, data in zip(simulation.roster.bodies, rows, strict=True):
            if data:
                row = unpack_row(data)
                remotes[body.index] = self.remotes.get(body.index) or RemoteBody(
                    simulation.world, body, row, tick
                )
                remotes[body.index].hear(row, tick, time)
        self.remotes = remotes
        return [data is not None for data in rows]

    def _checked_racer(self, index: int, data: Any) -> Racer:
        """Its numbers are indices into this machine's lists."""
        racer: Racer = from_plain(Racer, data)
        bodies, course = self.simulation.roster.bodies, self.simulation.course
        indices = [
            (each, len(bodies)) for each in (racer.body, racer.pedestrian or 0, racer.left or 0, *racer.relay)
        ]
        if racer.seat is not None:
            indices.append((racer.seat, len(bodies[racer.body].seats)))
        if course and racer.progress:
            indices += [
                (each.sample, len(course.x)) for each in (racer.progress.position, racer.progress.on_road)
            ]
        is_measured = course is not None and not self.simulation.setup.entrants[index].cruises
        fits = racer.index == index and (racer.progress is not None) == is_measured
        if not fits or not all(0 <= each < count for each, count in indices):
            raise ValueError("no such racer")
        return racer

    def _was_predicted(self, tick: int, own: OwnState, props: list[tuple[int, PropState]]) -> bool:
        if not (predicted := self._predicted.get(tick)):
            return False
        places = [state[0][0] for state in self._with_the_unmoved(props)]
        return (
            alike(predicted.own.motion, own.motion, _SAME_MOTION)
            and alike(list(predicted.own[1:]), list(own[1:]), *_SAME_STATE)
            and all(map(lambda pose, at: pose.position.almost_equal(at, _SAME_PROP), predicted.props, places))
        )

    def _with_the_unmoved(self, moved: list[tuple[int, PropState]]) -> list[PropState]:
        props = self._first_props[:]
        for index, state in moved:
            props[index] = state
        return props

    def _restore(
        self, tick: int, own: OwnState, present: list[bool], props: list[tuple[int, PropState]]
    ) -> None:
        simulation, roster = self.simulation, self.simulation.roster
        simulation.tick, roster.present, self._touched_at = tick, present, -1
        simulation.racers[self._racer] = self._checked_racer(self._racer, own.racer)
        body = simulation.body_of(self._racer)
        saved: Any = Saved
        body.load(from_plain(saved[type(body.state)], own.controller))
        set_motion(body.body, from_plain(Motion, own.motion))
        self.pose_before = body.pose()
        for each, mask in zip(roster.bodies, self._masks, strict=True):
            # A guess does not touch the ground, which would push it away.
            each.body.set_into_collide_mask(
                mask & ~(FIXED_MASK | EVERY_PASSING_MASK) if each.index in self.remotes else mask
            )
        simulation.world.rebuild([each.body for each in roster.in_the_world()], self._with_the_unmoved(props))
        self._let_the_others_float()
        self._remember()

    def _let_the_others_float(self) -> None:
        for remote in self.remotes.values():
            remote.body.body.set_gravity((0, 0, 0))
            remote.place(self.simulation.tick)

    def _is_near(self, remote: RemoteBody) -> bool:
        return (remote.body.position - self.simulation.body_of(self._racer).position).length() < _NEAR

    def _bring_the_others_up(self) -> None:
        """To the present tick, so that the standings, and a bot's view of the traffic, match the picture."""
        simulation, course = self.simulation, self.simulation.course
        taken = {(racer.body, racer.seat) for racer in simulation.racers}
        for index, remote in self.remotes.items():
            remote.place(simulation.tick)
            for at, seat in enumerate(remote.body.seats):
                seat.occupied = (index, at) in taken
        for racer in simulation.racers:
            if course and (progress := racer.progress) and racer.body in self.remotes:
                for _ in range(2):  # `locate` follows the road for only so far.
                    position = simulation.body_of(racer.index).position
                    progress.put_back(course, position, progress.position.sample)
        if simulation.traffic:
            simulation.traffic.survey()
