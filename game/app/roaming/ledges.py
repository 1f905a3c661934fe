"""Tells a walker who stands at a high ledge how to get up it."""

import math

from panda3d.core import LPoint3, LVector3

from game.app.play.player_view import PlayerView
from game.language import _
from game.race.simulation import Simulation
from game.ui.style import PAPER

_STRIDE, _HIGHEST = 1.2, 3.0  # m: between these a ledge takes a jump at a run
_BEFORE_THE_NOSE, _ONTO_IT = 2.0, 0.6  # m
_STILL, _SHEER = 1.0, 0.5  # m/s; and the most that a wall's normal points up
_TRIES_FOR, _SHOWN_FOR = 0.5, 5.0  # s


def faces_a_ledge(simulation: Simulation, racer: int) -> bool:
    """Whether they are a walker that stands, or jumps on the spot, with one just ahead."""
    body, world = simulation.body_of(racer), simulation.world
    if body.spec.kind != "walker" or (reading := body.reading()).velocity.xy.length() > _STILL:
        return False
    if not (ground := world.ground_under(reading.position, 0.0)):
        return False
    ahead = LVector3(reading.rotation.get_forward().xy, 0).normalized()
    start = LPoint3(ground.point + LVector3(0, 0, _STRIDE))
    wall = world.probe(start, start + ahead * (body.spec.size[1] / 2 + _BEFORE_THE_NOSE))
    if not wall or wall.normal.z > _SHEER:
        return False
    rise = LVector3(0, 0, _HIGHEST - _STRIDE)
    behind_it = wall.point + ahead * _ONTO_IT
    return not world.probe(start + rise, behind_it + rise) and bool(world.probe(behind_it + rise, behind_it))


class LedgeHint:
    def __init__(self, simulation: Simulation, view: PlayerView) -> None:
        self._simulation, self._view, self._tried_for, self._shown_ago = simulation, view, 0.0, math.inf

    def follow(self, dt: float) -> None:
        view, controls = self._view, self._simulation.racers[self._view.racer].controls
        self._shown_ago += dt
        if not (self._tried_for or controls.accelerate > 0 or controls.jump):
            return
        self._tried_for = self._tried_for + dt if faces_a_ledge(self._simulation, view.racer) else 0.0
        if self._tried_for > _TRIES_FOR and self._shown_ago > _SHOWN_FOR:
            words = _("Back away, then run at the ledge and jump: {key}")
            view.hud.announce("", words.format(key=view.inputs.label("handbrake")), PAPER, _SHOWN_FOR)
            self._tried_for = self._shown_ago = 0.0
