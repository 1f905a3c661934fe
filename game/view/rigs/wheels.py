"""A car's four wheels as one draw call. moving_parts.glsl spins, steers and lifts each about its hub.

The vertices lie where the wheels stand at rest, so a shadow's shader needs to know nothing of that.
"""

import math
from collections.abc import Sequence
from typing import Any

from panda3d.core import LODNode, LVector3, NodePath

from game.config.car import CarSpec
from game.importers.models.parts import LEVELS, MIDDLE, WHEELS
from game.view.render.glsl import vectors
from game.view.rigs.levels import switch_between
from game.view.rigs.model_nodes import flatten
from game.view.rigs.stance import Stance


def wheels_at_rest() -> Any:
    """The shader's `u_wheels`. Whatever has no wheels needs it too."""
    values = vectors(6)
    values[2] = values[3] = 1, 0, 1, 0
    return values


def swing_door(values: Any, hinge_x: float, hinge_y: float, degrees: float) -> None:
    """The door on the side of this hinge, anticlockwise from above. `values` are the shader's `u_wheels`."""
    values[5] = hinge_x, hinge_y, math.cos(math.radians(degrees)), math.sin(math.radians(degrees))


class Wheels:
    def __init__(self, parts: dict[str, NodePath], spec: CarSpec) -> None:
        """It takes the meshes out of the parts that are wheels."""
        x, y, z = self._hub = spec.track_width / 2, spec.wheelbase / 2, spec.wheel_radius - spec.ride_height
        self.values, self.width = wheels_at_rest(), 0.0
        self.values[0], self._camber, self._rise = (x, y, z, 0), (1.0, 0.0), 0.0
        switches: list[NodePath] = []
        for index, name in enumerate(WHEELS):
            if (wheel := parts.get(name)) and (bounds := wheel.get_tight_bounds(wheel)):
                wheel.set_pos(x if index % 2 else -x, y if index < 2 else -y, z)
                wheel.set_scale(2 * spec.wheel_radius / max(bounds[1].z - bounds[0].z, 1e-3))
                self.width = max(self.width, (bounds[1].x - bounds[0].x) * wheel.get_sx())
                for switch in wheel.children:
                    # It turns about its own middle, wherever its pivot was left.
                    switch.set_pos(-(bounds[0] + LVector3(bounds[1])) / 2)
                    switches.append(switch)
        self.node = _merged(switches)

    def stand(self, stance: Stance, rim_colour: tuple[float, float, float] | None) -> None:
        self._camber, self._rise = (math.cos(stance.camber), math.sin(stance.camber)), stance.hub_rise
        self.values[0] = (*self._hub, stance.spread)
        self.values[4] = (*rim_colour, 1) if rim_colour else (0, 0, 0, 0)

    def pose(self, lock: float, spins: tuple[float, float], travels: Sequence[float]) -> None:
        """The degrees that the front ones are steered by, and that each axle has turned. Travel is down."""
        front, rear, left = math.radians(spins[0]), math.radians(spins[1]), math.radians(lock)
        self.values[1] = tuple([each - self._rise for each in travels] if self._rise else travels)
        self.values[2] = math.cos(front), math.sin(front), math.cos(rear), math.sin(rear)
        self.values[3] = math.cos(left), math.sin(left), *self._camber


def _merged(switches: list[NodePath]) -> NodePath:
    """One switch that has the meshes of all these, level by level."""
    names = {level.name for switch in switches for level in switch.children}
    levels, fine_within = {name: NodePath(name) for name in LEVELS if name in names}, 0.0
    for switch in switches:
        own, middle = switch.node(), switch.find(MIDDLE)
        assert isinstance(own, LODNode)
        fine_within = own.get_in(own.find_child(middle.node()))
        for name, level in levels.items():
            holder = level.attach_new_node("mesh")
            holder.node().copy_all_properties(own)
            holder.set_transform(switch.get_net_transform())
            copy = (switch.find(name) or middle).copy_to(holder)
            copy.name = "copy"
        switch.remove_node()
    for level in levels.values():
        flatten(level)
    return switch_between(levels, fine_within)
