"""The referee: what holds in every mode. The countdown, progress and laps, resets, and changing seats."""

from panda3d.core import LPoint3, LVector3

from game.physics.controls import PRESSED, RELEASED, Controls
from game.physics.reading import Event
from game.physics.scalars import clamp, heading_of
from game.race.clock import COUNTDOWN, TICK, TICKS_PER_SECOND
from game.race.field import boarding, spawning
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.modes import Mode
from game.race.reasons import Reason
from game.race.road.course import Course
from game.race.road.progress import Progress
from game.race.rules.current import meet_the_current
from game.race.rules.hazards import meet_trains, meet_vents
from game.race.rules.obstacles import judge_landing, judge_obstacles
from game.race.rules.recovery import SECOND_RESET, to_the_nearest_road
from game.race.setup import Setup

JUDGED_EVERY = 6
"""Ticks."""
_JUDGED_TIME = JUDGED_EVERY * TICK
OFFER_RESET_AFTER, RESET_AFTER = 2.0, 5.0
"""Seconds of being stuck."""
_RESCUE_TIME = 2.5
_HINTED_EVERY = 3 * TICKS_PER_SECOND
_STUCK_WITHIN = 1.5  # m
_START_WINDOWS = ((0.35, 2), (0.8, 1))
"""The throttle may go down this many seconds before the start signal, for so many stages of boost."""
_REVVING = 0.3  # throttle
_PUMPING = TICKS_PER_SECOND
"""Ticks between two presses, under which the second earns nothing."""
_LATE_START = round(0.15 / TICK)
"""Ticks after the signal that still count as on it."""


