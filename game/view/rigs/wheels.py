"""A car's four wheels as one draw call. actor.vert.glsl spins, steers and lifts each about its hub.

The vertices lie where the wheels stand at rest, so a shadow's shader needs to know nothing of that.
"""

import math
from collections.abc import Sequence
from typing import Any

from panda3d.core import LODNode, LVector3, NodePath

from game.config.car import CarSpec
from game.importers.models.parts import WHEELS
from game.view.render.glsl import vectors
from game.view.rigs.model_nodes import flatten


def wheels_at_rest() -> Any:
    """The shader's `u_wheels`. Whatever has no wheels needs it too."""
    values = vectors(4)
    values[2] = values[3] = 1, 0, 1, 0
    return values


class Wheels:
    def __init__(self, parts: dict[str, NodePath], spec: CarSpec) -> None:
        """It takes the meshes out of the parts that are wheels."""
        x, y, z = spec.track_width / 2, spec.wheelbase / 2, spec.wheel_radius - spec.ride_height
        switch, self._values = LODNode("wheels"), wheels_at_rest()
        self.node, self._values[0] = NodePath(switch), (x, y, z, 0)
        self.node.set_shader_input("u_wheels", self._values)
        for index, name in enumerate(WHEELS):
            if (wheel := parts.get(name)) and (bounds := wheel.get_tight_bounds(wheel)):
                wheel.set_pos(x if index % 2 else -x, y if index < 2 else -y, z)
                wheel.set_scale(2 * spec.wheel_radius / max(bounds[1].z - bounds[0].z, 1e-3))
                for levels in wheel.children:
                    # It turns about its own middle, wherever its pivot was left.
                    levels.set_pos(-(bounds[0] + LVector3(bounds[1])) / 2)
                    self._take(levels, switch)
        for level in self.node.children:
            flatten(level)

    def _take(self, levels: NodePath, switch: LODNode) -> None:
        """Moves each level of detail of one mesh to ours."""
        own = levels.node()
        assert isinstance(own, LODNode)
        for number, level in enumerate(levels.children):
            if number == switch.get_num_switches():
                switch.add_switch(own.get_in(number), own.get_out(number))
                self.node.attach_new_node("level")
            holder = self.node.get_child(number).attach_new_node("mesh")
            holder.node().copy_all_properties(own)
            holder.set_transform(levels.get_net_transform())
            level.reparent_to(holder)

    def pose(self, lock: float, spins: tuple[float, float], travels: Sequence[float]) -> None:
        """The degrees that the front ones are steered by, and that each axle has turned. Travel is down."""
        front, rear, left = math.radians(spins[0]), math.radians(spins[1]), math.radians(lock)
        self._values[1] = tuple(travels)
        self._values[2] = math.cos(front), math.sin(front), math.cos(rear), math.sin(rear)
        self._values[3] = math.cos(left), math.sin(left), 1, 0
