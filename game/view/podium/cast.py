"""Who stands on the podium, and the camera that shows them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import LMatrix4, LPoint3, LVector3, NodePath

from game.config.blueprint import Blueprint, load_pedestrian
from game.config.looks.colours import rgb
from game.config.looks.look import Look
from game.config.mover import MoverSpec
from game.physics import MovementDriver
from game.physics.reading import Reading
from game.physics.scalars import lerp
from game.race.checks.vehicle_sheet import at_rest
from game.race.frame import Frame
from game.view.cameras.chase import Shot
from game.view.cameras.director import looking_at
from game.view.effects.festivities import Overlay, beam, confetti, fireworks
from game.view.podium.grounds import heading_in
from game.view.podium.layout import PLINTHS
from game.view.podium.postures import BY_PLACE
from game.view.rigs.figure.figure_rig import FigureRig
from game.view.scene import Scene
from game.view.smoothing import rotation_of, smooth
from game.view.trophies import Trophy, make_trophy
from game.view.workshop.stand import FreeRevs, on_the_table
from game.view.world.stage import Stage

CLOSE_FOR, PULLS_BACK_FOR = 2.6, 2.8  # s
_VEHICLE_HEADINGS, _DRIVER_HEADINGS = (212.0, 222.0, 138.0), (180.0, 192.0, 168.0, 4.0)
_DRIVERS = (
    LPoint3(-1.35, -1.3, 1.6),
    LPoint3(-7.9, -2.5, 1.1),
    LPoint3(7.9, -2.5, 0.75),
    LPoint3(1.1, -12, 0.06),
)
"""Each stands beside their vehicle's door. The last has missed the podium."""
_HELD, _TROPHY_LIGHT = 1.5, (0.5, 0.52, 0.46)
"""A trophy is larger in the hand than on a shelf, or it would be lost in the picture."""
_LONGEST = 5.4  # m: a longer vehicle stands further back, clear of its driver
_ALL_IN_VIEW = 1.7
"""The width of a picture, for its height, that has room for all three."""
_UP = LVector3.up()


class Guest(NamedTuple):
    vehicle: Blueprint
    look: Look
    """Its colour is not `stock`. The driver wears it too."""


