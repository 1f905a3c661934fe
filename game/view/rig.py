"""What every drawn vehicle has: its model, paint, lamps, cockpit and the shadow under it."""

from collections.abc import Sequence

from panda3d.core import LPoint3, LQuaternion, LVector3, NodePath, TransparencyAttrib, heads_up

from game.config.blueprint import Blueprint, stock_model
from game.config.errors import InputError
from game.config.vehicle import Paint
from game.physics.reading import Event, Pose, Reading
from game.view.geometry import card
from game.view.glsl import shader
from game.view.models import TEXTURED, load_model
from game.view.movers.gait import Probe
from game.view.paints import PAINTS
from game.view.shadows import SHADOW_MASK
from game.view.sky import sun_way
from game.view.stage import Stage, vectors

_GHOST = (0.75, 0.9, 1.0, 0.38)


class Rig:
    def __init__(
        self, stage: Stage, blueprint: Blueprint, paint: Paint, probe: Probe, ghost: bool = False
    ) -> None:
        self._stage, self._probe, self._ghost = stage, probe, ghost
        self.blueprint, spec = blueprint, blueprint.spec
        try:
            self.parts = load_model(blueprint.model, spec.model_scale, spec.model_heading)
        except InputError as error:
            stage.notices[:] = [f"{error} A stock model stands in."]
            self.parts = load_model(stock_model(spec.kind))
        self.top = stage.actors.attach_new_node(blueprint.id)
        """Stays at the world's origin."""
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
        shift = self._centring() + LVector3(*spec.model_offset)
        self._shell.set_pos(shift)
        self._inside.set_pos(shift)
        self._inside.hide()
        self.look = vectors(3)
        self.look[0] = _GHOST if ghost else (*PAINTS[paint], 1)
        self.top.set_shader_input("u_look", self.look)
        self._shadows = stage.backdrop.attach_new_node("shadows")
        self._blob = self._make_blob(0.78 if spec.kind == "car" else 0.5)
        # Without a shadow map, a second patch stretches away from the sun.
        self._cast = self._make_blob(0.42) if stage.quality == "low" and not stage.theme.light.night else None
        self._sun = LVector3(*sun_way(stage.theme.light))
        self._lit_at = LPoint3(1e6)
        if ghost:
            self.top.set_transparency(TransparencyAttrib.M_alpha)
            self.top.hide(SHADOW_MASK)

    def _centring(self) -> LVector3:
        """A model with a `body` has its origin at the centre of mass. A plain one is centred on the hull."""
        bounds = self._shell.get_tight_bounds()
        if "body" in self.parts or not bounds:
            return LVector3()
        middle = LVector3(bounds[0] + LVector3(bounds[1])) / 2
        if self.blueprint.spec.kind == "car":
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
        """Without a cockpit of its own, a model would only be in the way."""
        if inside == self._inside.is_hidden():
            (self._inside.show if inside else self._inside.hide)()
            if "cockpit" not in self.parts:
                (self._shell.hide if inside else self._shell.show)()

    def set_visible(self, visible: bool) -> None:
        if visible == self.top.is_stashed():
            for node in (self.top, self._shadows):
                (node.unstash if visible else node.stash)()
            self.reset()

    def reset(self) -> None:
        """The body has jumped to another place."""

    def update(self, reading: Reading, dt: float, props: Sequence[Pose], near: bool) -> list[Event]:
        """What is not `near` the camera skips its small motions."""
        self.root.set_pos_quat(reading.position, reading.rotation)
        self._lay_shadow(reading)
        if self._cast:
            self._cast_shadow(self._cast, reading, near)
        if (reading.position - self._lit_at).length_squared() > (2 if near else 60):
            self._lit_at = reading.position
            self.look[2] = (*self._stage.lamplight_at(reading.position), 0)
        lamps = self._stage.theme.light.lamps * reading.occupied
        self.look[1] = (
            2 * lamps,
            max(1.7 * bool(reading.brake or reading.handbrake), 0.75 * lamps),
            0.5 + 1.5 * reading.rev,
            0,
        )
        if "needle" in self.parts and not self._inside.is_hidden():
            self.parts["needle"].set_r(-110 + 205 * reading.rev)
        return []

    def _lay_shadow(self, reading: Reading) -> None:
        position, support = reading.position, reading.supports[0]
        if self.blueprint.spec.kind == "car" and support.grounded and reading.supports[3].grounded:
            height = self.blueprint.spec.ride_height + (support.extension + reading.supports[3].extension) / 2
            self._blob.set_pos_quat(position - reading.rotation.get_up() * (height - 0.07), reading.rotation)
            return
        hit = self._probe(position, position - LVector3(0, 0, 40))
        point, normal = (hit.point, hit.normal) if hit else (position - LVector3(0, 0, 40), LVector3.up())
        if support.surface == "water" and support.grounded and support.point.z > point.z:
            point, normal = LPoint3(position.x, position.y, support.point.z), LVector3.up()
        rotation = LQuaternion()
        heads_up(rotation, reading.rotation.get_forward(), normal)
        self._blob.set_pos_quat(point + normal * 0.08, rotation)

    def _cast_shadow(self, cast: NodePath, reading: Reading, near: bool) -> None:
        if not near:
            cast.hide()
            return
        ground, rotation = self._blob.get_pos(), self._blob.get_quat()
        up = rotation.get_up()
        reach = min((reading.position - ground).dot(up) / max(self._sun.dot(up), 0.3), 8.0)
        away = (up * self._sun.dot(up) - self._sun) * (0.75 * reach)
        sweep = rotation.conjugate().xform(away)
        width, length, _ = self.blueprint.spec.size
        cast.set_pos_quat_scale(
            ground + away, rotation, (0.7 + abs(sweep.x) / width, 0.85 + abs(sweep.y) / length, 1)
        )
        cast.show()

    def destroy(self) -> None:
        self.top.remove_node()
        self._shadows.remove_node()
