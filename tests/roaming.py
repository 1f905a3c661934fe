"""A small track with junctions and cruising rivals, and a player who finds a rival and takes them on."""

from dataclasses import replace
from functools import cache

from game.config.blueprint import load_shipped
from game.files.document import Document
from game.physics.controls import RELEASED, SIGNAL, Controls
from game.race.ai.pilot import PLAN_TICKS
from game.race.ai.style import STYLES
from game.race.field import spawning
from game.race.residents.pilots import DuelTandemPilot, WayPilot
from game.race.residents.state import Cruise
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.run import Run
from game.track.loading import Plan

CORNERS = [(0, 0), (330, 0), (330, 110), (230, 130), (300, 260), (140, 200), (0, 300)]
VILLAGE = {
    "theme": "plain",
    "rivals": 3,
    "day": {"minutes": 4, "rain": 0, "fog": 0},
    "land": {"relief": 0, "rise": 0, "scenery": 0},
    "main": {"points": [{"at": list(at), "radius": 28, "width": 14} for at in CORNERS]},
    "roads": [
        {"name": "Lane", "points": [{"at": [130, 0]}, {"at": [130, 110], "radius": 30}, {"at": [0, 140]}]}
    ],
    "places": [{"id": "green", "name": "The green", "at": [60, 0]}],
}


def village_plan():
    return Plan("village.yaml", Document("village.yaml", VILLAGE))


@cache
def village():
    return village_plan().build(False)


class Roam:
    def __init__(self, track=None, vehicle="coupe", world=None, **options):
        self.sim = Simulation(solo(track or village(), load_shipped(vehicle), **options), world)
        self.run, self.events = Run(self.sim), []

    @property
    def duel(self):
        return self.sim.mode.state.duels.get(0)

    def until(self, condition, driver=lambda: RELEASED, seconds=120):
        last = self.sim.clock + seconds
        while not condition():
            assert self.sim.clock < last
            self.events += self.run.step(driver())
        return self

    def hold(self, seconds, **controls):
        end = self.sim.clock + seconds
        return self.until(lambda: self.sim.clock >= end, lambda: Controls(**controls), seconds + 1)

    def catch_up(self, behind):
        """With the first rival to come."""
        self.until(lambda: self.sim.mode.state.cruises).hold(2 + behind / 25 * (behind > 0))
        return join(self.sim, 0, behind)

    def signal(self):
        self.events += self.run.step(Controls(accelerate=0.5, request=SIGNAL))
        return self

    def details(self, *kinds):
        return [each.detail for each in self.events if each.kind in kinds]


def join(simulation, player, behind):
    """Puts the player so many metres behind a rival, or beside them, at their speed; ahead, at rest."""
    rival, cruise = min(simulation.mode.state.cruises.items())
    course, here = simulation.mode.residents.ways.course(cruise.legs), cruise.progress.position
    sample, speed = here.sample - round(behind / course.step), simulation.body_of(rival).reading().speed
    point = course.point(sample, here.offset + (0 if behind else 4.5))
    spawning.stand(
        simulation.world, simulation.body_of(player), point, course.heading(sample), speed * (behind >= 0)
    )
    simulation.checkpoint()
    return rival


class Duellist:
    """A `Driver` that plays a player's duel as a rival would."""

    def __init__(self, simulation, player=0, level="expert"):
        self.sim, self.player, self.style = simulation, player, STYLES[level]
        self.cruise, self.pilot, self.controls = None, None, RELEASED

    def __call__(self):
        sim, company, duels = self.sim, self.sim.mode.state, self.sim.mode.residents.duels
        duel = company.duels.get(self.player)
        if duel is None or duel.outcome or sim.tick % PLAN_TICKS:
            return self.controls
        theirs = company.cruises[duel.rival]
        if self.cruise is None or self.cruise.legs != theirs.legs:
            self.cruise = Cruise(theirs.legs, duel.progress)
            if duel.kind == "race":
                self.pilot = WayPilot(sim.context, self.player, duels.course(company, duel), self.style)
            else:
                self.pilot = DuelTandemPilot(
                    sim.context, self.player, duels.section(company, duel), self.style
                )
        # The duel as the rival's side sees it.
        mirrored, self.cruise.progress = replace(duel, progress=theirs.progress), duel.progress
        if duel.kind == "tandem":
            mirrored.cards = [None] * ((not duel.player_leads) + (duel.phase == "between"))
            self.pilot.seen = duels.seen(company, self.player)[::-1]
        self.controls = self.pilot.drive(self.cruise, mirrored, sim.tick)
        return self.controls
