"""The trophies on the workshop's shelves."""

from collections.abc import Sequence

from panda3d.core import LPoint3, LVector3, NodePath

from game.view.cameras.chase import Shot
from game.view.cameras.director import looking_at
from game.view.render.shadows import SHADOW_MASK
from game.view.trophies import Trophy, make_trophy
from game.view.workshop.layout import HALF, SHELVES

_ACROSS = 2.4, 1.8, 1.2, 0.6, 0.0, -0.6, -1.2, -1.8, -2.4
ROWS = [[LPoint3(x, 0.27 - HALF, z) for x in _ACROSS] for z in (SHELVES[1], SHELVES[2], SHELVES[0])]
"""In the order in which they fill, from left to right. Helmets stand at the ends of the lowest."""
SLOTS = [*ROWS[0], *ROWS[1], *ROWS[2][1:-1]]
MIDDLE = LPoint3(0, 0.27 - HALF, SHELVES[1])
_LAMPLIGHT = 0.46, 0.43, 0.36


def fill_the_shelves(parent: NodePath, trophies: Sequence[Trophy]) -> NodePath:
    """With as many as there is room for."""
    shelves = parent.attach_new_node("trophies")
    shelves.hide(SHADOW_MASK)
    for trophy, place in zip(trophies, SLOTS, strict=False):
        node = make_trophy(trophy, _LAMPLIGHT)
        node.reparent_to(shelves)
        node.set_pos(place)
    return shelves


def shot_of(place: LPoint3, distance: float, room_scale: float) -> Shot:
    """Of what stands at that place on the shelves."""
    target = place + LVector3(0, 0, 0.25)
    eye = LPoint3(0.8 * place.x, place.y + distance, 0.75 * target.z + 0.55)
    return looking_at(eye * room_scale, target * room_scale, 38)
