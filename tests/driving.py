"""Test drives through the real simulation, and small scenes to drive in."""

import math
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np

from game.config.blueprint import load_vehicle
from game.files.document import parse_assignment
from game.physics.controls import Controls
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import load_track
from game.track.model import Solid

CARS = ("coupe", "hatch", "muscle", "rally")
WALKERS = ("walker", "runner", "climber")
HOVERS = ("hover", "dart")
track_named = cache(load_track)


def vehicle(name, *changes):
    return load_vehicle(name, [parse_assignment(change) for change in changes])


class Drive:
    def __init__(self, name="coupe", *changes, track="flat", **setup):
        track = track_named(track) if isinstance(track, str) else track
        self.sim = Simulation(solo(track, vehicle(name, *changes), **setup))
        self.log, self.events = [], []

    @property
    def body(self):
        return self.sim.player_body

    @property
    def now(self):
        return self.body.reading()

    def hold(self, seconds, **controls):
        """Returns the readings of these seconds."""
        start = len(self.log)
        for _ in range(round(seconds * 120)):
            self.events += self.sim.step(Controls(**controls))
            self.log.append(self.now)
        return self.log[start:]

    def tap(self, button):
        self.hold(1 / 120, **{button: 1})
        self.hold(1 / 120)

    def start_drift(self, steering=1.0, lift=0.3):
        self.hold(0.1, accelerate=0.5, steering=steering)
        self.hold(lift, steering=steering)
        return self

    def events_of(self, kind):
        return [event for event in self.events if event.kind == kind]


def time_until(readings, condition):
    return next(((tick + 1) / 120 for tick, reading in enumerate(readings) if condition(reading)), math.inf)


def path_radius(readings):
    headings = np.unwrap([math.atan2(r.velocity.y, r.velocity.x) for r in readings])
    return sum(r.speed for r in readings[1:]) / 120 / abs(headings[-1] - headings[0])


def block(low, high, surface="tarmac"):
    corners = [(x, y, z) for x in (low[0], high[0]) for y in (low[1], high[1]) for z in (low[2], high[2])]
    faces = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
    triangles = [triangle for a, b, c, d in faces for triangle in ((a, b, c), (a, c, d))]
    return Solid(np.array(corners, np.float32), np.array(triangles, np.uint32), surface)


def sheet(corners, surface="tarmac"):
    return Solid(np.array(corners, np.float32), np.array([(0, 1, 2), (0, 2, 3)], np.uint32), surface)


def scene(*solids, props=(), surface="tarmac", **more):
    flat = track_named("flat")
    planes = (replace(flat.planes[0], surface=surface),)
    return replace(flat, solids=solids, props=props, **{"planes": planes, **more})


def lake(depth):
    """Dry land up to y = 20, a beach down to y = 40, and from there a bed at `depth`."""
    profile = [(-50, 0), (20, 0), (40, -depth), (900, -depth)]
    pieces = [
        sheet([(-200, y0, z0), (200, y0, z0), (200, y1, z1), (-200, y1, z1)])
        for (y0, z0), (y1, z1) in pairwise(profile)
    ]
    water = sheet([(-200, 15, -0.01), (200, 15, -0.01), (200, 900, -0.01), (-200, 900, -0.01)], "water")
    return scene(*pieces, water, planes=())
