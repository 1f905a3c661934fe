"""The soft patch under a body. Where there is no shadow map for it, the patch also stretches from the sun."""

from panda3d.core import BoundingSphere, ColorBlendAttrib, LPoint3, LQuaternion, LVector3, heads_up

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.reading import Reading
from game.view.geometry import card
from game.view.glsl import shader
from game.view.movers.gait import Probe
from game.view.stage import Stage, vectors

_FURTHEST_GROUND = LVector3(0, 0, 40)


class BlobShadow:
    def __init__(self, stage: Stage, spec: CarSpec | MoverSpec, probe: Probe) -> None:
        self._spec, self._probe, self._has_wheels = spec, probe, spec.traits.has_wheels
        width, length, _ = spec.size
        blur = min(0.4, 0.1 + 0.22 * width)
        patch = card(-1, 1, -1, 1, upright=False)
        self.node = stage.backdrop.attach_new_node(patch)
        self.node.name = "blob"
        casts = stage.quality == "low" and not stage.theme.light.night
        self.node.set_shader(shader("blob", None, *(["CAST"] if casts else [])))
        patch.set_bounds(BoundingSphere((0, 0, 0), max(width, length) + 2 * spec.ride_height))
        patch.set_final(True)
        # Multiplied in, it keeps the hue of grass or snow as the scenery's shadows do.
        blend = ColorBlendAttrib
        self.node.set_attrib(blend.make(blend.M_add, blend.O_fbuffer_color, blend.O_zero))
        self.node.set_depth_write(False)
        self.node.set_bin("fixed", 1)
        self._shape = vectors(2)
        self._shape[0] = width / 2 + blur, length / 2 + 1.3 * blur, 0.75 if self._has_wheels else 0.35, 0
        self.node.set_shader_input("u_blob", self._shape)

    def update(self, reading: Reading, opacity: float) -> None:
        height, half = self._lay(reading), self._spec.size[2] / 2
        self._shape[1] = max(height - half, 0.0), max(height + 1.2 * half, 0.1), opacity, 0

    def _lay(self, reading: Reading) -> float:
        """Puts the patch on the ground, and returns its distance below the body."""
        position, rotation, support = reading.position, reading.rotation, reading.supports[0]
        if self._has_wheels and support.grounded and (opposite := reading.supports[3]).grounded:
            height = self._spec.ride_height + (support.extension + opposite.extension) / 2 - 0.07
            self.node.set_pos_quat(position - rotation.get_up() * height, rotation)
            return height
        hit = self._probe(position, position - _FURTHEST_GROUND)
        point, normal = (hit.point, hit.normal) if hit else (position - _FURTHEST_GROUND, LVector3.up())
        afloat = support.surface == "water" and support.grounded
        if afloat and (level := reading.point_of(support).z) > point.z:
            point, normal = LPoint3(position.x, position.y, level), LVector3.up()
        rotation = LQuaternion()
        heads_up(rotation, reading.rotation.get_forward(), normal)
        self.node.set_pos_quat(point + normal * 0.08, rotation)
        return (position - point).dot(normal) - 0.08
