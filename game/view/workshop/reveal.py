"""What happens on the turntable as a vehicle is unveiled: the cover, the spotlights and the confetti."""

import math

from panda3d.core import LPoint3

from game.physics.scalars import clamp, lerp
from game.view.effects.festivities import Overlay, beam, confetti
from game.view.smoothing import smooth
from game.view.workshop.cover import Cover
from game.view.workshop.layout import HEADROOM
from game.view.workshop.workshop import Workshop
from game.view.world.stage import Stage

LIFTS_AT, BARE_AT = 1.3, 2.5  # s
_BLIPS = ((0.3, 0.5), (0.8, 1.0), (1.35, 2.3))
"""Seconds after the cover is off, between which the throttle is open."""
_DOORWARD = 150.0
"""The turntable's heading that has the evening behind the vehicle."""


class Reveal:
    def __init__(self, workshop: Workshop, motion: bool) -> None:
        self._workshop, self._motion = workshop, motion
        self._stage: Stage | None = None
        workshop.camera.table = _DOORWARD

    def before_drawing(self, age: float) -> None:
        workshop, since = self._workshop, age - BARE_AT
        workshop.pedal = float(any(start < since < end for start, end in _BLIPS))
        workshop.is_switched_off = since < -0.3
        share = smooth(age / (BARE_AT + 2)) if self._motion else 1.0
        yaw = lerp(62, 38, share) + 9 * math.sin(0.3 * age) * self._motion
        workshop.camera.aim(yaw, lerp(9, 6, share), zoom=lerp(1.05, 1.3, share))

    def after_drawing(self, age: float) -> None:
        workshop = self._workshop
        if not (workshop.scene and workshop.rig):
            return
        if (stage := workshop.scene.stage) is not self._stage:
            self._stage, self._cover = stage, Cover(stage.actors, workshop.rig, *workshop.bounds)
            self._root = stage.backdrop.attach_new_node("reveal")
            self._lights, self._paper = Overlay(stage, self._root, True), Overlay(stage, self._root, False)
        self._cover.node.set_h(workshop.camera.table)
        self._cover.lift(clamp((age - LIFTS_AT) / (BARE_AT - LIFTS_AT + 0.25), 0.0, 1.0))
        # The spotlights search about, and then all find the vehicle.
        astray, eye, shafts = 2.6 * (1 - smooth(age / BARE_AT)) * self._motion, stage.camera.get_pos(), []
        for at, x in enumerate((-4.5, -1.6, 1.6, 4.5)):
            end = LPoint3(0.2 * x + astray * math.sin(2.2 * age + 2 * at), 0.5, -2)
            shafts.append(beam(LPoint3(x, 2.5, HEADROOM), end, eye, 1.5, 0.5))
        self._lights.show(shafts)
        if self._motion and age > BARE_AT:
            self._paper.show([confetti(age - BARE_AT, (4.5, 3.0, HEADROOM), 420, 1)])

    def close(self) -> None:
        self._workshop.camera.release()
        if self._stage:
            self._cover.node.remove_node()
            self._root.remove_node()
