"""A vehicle's door or canopy: where it is, and how it opens if it is a part of its own."""

from functools import cached_property
from typing import NamedTuple

from panda3d.core import ColorWriteAttrib, CullFaceAttrib, LPoint3, LVector3, NodePath

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.files.paths import MODELS
from game.importers.models.parts import DOORS, HULL
from game.view.render.shadows import SHADOW_MASK
from game.view.rigs.models import load_model
from game.view.smoothing import rotation_of

DOOR_SWING, _CANOPY_SWING = 72.0, 85.0  # degrees
_STOCK = MODELS / "parts" / "door.glb"
"""Its door, doorway and interior each span a metre from their front bottom corner. The rest is a seat."""
_PATCH, _INSIDE, _HOLE = range(1, 4)
"""The order in which a doorway is drawn, all before the body."""


class Door(NamedTuple):
    """The left one, while it is shut."""

    hinge: LPoint3
    handle: LPoint3
    sill: LPoint3

    def swung(self, place: LPoint3, share: float) -> LPoint3:
        return self.hinge + LVector3(rotation_of(-DOOR_SWING * share, 0).xform(place - self.hinge))


class Doors:
    """A body with no opening is given one: the doorway's depth, drawn first, hides its skin there."""

    def __init__(self, parts: dict[str, NodePath], spec: CarSpec | MoverSpec, shell: NodePath) -> None:
        self._parts, self._spec, self._shell = parts, spec, shell
        self._is_painted_on = "boarding_door" in parts or (
            spec.traits.has_wheels and parts.keys().isdisjoint((DOORS, "boarding_canopy", "boarding_step_1"))
        )

    @cached_property
    def _opening(self) -> tuple[LPoint3, LPoint3]:
        """The doorway's lowest and highest corner, in the shell's axes."""
        part = self._parts.get("boarding_doorway") or self._parts.get("boarding_door")
        if part and (bounds := part.get_tight_bounds()):
            return bounds
        spec, shift = self._spec, self._shell.get_pos()
        (_, y, z), skin = spec.seats[0].position, -spec.size[0] / 2 - 0.01
        front = min(y + 0.75, spec.size[1] / 2 - 0.15)
        low = LPoint3(skin, min(y - 0.3, front - 0.6), min(max(z - 0.88, 0.22 - spec.ride_height), z - 0.6))
        # A van's side is upright as far as the head. A car's leans in, so its door ends at the belt.
        top = z + 0.16 if spec.size[2] / 2 > z + 0.25 else z - 0.28
        return low - LVector3(shift), LPoint3(skin, front, top) - LVector3(shift)

    @cached_property
    def door(self) -> Door | None:
        """In the vehicle's axes."""
        if not self._is_painted_on and DOORS not in self._parts:
            return None
        (low, high), shift = self._opening, LVector3(self._shell.get_pos())
        eye = LPoint3(*self._spec.seats[0].position) - shift
        guesses = {
            DOORS if DOORS in self._parts else "boarding_door": LPoint3(low.x, high.y, high.z),
            "boarding_handle": LPoint3(low.x, low.y + 0.1, min(high.z, eye.z - 0.25) - 0.02),
            "boarding_sill": LPoint3(low.x + 0.12, min(eye.y + 0.42, high.y - 0.2), low.z),
        }
        places = [self._parts[name].get_pos() if name in self._parts else at for name, at in guesses.items()]
        return Door(*(LPoint3(-abs(x), y, z) for x, y, z in (place + shift for place in places)))

    @cached_property
    def _painted_on(self) -> tuple[NodePath, NodePath]:
        """All that shows while the door is open, and the door itself."""
        (low, high), stock, group = self._opening, load_model(_STOCK), self._shell.attach_new_node("doorway")
        corner, size = LPoint3(low.x, high.y, low.z), LVector3(1, high.y - low.y, high.z - low.z)
        for name in ("boarding_door", "boarding_doorway"):
            stock[name].set_pos(corner)
            stock[name].set_scale(size)
        leaf, patch = (self._parts.get(name, stock[name]) for name in ("boarding_door", "boarding_doorway"))
        leaf.reparent_to(group)
        leaf.set_two_sided(True)
        hole = patch.copy_to(group)
        hole.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        patch.reparent_to(group)
        patch.set_depth_write(False)
        inside, room = group.attach_new_node("inside"), stock["boarding_interior"]
        room.reparent_to(inside)
        room.set_pos(corner + LVector3(0.12, 0, 0))
        room.set_scale(max(-2 * low.x - 0.24, 0.1), size.y, size.z)
        x, y, z = LPoint3(*self._spec.seats[0].position) - self._shell.get_pos()
        for across in {x, -x}:
            stock[HULL].copy_to(inside).set_pos(across, y, z)
        for node, order in ((patch, _PATCH), (inside, _INSIDE), (hole, _HOLE)):
            node.set_bin("background", order)
            node.hide(SHADOW_MASK)
        return group, leaf

    def open(self, share: float, side: float) -> None:
        if canopy := self._parts.get("boarding_canopy"):
            canopy.set_p(_CANOPY_SWING * share)
        if not self._is_painted_on:
            return
        group, leaf = self._painted_on
        leaf.set_h(-DOOR_SWING * share)
        group.set_sx(-side)
        group.set_attrib(CullFaceAttrib.make_reverse() if side > 0 else CullFaceAttrib.make_default())
        (group.unstash if share else group.stash)()
        if driver := self._parts.get("seated_driver"):
            self.show_inside(driver, share > 0)

    def show_inside(self, figure: NodePath, is_on: bool) -> None:
        """While it is on, the figure shows through the doorway."""
        if self._is_painted_on and is_on:
            figure.set_bin("background", _INSIDE)
        elif figure.get_bin_name() == "background":
            figure.clear_bin()
