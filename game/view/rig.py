"""What every drawn vehicle has: its model, paint, lamps, cockpit and the shadow under it."""

import math
from collections.abc import Sequence

from panda3d.core import LPoint3, LQuaternion, LVector3, NodePath, TransparencyAttrib, heads_up

from game.config.blueprint import Blueprint, stock_model
from game.config.vehicle import Paint
from game.files.errors import InputError
from game.physics.reading import Event, Pose, Reading
from game.view.boost import BoostLook
from game.view.geometry import card
from game.view.glsl import shader
from game.view.models import TEXTURED, load_model
from game.view.movers.gait import Probe
from game.view.paints import PAINTS
from game.view.shadows import SHADOW_MASK
from game.view.sky import sun_direction
from game.view.stage import Stage, vectors

_GHOST = (0.75, 0.9, 1.0, 0.38)
_SAME_ROTATION = math.cos(math.radians(2.5) / 2)


class Rig:
    def __init__(
        self, stage: Stage, blueprint: Blueprint, paint: Paint, probe: Probe, ghost: bool = False
    ) -> None:
        self._stage, self._probe, self._ghost = stage, probe, ghost
        self.blueprint, spec = blueprint, blueprint.spec
        self.has_wheels, self._ride_height = spec.traits.has_wheels, spec.ride_height
        self.hide_distance = 0.6 * max(spec.size) + 0.6
        """Metres. A body nearer to the camera than this is hidden, because it would fill the picture."""
        self._visible, self._in_cockpit = True, False
        try:
            self.parts = load_model(blueprint.model, spec.model_scale, spec.model_heading)
        except InputError as error:
            stage.notices[:] = [f"{error} A stock model stands in."]
            self.parts = load_model(stock_model(spec.kind))
        self.top = stage.actors.attach_new_node(blueprint.id)
        """The parent of all its nodes. It stays at the origin, so legs can be posed in world coordinates."""
        self.root = self.top.attach_new_node("pose")
        self.lean = self.root.attach_new_node("lean")
        self._shell, self._inside = self.lean.attach_new_node("shell"), self.lean.attach_new_node("inside")
        for part in self.parts.values():
            for textured in part.find_all_matches(f"**/{TEXTURED}"):
                textured.set_shader(stage.actor_shader(textured=True))
        for names, parent in (
            (("hull", "body", "arm_left", "arm_right"), self._shell),
            (("cockpit", "needle", "steering_wheel"), self._inside),
        ):
            for name in self.parts.keys() & names:
                self.parts[name].reparent_to(parent)
        shift = self._centring_offset() + LVector3(*spec.model_offset)
        self._shell.set_pos(shift)
        self._inside.set_pos(shift)
        self._inside.hide()
        self.look = vectors(3)
        self.look[0] = _GHOST if ghost else (*PAINTS[paint], 1)
        self.top.set_shader_input("u_look", self.look)
        self._shadows = stage.backdrop.attach_new_node("shadows")
        self._make_blob(0.78 if self.has_wheels else 0.5)
        # Without a shadow map, a second patch stretches away from the sun.
        self._cast = self._make_blob(0.42) if stage.quality == "low" and not stage.theme.light.night else None
        self._sun = LVector3(*sun_direction(stage.theme.light))
        self._lit_at, self._lamps = LPoint3(1e6), (0.0, 0.0, 0.0, 0.0)
        self._cast_for: tuple[LQuaternion, float] | None = None
        self.boost = BoostLook(self.root, spec, ())
        if ghost:
            self.boost.node.stash()
            self.top.set_transparency(TransparencyAttrib.M_alpha)
            self.top.hide(SHADOW_MASK)

    def _centring_offset(self) -> LVector3:
        """A model with a `body` has its origin at the centre of mass. A plain one is centred on the hull."""
        bounds = self._shell.get_tight_bounds()
        if "body" in self.parts or not bounds:
            return LVector3()
        middle = LVector3(bounds[0] + LVector3(bounds[1])) / 2
        if self.has_wheels:
            middle.z = bounds[0].z + self.blueprint.spec.ride_height
        return -middle

    def _make_blob(self, strength: float) -> NodePath:
        spec = self.blueprint.spec
        width, length = (extent * 0.5 + 0.32 for extent in spec.size[:2])
        blob = self._shadows.attach_new_node(
            card(-width * 1.15, width * 1.15, -length * 1.1, length * 1.1, upright=False)
        )
        blob.set_shader(shader("textured", "blob"))
        blob.set_transparency(TransparencyAttrib.M_alpha)
        blob.set_depth_write(False)
        blob.set_bin("fixed", 1)
        red, green, blue = (0.22 * part for part in self._stage.theme.light.ambient)
        blob.set_color_scale(red, green, blue, 0.0 if self._ghost else strength)
        return blob

    def set_cockpit(self, inside: bool) -> None:
        """Shows the cockpit from inside. A model that has none is hidden, since it would block the view."""
        if inside != self._in_cockpit:
            self._in_cockpit = inside
            (self._inside.show if inside else self._inside.hide)()
            if "cockpit" not in self.parts:
                (self._shell.hide if inside else self._shell.show)()

    def set_visible(self, visible: bool) -> None:
        if visible != self._visible:
            self._visible = visible
            for node in (self.top, self._shadows):
                (node.unstash if visible else node.stash)()
            self.reset()

    def reset(self) -> None:
        """Called when the body is teleported, to forget what was carried over from the last frame."""

    def update(self, reading: Reading, dt: float, props: Sequence[Pose], near: bool) -> list[Event]:
        """Poses the model and returns its footfalls. Unless `near` the camera, it skips small motions."""
        position = reading.position
        self.root.set_pos_quat(position, reading.rotation)
        rotation, height = self._lay_shadow(reading)
        if self._cast:
            self._cast_shadow(self._cast, rotation, height, near)
        headlights = self._stage.theme.light.lamps
        if headlights and (position - self._lit_at).length_squared() > (2 if near else 60):
            self._lit_at = position
            self.look[2] = (*self._stage.lamplight_at(position), 0)
        if not reading.occupied:
            headlights = 0.0
        braking = 1.7 if reading.brake or reading.handbrake else 0.75 * headlights
        if (lamps := (2 * headlights, braking, 0.5 + int(30 * reading.rev) / 20, 0)) != self._lamps:
            self.look[1] = self._lamps = lamps
        if self._in_cockpit and "needle" in self.parts:
            self.parts["needle"].set_r(-110 + 205 * reading.rev)
        return []

    def _lay_shadow(self, reading: Reading) -> tuple[LQuaternion, float]:
        """Puts the shadow patch on the ground. Returns its rotation, and its distance below the body."""
        position, rotation, support = reading.position, reading.rotation, reading.supports[0]
        if self.has_wheels and support.grounded and (opposite := reading.supports[3]).grounded:
            height = self._ride_height + (support.extension + opposite.extension) / 2 - 0.07
            self._shadows.set_pos_quat(position - rotation.get_up() * height, rotation)
            return rotation, height
        hit = self._probe(position, position - LVector3(0, 0, 40))
        point, normal = (hit.point, hit.normal) if hit else (position - LVector3(0, 0, 40), LVector3.up())
        if (
            support.surface == "water"
            and support.grounded
            and (level := reading.point_of(support).z) > point.z
        ):
            point, normal = LPoint3(position.x, position.y, level), LVector3.up()
        rotation = LQuaternion()
        heads_up(rotation, reading.rotation.get_forward(), normal)
        self._shadows.set_pos_quat(point + normal * 0.08, rotation)
        return rotation, (position - point).dot(normal) - 0.08

    def _cast_shadow(self, cast: NodePath, rotation: LQuaternion, height: float, near: bool) -> None:
        """Stretches a patch away from the sun. It is blurred, so it is moved only after a turn or a jump."""
        before = self._cast_for
        if not near:
            self._cast_for = None
            cast.hide()
        elif not before or abs(before[0].dot(rotation)) < _SAME_ROTATION or abs(before[1] - height) > 0.05:
            self._cast_for, (x, y, z) = (rotation, height), rotation.conjugate().xform(self._sun)
            reach, (width, length, _) = -0.75 * min(height / max(z, 0.3), 8.0), self.blueprint.spec.size
            x, y = x * reach, y * reach
            cast.set_pos_hpr_scale(x, y, 0, 0, 0, 0, 0.7 + abs(x) / width, 0.85 + abs(y) / length, 1)
            cast.show()

    def destroy(self) -> None:
        self.top.remove_node()
        self._shadows.remove_node()