class Cast:
    def __init__(self, cup: str, guests: Sequence[Guest], own: int, place: str) -> None:
        """`guests` are by place, with the player as a fourth if need be. `place` is a theme."""
        self.cup, self.place, self._own, self._heading = cup, place, own, heading_in(place)
        self._axes, figure = LMatrix4.rotate_mat(self._heading, _UP), load_pedestrian()
        self._placed, self._drivers = guests[: len(PLINTHS)], _DRIVERS[: len(guests)]
        self.blueprints = [*(each.vehicle for each in self._placed), *[figure] * len(guests)]
        self.looks = [
            *(each.look for each in self._placed),
            *(Look(colour=each.look.colour) for each in guests),
        ]
        self._rests, self._revs = [at_rest(each.vehicle) for each in self._placed], FreeRevs()
        assert isinstance(figure.spec, MoverSpec)
        self._on_foot = MovementDriver(figure.spec).reading()
        self._stage: Stage | None = None

    def in_the_world(self, point: LPoint3) -> LPoint3:
        return LPoint3(self._axes.xform_point(point))

    def frame(self, time: float, dt: float) -> Frame:
        """The winner blips their throttle now and then."""
        self._revs.update(float(time % 7 < 1.5 and time % 0.6 < 0.25), False, dt)
        readings = [self._vehicle(place, time) for place in range(len(self._placed))]
        for feet in self._drivers:
            readings.append(
                self._on_foot._replace(body=len(readings), position=self.in_the_world(feet + _UP))
            )
        return Frame(readings, (), (), 0, None, time=time)

    def _vehicle(self, place: int, time: float) -> Reading:
        vehicle, (x, y, z, _) = self._placed[place].vehicle, PLINTHS[place]
        revs, heading = FreeRevs() if place else self._revs, self._heading + _VEHICLE_HEADINGS[place]
        reading = on_the_table(self._rests[place], vehicle, revs, heading, time)
        middle = LPoint3(x, y + 0.45 + max(vehicle.spec.size[1] - _LONGEST, 0) / 2, z + reading.position.z)
        return reading._replace(body=place, position=self.in_the_world(middle))

    def shot(self, time: float, aspect: float) -> Shot:
        """Close on the player and their trophy, and then back. From below, if they have none."""
        has_missed = self._own >= len(PLINTHS)
        hero = _DRIVERS[0 if has_missed else self._own]
        back = smooth((time - CLOSE_FOR) / PULLS_BACK_FOR)
        inward, turned = -math.copysign(1, hero.x), min(time, 6)
        way = rotation_of(180 + inward * (13 - 3.5 * turned), 0).get_forward()
        close = hero + way * (5.6 + 0.15 * turned) + _UP * 1.25
        sway = math.sin(0.25 * (time - CLOSE_FOR - PULLS_BACK_FOR))
        if has_missed:
            far, middle, lens = LPoint3(0.1 * sway, -16.2, 0.85), LPoint3(0, 0, 3.0), 48.0
        else:
            far, middle, lens = LPoint3(2.0 * sway, -19.5, 4.0), LPoint3(0, 0, 2.7), 40.0
        lens *= max(_ALL_IN_VIEW / aspect, 1.0)
        eye, target = close + (far - close) * back, hero + LVector3(0.7 * inward, 0.4, 1.5)
        # It rises before it reaches the crowd, or keeps to the aisle.
        eye.z += 0.0 if has_missed else 2.4 * back * (1 - back)
        eye, target = self.in_the_world(eye), self.in_the_world(target + (middle - target) * back)
        return looking_at(eye, target, lerp(40, lens, back))._replace(keeps_trees=True, keeps_vehicles=True)

    def pose(self, scene: Scene, time: float, is_festive: bool) -> None:
        """Call it before the scene is updated."""
        if scene.stage is not self._stage:
            self._furnish(scene)
        for place, rig in enumerate(scene.rigs[len(self._placed) :]):
            assert isinstance(rig, FigureRig)
            posture, trophy = BY_PLACE[place](time)
            axes = LMatrix4.rotate_mat(_DRIVER_HEADINGS[place], _UP) * LMatrix4.translate_mat(_DRIVERS[place])
            rig.climbing = posture, axes * self._axes
            if place < len(self._trophies):
                self._trophies[place].set_pos(rig.climbing[1].xform_point(trophy))
        if is_festive:
            eye = LPoint3(0, -20, 3)
            shafts = [
                beam(LPoint3(x, 7, 1), LPoint3(x * (2 + math.sin(0.5 * time + x)), 12, 30), eye, 2.6, 0.3)
                for x in (-11, -8.5, 8.5, 11)
            ]
            self._lights.show(shafts)
            self._paper.show([*fireworks(time, 60), confetti(time, (11, 5, 10), 700, math.inf)])

    def _furnish(self, scene: Scene) -> None:
        stage = self._stage = scene.stage
        for rig, look in zip(scene.rigs, self.looks, strict=True):
            if isinstance(rig, FigureRig):
                rig.dye_the_suit(rgb(look.colour))
        self._trophies = list[NodePath]()
        for place in range(1, len(self._placed) + 1):
            self._trophies.append(node := make_trophy(Trophy(self.cup, place), _TROPHY_LIGHT))
            node.reparent_to(stage.actors)
            node.set_hpr_scale((self._heading, 0, 0), node.get_scale() * _HELD)
        own_axes = stage.backdrop.attach_new_node("podium")
        own_axes.set_h(self._heading)
        self._lights, self._paper = Overlay(stage, own_axes, True), Overlay(stage, own_axes, False)
