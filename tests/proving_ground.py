"""Small tracks with road pieces, and a car that is put down on them."""

import math
from functools import cache

import yaml
from panda3d.core import LPoint3

from game.files.document import Document
from game.physics.controls import Controls
from game.race.field import spawning
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track.loading import Plan
from tests.driving import Drive, vehicle

STRAIGHT = "{loop: false, points: [{at: [0, 0], width: 14}, {at: [0, 520]}], pieces: [%s]}"
HAIRPIN = """{loop: false, pieces: [%s], points: [
  {at: [0, 0], width: 14}, {at: [0, 260], radius: 28}, {at: [56, 260], radius: 28}, {at: [56, -60]}]}"""
CROSSING = "{kind: crossing, at: [0, 200], reach: 60, delay: 2.5}"


def text_of(pieces, road=STRAIGHT, more=""):
    return f"theme: plain\nland: {{relief: 0, rise: 0}}\nmain: {road % pieces}\n{more}"


def plan_of(*arguments):
    return Plan("own.yaml", Document("own.yaml", yaml.safe_load(text_of(*arguments))))


@cache
def world_of(pieces, road=STRAIGHT, reverse=False):
    return World(plan_of(pieces, road).build(reverse))


class Trial(Drive):
    """It starts just after the start signal. The world is shared, so only the latest can be driven."""

    def __init__(self, world, name="coupe", mode="trial", **setup):
        self.sim = Simulation(solo(world.track, vehicle(name), mode, **setup), world)
        self.log, self.events = [], []
        self.sim.tick = self.sim.context.start_tick + 30

    @property
    def racer(self):
        return self.sim.racers[0]

    @property
    def here(self):
        return self.racer.progress.position

    def put(self, x, y, heading=0.0, speed=0.0, time=None, height=None):
        """On the road, or on the ground under that `height`. `time` is the run's."""
        course = self.sim.course
        here = course.locate(LPoint3(x, y, 0), course.nearest(LPoint3(x, y, height or 0)))
        point = LPoint3(x, y, course.point(here.sample, here.offset).z if height is None else height)
        spawning.stand(self.sim.world, self.body, point, heading, speed)
        self.racer.progress.put_back(course, point, here.sample)
        self.sim.tick = self.sim.tick if time is None else round(time * 120)
        self.sim.checkpoint()
        return self

    def drive(self, driver, until, seconds=40):
        """Returns the seconds that it took."""
        for tick in range(seconds * 120):
            if until():
                return tick / 120
            self.events += self.sim.step(driver())
            if not tick % 6:
                self.log.append(self.now)
        return math.inf

    def cruise(self, speed, until, **controls):
        def driver():
            return Controls(float(self.body.body.linear_velocity.length() < speed) or 0.12, **controls)

        return self.drive(driver, until, 60)

    def crashes(self):
        return [each for each in self.events_of("impact") if each.detail != "ground" and each.strength > 2.5]
