"""The bonnet that a car's cabin shows. It is the body's, shortened and tipped, so its livery is refitted."""

import numpy as np
from panda3d.core import LPoint3, NodePath

from game.view.rigs.paint.paintwork import Paintwork
from game.view.rigs.paint.surface import Surface

_SHORTEST, _STEP = 0.3, 0.06  # m
_ALONG = 0.2, 0.6
"""The shares of their lengths at which the two bonnets' heights are matched."""


def lay_livery_on(bonnet: NodePath, eye: LPoint3, paintwork: Paintwork) -> None:
    """`eye` is the driver's, in the vehicle's axes."""
    seen, (_, (right, nose, _)) = Surface([(bonnet, LPoint3())]), paintwork.box
    ((left, rear, _), (far_side, front, _)), cowl = seen.box, _cowl(paintwork, eye)
    if cowl is None or min(front - rear, far_side - left, nose - cowl) < _SHORTEST:
        return
    middle, wider, longer = (
        (left + far_side) / 2,
        2 * right / (far_side - left),
        (nose - cowl) / (front - rear),
    )
    places = [rear + share * (front - rear) for share in _ALONG]
    near, far = (
        paintwork.depth_at("top", 0, cowl + (y - rear) * longer) - seen.depth_at("top", middle, y)
        for y in places
    )
    rise = (far - near) / (places[1] - places[0])
    pivot = LPoint3(-middle * wider, cowl - rear * longer, near - rise * places[0])
    paintwork.cover(bonnet, pivot, (wider, longer, rise))


def _cowl(body: Surface, eye: LPoint3) -> float | None:
    """The y at which paint begins ahead of the windscreen."""
    for y in np.arange(eye.y + 0.5, min(body.box[1][1], eye.y + 3), _STEP).tolist():
        if (found := body.hit((0, y, 100), (0, 0, -1))) and found[0][2] < eye.z:
            return float(y)
    return None
