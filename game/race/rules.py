"""The referee: the countdown, laps, resets, changes of seat and drift points."""

import math

from panda3d.core import LPoint3, LVector3

from game.physics.controls import Controls
from game.physics.ground import SEES_WALLS
from game.physics.reading import Event, EventKind
from game.physics.scalars import clamp, heading_of
from game.race import boarding, spawning
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.course import Course
from game.race.progress import OFF_ROAD, Progress
from game.race.racer import Body, Racer
from game.race.roster import Field
from game.race.score import CLIP_RANGE, WALL_RANGE, Moment, Verdict
from game.race.setup import Setup
from game.race.world import World

COUNTDOWN = 3
CHANGE_TIME = 0.7
JUDGED_EVERY = 6  # ticks
_RESCUE_TIME = 2.5
_CHANGE_SPEED = 8.0


class Rules:
    """It keeps no running state of its own: that is all in the racers."""

    def __init__(self, setup: Setup, world: World, field: Field, course: Course | None) -> None:
        self._setup, self._world, self._field, self._course = setup, world, field, course
        self._timed = setup.mode != "free"
        self.start_tick = COUNTDOWN * TICKS_PER_SECOND * self._timed
        self.laps = setup.laps if course and course.closed else 1
        self.events: list[Event] = []

    def _tell(self, kind: EventKind, body: Body, strength: float = 0.0, detail: str = "") -> None:
        self.events.append(Event(kind, body.index, body.position, strength, detail))

    def count_down(self, tick: int) -> None:
        if self._timed and tick <= self.start_tick and not tick % TICKS_PER_SECOND:
            self._tell("countdown", self._field.bodies[0], COUNTDOWN - tick // TICKS_PER_SECOND)

    def allowed(self, racer: Racer, controls: Controls, tick: int) -> Controls:
        """On the grid a car may rev against its handbrake. In a change of seats nobody drives."""
        body = self._field.bodies[racer.body]
        if tick < self.start_tick and not self._setup.speed:
            return Controls(controls.accelerate, handbrake=1) if body.spec.kind == "car" else Controls()
        if racer.changing:
            fast = body.body.get_linear_velocity().length() > _CHANGE_SPEED
            return Controls(brake=float(fast), steering=controls.steering)
        return controls

    def watch(self, tick: int) -> None:
        if self._setup.mode == "drift" or not tick % JUDGED_EVERY:
            for racer in self._field.racers:
                self._watch(racer, tick)

    def _watch(self, racer: Racer, tick: int) -> None:
        body = self._field.bodies[racer.body]
        if self._setup.mode == "drift" and not racer.finished:
            for event in body.events:
                if event.kind == "impact" and not body.state.airborne:
                    self._announce(body, racer.score.hit(event.strength * bool(body.state.scrape.time_left)))
        if tick % JUDGED_EVERY:
            return
        dt, position = JUDGED_EVERY * TICK, body.position
        racer.sunk_for = racer.sunk_for + dt if body.drowned else 0.0
        if racer.sunk_for > _RESCUE_TIME or position.z < self._setup.track.floor:
            self.reset(racer)
            return
        # Once a second, and not all in one frame.
        if not (tick + racer.body * JUDGED_EVERY) % TICKS_PER_SECOND:
            self._turn_back_at_the_edge(body)
            self._remember_safe_place(racer, body)
            position = body.position
        if racer.progress and self._course:
            self._follow(racer, racer.progress, self._course, position, (tick - self.start_tick) * TICK)

    def _turn_back_at_the_edge(self, body: Body) -> None:
        if bounds := self._setup.track.bounds:
            x, y, z = body.position
            west, south, east, north = bounds
            if not (west < x < east and south < y < north):
                inside = LPoint3(clamp(x, west + 5, east - 5), clamp(y, south + 5, north - 5), z)
                ground = self._world.ground_under(inside, 1000, 1000)
                inward = heading_of((west + east) / 2 - x, (south + north) / 2 - y)
                spawning.stand(self._world, body, ground.point if ground else inside, inward)
                self._tell("reset", body)
                self._tell("hint", body, detail="There is nothing further out.")

    def _remember_safe_place(self, racer: Racer, body: Body) -> None:
        hit = self._world.ground_under(body.position, 0, body.spec.ride_height + 0.5)
        if hit and hit.normal.z > 0.95 and hit.carrier is None and not self._world.water_depth(hit.point):
            racer.safe_place = hit.point, spawning.heading(body)

    def _follow(
        self, racer: Racer, progress: Progress, course: Course, position: LPoint3, clock: float
    ) -> None:
        body, dt = self._field.bodies[racer.body], JUDGED_EVERY * TICK
        velocity = body.body.get_linear_velocity()
        progress.advance(course, position, velocity, dt)
        if progress.lost_for > _RESCUE_TIME and not racer.finished:
            if self._timed:
                self.reset(racer)
            else:
                self._rejoin(progress, course, position)
            return
        if racer.finished:
            return
        if not self._timed and progress.distance < len(progress.lap_times) * course.length:
            progress.lap_started = clock
        if racer.relay:
            self._hand_over(racer, course.route.kinds[progress.on_road.sample], dt)
        if self._setup.mode == "drift":
            self._announce(body, racer.score.judge(self._moment(body, progress, course), dt))
        if progress.passes_checkpoint(course, clock) and self._timed:
            self._tell("checkpoint", body, clock)
        if progress.completes_lap(course, clock, velocity.length()):
            self._tell("lap", body, progress.lap_times[-1])
            if len(progress.lap_times) >= self.laps and self._timed:
                progress.finish_time = round(progress.lap_started, 3)
                self._announce(body, racer.score.bank("Finish"))
                self._tell("finish", body, progress.finish_time)

    def _rejoin(self, progress: Progress, course: Course, position: LPoint3) -> None:
        """Free roam lets anyone wander. The next lap that is timed starts at the line."""
        fix = progress.fix = progress.on_road = course.fix(position, course.nearest(position))
        before_the_line = fix.along - course.length if course.closed else min(fix.along, -1.0)
        progress.distance = progress.on_road_distance = (
            len(progress.lap_times) * course.length + before_the_line
        )
        progress.lost_for = progress.detour = 0.0

    def _moment(self, body: Body, progress: Progress, course: Course) -> Moment:
        reading = body.reading()
        gap, clip = math.inf, None
        if reading.state == "drift":
            tail = reading.position - reading.rotation.get_forward() * (body.spec.size[1] / 2)
            across = LVector3(course.left_x[progress.fix.sample], course.left_y[progress.fix.sample], 0)
            reach = across * math.copysign(WALL_RANGE, progress.fix.offset)
            if (wall := self._world.probe(tail, tail + reach, SEES_WALLS)) and not reading.scrape:
                gap = (wall.point - tail).length()
            near = (
                at
                for at, point in enumerate(course.clips)
                if (point - reading.position).length() < CLIP_RANGE
            )
            clip = next(near, None)
        off_road = progress.fix.astray > OFF_ROAD
        return Moment(
            progress.distance, reading.slip, reading.speed, reading.state == "drift", off_road, gap, clip
        )

    def _announce(self, body: Body, verdict: Verdict | None) -> None:
        if verdict:
            self._tell("score", body, verdict.points, verdict.why)

    def _hand_over(self, racer: Racer, wanted: str, dt: float) -> None:
        field = self._field
        old, new = field.bodies[racer.body], field.bodies[racer.relay[0]]
        if not racer.changing:
            if wanted in [field.bodies[index].spec.kind for index in racer.relay]:
                racer.changing = CHANGE_TIME
                self._tell("exit", old)
            return
        racer.changing = max(racer.changing - dt, 0.0)
        if racer.changing:
            return
        speed = min(old.body.get_linear_velocity().length(), new.spec.max_forward_speed)
        spawning.stand(self._world, new, old.position, spawning.heading(old), speed)
        old.leave(old.seats[racer.seat or 0])
        field.hide(old)
        field.show(new)
        new.sit(new.seats[0])
        racer.body, racer.seat = racer.relay.pop(0), 0
        self._tell("reset", new)
        self._tell("enter", new)

    def reset(self, racer: Racer) -> None:
        """In an event, back on the road where it was left. In free roam, on the nearest dry ground."""
        body, others = self._field.bodies[racer.body], self._field.in_the_world()
        course, progress = self._course, racer.progress
        if course and progress and (self._timed or racer is not self._field.racers[0]):
            point, sample = spawning.on_the_road(course, body, progress.on_road.sample, others)
            spawning.stand(self._world, body, point, course.heading(sample))
            progress.put_back(course, point, sample)
        elif spot := spawning.close_by(self._world, body, others):
            spawning.stand(self._world, body, spot, spawning.heading(body))
        else:
            point, heading = racer.safe_place
            spawning.stand(self._world, body, point, heading + 180)
        racer.resets += 1
        racer.sunk_for = 0.0
        self._announce(body, racer.score.lose("Reset"))
        self._tell("reset", body)

    def rescue_strays(self, starts: dict[int, tuple[LPoint3, float]]) -> None:
        """An empty vehicle that has sunk or left the world goes back to where it began."""
        for body in self._field.in_the_world():
            lost = body.drowned or body.position.z < self._setup.track.floor
            if lost and not body.occupied and body.index in starts:
                spawning.stand(self._world, body, *starts[body.index])
                self._tell("reset", body)

    def seat_in_reach(self, racer: Racer) -> tuple[int, int] | None:
        if racer.seat is not None:
            return None
        walker = self._field.bodies[racer.body]
        vehicles = (body for body in self._field.in_the_world() if body.seats)
        return boarding.seat_in_reach(self._world, walker, vehicles)

    def interact(self, racer: Racer) -> None:
        field = self._field
        body = field.bodies[racer.body]
        if racer.pedestrian is None:
            self._tell("hint", body, detail="You can get out in free roam.")
        elif racer.seat is not None:
            walker = field.bodies[racer.pedestrian]
            ground = boarding.landing(self._world, body, racer.seat, walker)
            if isinstance(ground, str):
                self._tell("hint", body, detail=ground)
                return
            walker.place(ground, spawning.heading(body))
            body.leave(body.seats[racer.seat])
            field.show(walker)
            racer.body, racer.seat = walker.index, None
            self._tell("reset", walker)
            self._tell("exit", body)
        elif found := self.seat_in_reach(racer):
            field.hide(body)
            racer.body, racer.seat = found
            vehicle = field.bodies[racer.body]
            vehicle.sit(vehicle.seats[found[1]])
            self._tell("enter", vehicle)
