"""What every drawn vehicle has: its model, paint, lamps, driver, cockpit and the shadow under it."""

from collections.abc import Sequence
from typing import Self

from panda3d.core import ColorWriteAttrib, DepthTestAttrib, LPoint3, LVector3, NodePath, TransparencyAttrib

from game.config.blueprint import Blueprint, stock_model
from game.config.car import CarSpec
from game.config.looks.colours import Rgb, rgb
from game.config.looks.look import Look
from game.config.mover import MoverSpec
from game.config.vehicles.kit import Kit
from game.files.errors import InputError
from game.importers.models.parts import BEHIND_GLASS, DOORS, HULL
from game.physics.reading import Event, Pose, Reading
from game.view.probe import Probe
from game.view.render.glsl import vectors
from game.view.render.shadows import SHADOW_MASK
from game.view.rigs.blob_shadow import BlobShadow
from game.view.rigs.boost import BoostEffects
from game.view.rigs.cockpit import Cockpit
from game.view.rigs.doors import DOOR_SWING, Doors
from game.view.rigs.levels import show_closely
from game.view.rigs.mirrors import MIRROR_MASK
from game.view.rigs.model_nodes import BACKS
from game.view.rigs.models import BONNET, load_model, vehicle_parts
from game.view.rigs.paint.bonnet import lay_livery_on
from game.view.rigs.paint.paintwork import Paintwork
from game.view.rigs.sitters import Sitters
from game.view.rigs.wheels import swing_door, wheels_at_rest
from game.view.world.stage import Stage

_GHOST_OPACITY = 0.62
_SHELL = (
    "hull",
    "body",
    "figure_chest",
    "figure_head",
    "boarding_canopy",
    "seen_through_glass",
    "seated_driver",
)
_FLASH = 0.25  # s


