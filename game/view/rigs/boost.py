"""Shows a vehicle's charge as sparks, its boost as flames, and a boost or a slipstream as streaks of air."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import LPoint3, LVector3, NodePath

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.boost import STAGES
from game.physics.reading import Reading
from game.view.render.geometry import make_node, make_translucent, quad_triangles, rows_of
from game.view.render.glsl import vectors
from game.view.render.shadows import SHADOW_MASK
from game.view.world.stage import Stage

STAGE_COLOURS = ((0.4, 0.84, 0.95), (1.0, 0.82, 0.27), (0.8, 0.62, 1.0))
_WARMING_UP = (1.0, 0.97, 0.9)
_FLAME, _JET = (1.0, 0.42, 0.1, 0.18), (0.25, 0.6, 1.0, 0.22)  # colour, and radius in m
_SPARKS, _RAYS, _FLAME_PIECES, _STREAKS = 30, 4, 9, 44
_FLASH_TIME = 0.3
_SPARK_COPIES = {"low": 1, "medium": 3, "high": 4}
"""Thin sparks need to be many, so the shader makes several of each quad."""


def _spark_places(spec: CarSpec | MoverSpec) -> list[LPoint3]:
    """Behind the rear tyres, or under the hindmost legs or pods."""
    if isinstance(spec, CarSpec):
        x, y = spec.track_width / 2 + 0.08, -spec.wheelbase / 2 - spec.wheel_radius
        return [LPoint3(side * x, y, 0.16 - spec.ride_height) for side in (-1, 1)]
    x, y, z = min((leg.position for leg in spec.legs), key=lambda place: place[1])
    return [LPoint3(side * (abs(x) + 0.15), y - 0.3, z - 0.3) for side in (-1, 1)]


class BoostEffects:
    def __init__(
        self, stage: Stage, parent: NodePath, spec: CarSpec | MoverSpec, nozzles: Sequence[LPoint3]
    ) -> None:
        """`nozzles` are where the flames start. A model that names none gets two at the back of its hull."""
        width, length, height = self._size = spec.size
        nozzles = nozzles or [LPoint3(side * 0.27 * width, -0.51 * length, -0.3 * height) for side in (-1, 1)]
        groups = [(LPoint3(), 3, _STREAKS)]
        groups += [(place, 2, _FLAME_PIECES) for place in nozzles]
        kinds = (0, _SPARKS), (1, _RAYS), (4, _RAYS)
        groups += [(place, *each) for each in kinds for place in _spark_places(spec)]
        # Counting down draws a flame's bright root over its tail.
        quads = np.array(
            [(*place, kind, index / count) for place, kind, count in groups for index in range(count)[::-1]]
        )
        numbers = np.column_stack([quads[:, 4], np.random.default_rng(1).random(len(quads))])
        rows = rows_of(vertex=quads[:, :4].repeat(4, axis=0), number=numbers.repeat(4, axis=0))
        self.node = parent.attach_new_node(make_node(rows, quad_triangles(len(quads)), everywhere=True))
        self._values, self._world = vectors(6), stage
        self._values[2] = _FLAME if isinstance(spec, CarSpec) and not spec.is_electric else _JET
        self.node.set_shader(stage.shader("boost"), 1)
        self.node.set_instance_count(_SPARK_COPIES[stage.quality])
        self.node.set_shader_input("u_boost", self._values)
        make_translucent(self.node, 8)
        self.node.hide(SHADOW_MASK)
        self._stage, self._spent, self._flash = 0, 1, 0.0
        self._shown = True

    def update(self, reading: Reading, dt: float, followed: bool, from_inside: bool) -> None:
        """The streaks of the `followed` vehicle spread wide enough to pass the camera.

        Sparks are left out `from_inside`, where they would come through the seats.
        """
        # A run's first picture draws it empty, which compiles the shader before the first drift.
        shown = bool(reading.charge or reading.boost or reading.slipstream or not dt)
        if not (shown or self._shown):
            self._flash = 0.0
            return
        if shown != self._shown:
            self._shown = shown
            (self.node.unstash if shown else self.node.stash)()
        # A replay rounds the charge, so a full one may come back a little short.
        stage = min(int(reading.charge * STAGES + 0.005), STAGES)
        self._flash = 1.0 if stage > self._stage else max(self._flash - dt / _FLASH_TIME, 0.0)
        self._spent, self._stage = self._stage if stage < self._stage else self._spent, stage
        if not shown:
            return
        values, (width, length, _) = self._values, self._size
        air = LVector3(reading.rotation.conjugate().xform(-reading.velocity)) + LVector3(0, -0.5, 0)
        values[5] = float(self._world.flashes), 0, 0, 0
        values[0] = stage, self._flash * self._world.flashes, reading.boost, 0.6 + 0.3 * self._spent
        values[1] = (*STAGE_COLOURS[stage - 1], 1) if stage else (*_WARMING_UP, float(reading.charge > 0))
        if from_inside:
            values[1] = 0, 0, 0, 0
        values[3] = *air.normalized(), max(reading.boost, 0.35 * reading.slipstream)
        # At full size, the sparks of a pack would hide its vehicles.
        sparks = 1.0 if followed else 0.55
        values[4] = 0.5 + width / 2, (4.0 if followed else 0.9) + width / 2, length + 5 * followed, sparks
