"""A cabin as it is seen from outside, and the holds by which the driver climbs into it."""

from collections.abc import Sequence

import numpy as np

from game.config.car import CarSpec
from tools.cabins.furniture import block, hoop
from tools.cabins.instruments import CHROME, DARK, Place, disc
from tools.modelling import Material, Node, Shape, ball, box, cylinder, glow, join, matte

_WALL, _COVER = matte("#3d404d"), matte("#8a5a3c")


def holds(steps: Sequence[Place], grips: Sequence[Place]) -> list[Node]:
    """On the left side, and lowest first."""
    return [
        Node(f"boarding_{kind}_{number}", pivot=tuple(place))
        for kind, places in (("step", steps), ("grip", grips))
        for number, place in enumerate(places, start=1)
    ]


def well(eye: Place) -> Shape:
    """What to cut from a hull for its pilot."""
    return block((-0.31, 0.31), (-0.5, 0.7), (-0.82, 0.4), _WALL).moved(*eye)


def _seat(cover: Material, top: float, bevel: float = 0) -> Shape:
    """About the eye. Its back reaches up to `top`."""
    back = box((0.44, 0.1, top + 0.82), cover, (0, 0, (top + 0.82) / 2), bevel).turned(x=16)
    return back.moved(0, -0.03, -0.82) + block((-0.22, 0.22), (-0.05, 0.42), (-0.84, -0.77), cover)


def _wheel(rim: Material) -> Shape:
    """Under the seated figure's hands, about the eye."""
    spokes = box((0.3, 0.012, 0.04), CHROME) + cylinder((0, 0, 0), (0, 0.25, -0.1), 0.025, DARK, 4)
    return (hoop(0.16, 0.016, rim, step=36, sides=4) + spokes).moved(0, 0.44, -0.27)


def pilot_seat(eye: Place, cover: Material = _COVER) -> Shape:
    """The seat, the panel and the grips in a `well`."""
    panel = block((-0.3, 0.3), (0.56, 0.7), (-0.46, -0.24), DARK)
    dials = join(disc(0.045, glow("#8fe8ff"), (x, 0.555, -0.32), 6) for x in (-0.14, 0, 0.14))
    grip = cylinder((0.15, 0.43, -0.17), (0.13, 0.57, -0.42), 0.016, DARK, 4)
    return join([_seat(cover, -0.14), panel, dials, grip.mirrored()]).moved(*eye)


def open_interior(spec: CarSpec, belt: float) -> Shape:
    """Two seats, a dashboard with dials, a wheel and a gear lever, for a car with no roof."""
    (x, y, z), half = spec.seats[0].position, spec.size[0] / 2 - 0.17
    tan, cream = matte("#b9773f"), matte("#efe3c8")
    dials = join(disc(0.045, cream, (x + at, y + 0.595, belt - 0.04), 8) for at in (-0.07, 0.07, -x))
    lever = cylinder((0, y + 0.36, z - 0.62), (0, y + 0.32, z - 0.45), 0.012, CHROME, 4)
    parts = [
        _seat(tan, -0.2, 0.035).moved(x, y, z).mirrored(),
        block((-half, half), (y + 0.6, y + 0.85), (belt - 0.16, belt + 0.025), matte("#8a5024"), 0.02),
        block((-0.09, 0.09), (y - 0.2, y + 0.8), (z - 0.82, z - 0.6), _WALL),
        _wheel(matte("#b06f35")).moved(x, y, z),
        lever + ball(0.028, cream, (0, y + 0.32, z - 0.44), 5) + dials,
    ]
    return join(parts)


def behind_the_door(eye: Place, half: float, floor: float, cover: Material, trim: Material) -> Node:
    """What shows through an open doorway. It is alike on both sides, and stays under the windows."""
    x, y, z = eye
    room = block((-half, half), (y - 0.42, y + 0.85), (floor, z - 0.36), trim).inside_out()
    seat = _seat(cover, -0.36, 0.035).moved(x, y, z)
    parts = [
        room.keeping(room.face_areas[:, 2] > -1e-6).tinted(lambda points: np.full(len(points), 0.45)),
        seat.mirrored() if x else seat,
        block((-half, half), (y + 0.62, y + 0.85), (z - 0.56, z - 0.37), trim),
        block((half - 0.1, half), (y - 0.4, y + 0.85), (floor, floor + 0.02), CHROME).mirrored(),
        *([block((-0.08, 0.08), (y - 0.4, y + 0.85), (floor, z - 0.62), trim)] if x else []),
    ]
    shape = join(parts)
    return Node("boarding_interior", shape.warped(lambda points: np.maximum(points, (-9, -9, floor - 0.01))))