class Rules:
    """It keeps no running state of its own: that is all in the racers and the mode."""

    def __init__(self, setup: Setup, context: RunContext, mode: Mode) -> None:
        self.setup, self.context, self.mode = setup, context, mode
        self.world, self.roster, self.course = context.world, context.roster, context.course
        self._is_open_land = (
            bool(setup.track.coasts or setup.track.places) and setup.track.network is not None
        )
        self._first_places = {
            body.index: (body.position - LVector3(0, 0, body.spec.ride_height), spawning.heading(body))
            for body in self.roster.in_the_world()
        }

    def begin(self, tick: int) -> list[Event]:
        """Starts a tick, and returns the list that its events go into."""
        self.context.events = []
        meet_trains(self.setup.track.crossings, self.context, tick * TICK)
        if self.mode.timed and tick <= self.context.start_tick and not tick % TICKS_PER_SECOND:
            for body in (self.roster.bodies[player.body] for player in self.roster.players):
                self.context.emit("countdown", body, COUNTDOWN - tick // TICKS_PER_SECOND)
        return self.context.events

    def allowed(self, racer: Racer, controls: Controls, tick: int) -> Controls:
        """On the grid nobody moves, but a car may rev against its handbrake."""
        start = self.context.start_tick
        if start and tick <= start + _LATE_START and self.mode.start_boost and not self.setup.speed:
            self._judge_the_start(racer, controls, tick)
        if tick < start and not self.setup.speed:
            can_rev = self.roster.bodies[racer.body].spec.traits.has_wheels
            return Controls(controls.accelerate, handbrake=1) if can_rev else RELEASED
        return self.mode.allowed(racer, controls)

    def _judge_the_start(self, racer: Racer, controls: Controls, tick: int) -> None:
        """A single press of the throttle, in time with the signal, earns a boost. Nothing is punished."""
        down, was_down, start = controls.accelerate >= _REVVING, racer.throttle_down, self.context.start_tick
        racer.throttle_down = down
        if down and not was_down:
            racer.presses = [*racer.presses[-1:], tick]
        if down and (tick == start or (tick > start and not was_down)):
            *before, last = racer.presses
            earned = (stages for window, stages in _START_WINDOWS if (start - last) * TICK <= window)
            stages = 0 if any(last - each < _PUMPING for each in before) else next(earned, 0)
            body = self.roster.bodies[racer.body]
            with self.context.collecting(body):
                body.give_boost(stages)

    def end(self, tick: int) -> None:
        """Ends a tick."""
        for event in list(self.context.events):
            if event.kind == "impact":
                for racer in self.roster.racers:
                    if racer.body == event.body and not racer.finished:
                        self.mode.hit(racer, event)
        if self.setup.track.coasts and (bounds := self.setup.track.bounds):
            for body in dict.fromkeys(self.roster.bodies[each.body] for each in self.roster.players):
                if meet_the_current(bounds, body) and not tick % _HINTED_EVERY:
                    self.context.emit("hint", body, detail=Reason.EDGE_OF_THE_WORLD)
        if not tick % JUDGED_EVERY:
            for racer in self.roster.racers:
                if self.roster.present[racer.body]:
                    self.judge(racer, tick)
            self.mode.after_judging((tick - self.context.start_tick) * TICK, _JUDGED_TIME)
        if not tick % TICKS_PER_SECOND:
            self._bring_back_empty_vehicles()

    def judge(self, racer: Racer, tick: int) -> None:
        """Resets one who needs it, and measures their progress."""
        body = self.roster.bodies[racer.body]
        racer.sunk_for = racer.sunk_for + _JUDGED_TIME if body.drowned else 0.0
        racer.again_for = max(racer.again_for - _JUDGED_TIME, 0.0)
        meet_vents(self.setup.track.vents, self.context, body, tick * TICK)
        self._notice_if_stuck(racer, body, tick)
        stuck = self.mode.timed and racer.stuck_for >= RESET_AFTER
        if burnt := self._touches_lava(body):
            self.context.emit("vanish", body)
        if stuck or burnt or racer.sunk_for > _RESCUE_TIME or body.position.z < self.setup.track.floor:
            self.reset(racer)
            return
        # Once a second for each, and not for all in the same frame.
        if not (tick + racer.body * JUDGED_EVERY) % TICKS_PER_SECOND:
            self._turn_back_at_the_edge(body)
            self._remember_safe_place(racer, body)
        if racer.progress and self.course:
            self._measure(racer, racer.progress, self.course, (tick - self.context.start_tick) * TICK)

    def _touches_lava(self, body: Body) -> bool:
        """Nothing wades through lava or floats on it, but a jump clears it."""
        return bool(self.setup.track.lava) and self.world.is_in_lava(
            body.position - LVector3(0, 0, body.spec.ride_height)
        )

    def _notice_if_stuck(self, racer: Racer, body: Body, tick: int) -> None:
        """One who stands still by choice is not stuck. A moment off the pedals does not free one who is."""
        controls, overturned = racer.controls, body.pose().rotation.get_up().z < 0.3
        moved = (body.position - racer.stuck_at).length() > _STUCK_WITHIN
        if (moved and not overturned) or tick <= self.context.start_tick or racer.finished:
            racer.stuck_for, racer.stuck_at = 0.0, body.position
        elif overturned and body.body.get_linear_velocity().length() > 8:
            racer.stuck_for = 0.0
        elif overturned or abs(controls.accelerate - controls.brake) >= PRESSED > controls.handbrake:
            racer.stuck_for += _JUDGED_TIME

    def _measure(self, racer: Racer, progress: Progress, course: Course, clock: float) -> None:
        body = self.roster.bodies[racer.body]
        velocity = body.body.get_linear_velocity()
        before = progress.position
        progress.advance(course, body.position, velocity, _JUDGED_TIME)
        if course.parts and not self.roster.is_passenger(racer):
            judge_obstacles(self.context, racer, progress, course, before, self.reset)
            if (
                course.has_road_pieces
                and judge_landing(self.context, racer, progress, course)
                and not racer.finished
            ):
                self.mode.landed(racer)
        if racer.finished:
            return
        if progress.lost_for > _RESCUE_TIME:
            if self.mode.keeps_to_the_road:
                self.reset(racer)
            else:
                progress.rejoin(course, body.position)
            return
        self.mode.judge(racer, progress, course, clock, _JUDGED_TIME)
        if not self.mode.counts_laps:
            return
        if progress.passes_checkpoint(course, clock) and self.mode.timed:
            self.context.emit("checkpoint", body, clock)
        if progress.completes_lap(course, clock, velocity.length()):
            self.context.emit("lap", body, progress.lap_times[-1])
            if len(progress.lap_times) >= self.context.laps:
                self.mode.finish(racer, progress)

    def _turn_back_at_the_edge(self, body: Body) -> None:
        if bounds := self.setup.track.bounds:
            x, y, z = body.position
            west, south, east, north = bounds
            if not (west < x < east and south < y < north):
                inside = LPoint3(clamp(x, west + 5, east - 5), clamp(y, south + 5, north - 5), z)
                ground = self.world.ground_under(inside, 1000, 1000)
                inward = heading_of((west + east) / 2 - x, (south + north) / 2 - y)
                spawning.stand(self.world, body, ground.point if ground else inside, inward)
                self.context.emit("reset", body)
                self.context.emit("hint", body, detail=Reason.EDGE_OF_THE_WORLD)

    def _remember_safe_place(self, racer: Racer, body: Body) -> None:
        hit = self.world.ground_under(body.position, 0, body.spec.ride_height + 0.5)
        if hit and hit.normal.z > 0.95 and hit.carrier is None and not self.world.water_depth(hit.point):
            racer.safe_place = hit.point, spawning.heading(body)

    def reset(self, racer: Racer, at: tuple[LPoint3, int] | None = None) -> None:
        """`at` a point and its sample, or where they left the road. If they may roam, on dry ground."""
        body, others = self.roster.bodies[racer.body], self.roster.in_the_world()
        course, progress = self.course, racer.progress
        roams = self.mode.may_roam(racer) and not self.world.is_in_lava(racer.safe_place[0])
        if course and progress and (at or not roams):
            point, sample = at or spawning.on_the_road(course, body, progress.on_road.sample, others)
            spawning.stand(self.world, body, point, course.heading(sample))
            progress.put_back(course, point, sample)
        elif racer.again_for and self.setup.track.network:
            to_the_nearest_road(self.context, self.setup.track.network, racer)
        elif spot := spawning.close_by(self.world, body, others):
            spawning.stand(self.world, body, spot, spawning.heading(body))
        else:
            point, heading = racer.safe_place
            spawning.stand(self.world, body, point, heading + 180)
        racer.again_for = SECOND_RESET if roams and self._is_open_land and not racer.again_for else 0.0
        if racer.again_for and not self.mode.is_busy(racer):
            self.context.emit("hint", body, detail=Reason.RESET_AGAIN)
        racer.resets += 1
        racer.sunk_for = racer.stuck_for = 0.0
        self.mode.was_reset(racer)
        self.context.emit("reset", body)

    def _bring_back_empty_vehicles(self) -> None:
        """One that has sunk or left the world goes back to where it began. A called one goes away."""
        for body in self.roster.in_the_world():
            lost = body.drowned or self._touches_lava(body) or body.position.z < self.setup.track.floor
            if lost and body.seats and not body.occupied and self.roster.called[body.index]:
                self.roster.hide(body)
            elif lost and not body.occupied and body.index in self._first_places:
                spawning.stand(self.world, body, *self._first_places[body.index])
                self.context.emit("reset", body)

    def seat_in_reach(self, racer: Racer) -> tuple[int, int] | None:
        if racer.seat is not None:
            return None
        vehicles = (body for body in self.roster.in_the_world() if body.seats)
        together = len(self.setup.players) > 1
        return boarding.seat_in_reach(self.world, self.roster.bodies[racer.body], vehicles, together)

    def interact(self, racer: Racer) -> None:
        """Gets out, or in."""
        roster = self.roster
        body = roster.bodies[racer.body]
        if racer.pedestrian is None:
            self.context.emit("hint", body, detail=Reason.NO_GETTING_OUT)
        elif racer.seat is not None:
            walker = roster.bodies[racer.pedestrian]
            ground = boarding.landing(self.world, body, racer.seat, walker)
            if isinstance(ground, Reason):
                self.context.emit("hint", body, detail=ground)
                return
            walker.place(ground, spawning.heading(body))
            body.leave(body.seats[racer.seat])
            roster.show(walker)
            racer.body, racer.seat, racer.left = walker.index, None, body.index
            self.context.emit("reset", walker)
            self.context.emit("exit", body)
        elif found := self.seat_in_reach(racer):
            roster.hide(body)
            racer.body, racer.seat = found
            vehicle = roster.bodies[racer.body]
            vehicle.sit(vehicle.seats[found[1]])
            self.context.emit("enter", vehicle)