class Rig:
    has_wide_legs = False
    """Whether its legs reach far outside the hull, which is all that collides."""
    nearby_walkers: Sequence[LPoint3] = ()
    """Where the bodies with wide legs stand, so that its own legs can keep clear of them."""

    def __init__(
        self, stage: Stage, blueprint: Blueprint, look: Look, probe: Probe, ghost: bool = False
    ) -> None:
        self._stage, self._probe = stage, probe
        self.blueprint, spec = blueprint, blueprint.spec
        self.has_wheels = spec.traits.has_wheels
        self.radius = 0.5 * max(spec.size)
        self._visible, self.in_cockpit, self._opacity = True, False, 1.0
        self._hidden_in_pane = False
        self.boarded_seats = 0
        """A bit for each seat that is taken, but whose figure is still on its way there."""
        self.lock = 0.0
        """The degrees by which a car's front wheels are turned to the left."""
        self.drop = 0.0
        """The metres by which its stance lowers a car's body."""
        self._is_close = self._is_open = False
        self._fitted = look.kit(spec.paint).parts
        try:
            self.parts = vehicle_parts(blueprint, self._fitted)
        except InputError as error:
            stage.notices[:] = [f"{error} A stock model stands in."]
            self.parts = load_model(stock_model(spec.kind))
        self._holder = stage.actors.attach_new_node(blueprint.id)
        self.top = self._holder.attach_new_node("top")
        """The parent of all its nodes. It stays at the origin, so legs can be posed in world coordinates."""
        self.root = self.top.attach_new_node("pose")
        self.lean = self.root.attach_new_node("lean")
        self._shell = self.lean.attach_new_node("shell")
        self._outside = [self._shell]
        """What a whole cockpit takes the place of."""
        for name in self.parts.keys() & _SHELL:
            self.parts[name].reparent_to(self._shell)
        for name in self.parts.keys() & {"seen_through_glass", "seated_driver"}:
            self.parts[name].hide(SHADOW_MASK)
        self.shift = shift = self._centring_offset() + LVector3(*spec.model_offset)
        self._shell.set_pos(shift)
        pivots = {name: part.get_pos() + shift for name, part in self.parts.items()}
        outside = [
            (self.parts[name], pivots[name]) for name in _SHELL if name in self.parts.keys() - BEHIND_GLASS
        ]
        self.paintwork = Paintwork(stage, self._holder, outside, spec)
        for part in self.parts.values():
            self.paintwork.shade_pieces(part)
        for name in self.parts.keys() & {"boarding_door"}:
            self.paintwork.cover(self.parts[name], pivots[name])
        self.doors = Doors(self.parts, spec, self._shell)
        self.cockpit = Cockpit(self.parts, spec, stage.shader)
        self._sitters = Sitters(self.parts.get("seated_driver"), spec.seats, self.cockpit.seat, self.lean)
        if not self.cockpit.is_whole:
            self.cockpit.node.set_pos(shift)
        self._bare_bonnets = list(self.cockpit.node.find_all_matches(f"**/={BONNET}"))
        self.look = vectors(3)
        self.look[0] = 0, 0, 0, _GHOST_OPACITY if ghost else 1
        self._holder.set_shader_input("u_look", self.look)
        self._shadow = None if ghost else BlobShadow(stage, spec, probe, self._shell)
        self._lit_at, self._lamps = LPoint3(1e6), (0.0, 0.0, 0.0, 0.0)
        self._lit_by = self._flashes_for = 0.0
        self._depth_pass: NodePath | None = None
        nozzles = [
            self.parts[name].get_pos() + shift for name in ("boost_left", "boost_right") if name in self.parts
        ]
        self.boost = BoostEffects(stage, self.root, spec, nozzles)
        if ghost:
            self.boost.node.stash()
            self._set_translucent(True)
            self.top.hide(SHADOW_MASK)
        self._part_poses = wheels_at_rest()
        self._add_moving_parts(spec)
        self.root.set_shader_input("u_wheels", self._part_poses)
        self._worn: Look | None = None
        self.wear(look)

    def _add_moving_parts(self, spec: CarSpec | MoverSpec) -> None:
        """The wheels, legs or pods."""

    def adjust(self, kit: Kit) -> None:
        """Takes the stance and the rims' colour. Other parts need a new rig."""

    def show_closely(self, is_on: bool) -> None:
        """While it is on, or a door is open, its close level of detail takes the middle one's place."""
        if is_on != self._is_close:
            self._is_close = is_on
            show_closely(self.top, is_on or self._is_open)

    def can_wear(self, look: Look) -> bool:
        """Other fitted parts need a new rig."""
        return look.kit(self.blueprint.spec.paint).parts == self._fitted

    def wear(self, look: Look) -> None:
        if look is not self._worn:
            self._worn, stock = look, self.blueprint.spec.paint
            self.look[0] = (*rgb(look.or_painted(stock).colour), self.look[0][3])
            self.paintwork.wear(look.or_painted(stock))
            self.adjust(look.kit(stock))

    def show_ghost(self, reading: Reading, colour: Rgb, opacity: float, dt: float) -> None:
        """Poses a ghost, whose edges glow in `colour`. It has a light of its own, to show at night too."""
        self.update(reading, dt, (), True)
        self.look[0], self.look[2] = (*tuple(self.look[0])[:3], _GHOST_OPACITY * opacity), (0.6, 0.6, 0.6, 0)
        self.paintwork.glow_as_a_ghost(colour)

    def _centring_offset(self) -> LVector3:
        """A model with a `body` has its origin at the centre of mass. A plain one is centred on the hull."""
        bounds = self._shell.get_tight_bounds()
        if "body" in self.parts or not bounds:
            return LVector3()
        middle = LVector3(bounds[0] + LVector3(bounds[1])) / 2
        if self.has_wheels:
            middle.z = bounds[0].z + self.blueprint.spec.ride_height
        return -middle

    def set_cockpit(self, inside: bool) -> None:
        """Shows the cockpit from inside. A model that has none is hidden, since it would block the view."""
        if inside == self.in_cockpit:
            return
        self.in_cockpit, cockpit = inside, self.cockpit
        while self._bare_bonnets:
            eye = LPoint3(*self.blueprint.spec.seats[cockpit.seat].position)
            lay_livery_on(self._bare_bonnets.pop(), eye, self.paintwork)
        if inside:
            # A whole cabin does not lean, or its dials would drift about in the picture.
            cockpit.node.reparent_to(self.root if cockpit.is_whole else self.lean)
        else:
            cockpit.node.detach_node()
        (self.top.hide if inside else self.top.show)(MIRROR_MASK)
        if cockpit.is_whole or "cockpit" not in self.parts:
            for node in self._outside:
                (node.hide if inside else node.show)(~SHADOW_MASK)
        # Where the body stays, the driver must still see out through it.
        for backs in self._shell.find_all_matches(f"**/{BACKS}"):
            (backs.hide if inside else backs.show)(~SHADOW_MASK)

    def open_door(self, share: float, side: float) -> None:
        """On the left for a `side` of -1, and on the right for 1."""
        if (share > 0) != self._is_open:
            self._is_open = share > 0
            show_closely(self.top, self._is_close or self._is_open)
        self.doors.open(share, side)
        if doors := self.parts.get(DOORS):
            x, y, _ = doors.get_pos() - self.parts.get("body", self.parts[HULL]).get_pos()
            swing_door(self._part_poses, side * abs(x), y, side * DOOR_SWING * share)

    def set_visible(self, visible: bool) -> None:
        if visible != self._visible:
            self._visible = visible
            for node in (self._holder, *([self._shadow.node] if self._shadow else [])):
                (node.unstash if visible else node.stash)()
            self.reset()

    def hide_in_pane(self, hidden: bool) -> None:
        """For one pane of a split screen. Unlike `set_visible`, it forgets nothing."""
        if hidden != self._hidden_in_pane:
            self._hidden_in_pane = hidden
            (self._holder.hide if hidden else self._holder.show)()

    def set_opacity(self, opacity: float) -> None:
        if opacity != self._opacity:
            if (opacity < 1) != (self._opacity < 1):
                self._set_translucent(opacity < 1)
            self._opacity, self.look[0] = opacity, (*tuple(self.look[0])[:3], opacity)

    def _set_translucent(self, on: bool) -> None:
        """It is first drawn for its depth alone, so that only its nearest surface shows."""
        if self._depth_pass:
            self._depth_pass.remove_node()
            self._depth_pass = None
            self.top.clear_transparency()
            self.top.clear_bin()
        if on:
            self._depth_pass = self._holder.attach_new_node("depth")
            self._depth_pass.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off), 2)
            self._depth_pass.set_bin("fixed", 5, 2)
            self._depth_pass.hide(SHADOW_MASK)
            self.top.instance_to(self._depth_pass)
            self.top.set_transparency(TransparencyAttrib.M_alpha)
            self.top.set_bin("fixed", 6)
            self.top.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))

    def take_pose_from(self, other: Self) -> None:
        """What the other rig of the same vehicle has carried over from frame to frame."""

    def reset(self) -> None:
        """Called when the body is teleported, to forget what was carried over from the last frame."""

    def flash(self) -> None:
        self._flashes_for = 3 * _FLASH

    def update(self, reading: Reading, dt: float, props: Sequence[Pose], near: bool) -> list[Event]:
        """Poses the model and returns its footfalls. Unless `near` the camera, it skips small motions."""
        position = reading.position
        self.root.set_pos_quat(position, reading.rotation)
        if self._shadow:
            self._shadow.update(reading, self._opacity)
        headlights = self._stage.light.lamps
        has_moved = headlights and (position - self._lit_at).length_squared() > (2 if near else 60)
        if has_moved or headlights != self._lit_by:
            self._lit_at, self._lit_by = position, headlights
            self.look[2] = (*self._stage.lamplight_at(position), 0)
        if not reading.occupied:
            headlights = 0.0
        braking = 1.7 if reading.brake or reading.handbrake else 0.75 * headlights
        self._flashes_for = max(self._flashes_for - dt, 0.0)
        if self._flashes_for and not (self._stage.flashes and int(self._flashes_for / _FLASH) == 1):
            headlights, braking = 1.0, 1.7
        if (lamps := (2 * headlights, braking, 0.5 + int(30 * reading.rev) / 20, 0)) != self._lamps:
            self.look[1] = self._lamps = lamps
        self._sitters.show(reading.taken_seats & ~self.boarded_seats)
        return []

    def destroy(self) -> None:
        self._holder.remove_node()
        if self._shadow:
            self._shadow.node.remove_node()
