"""A cabin as it is seen from outside, and the holds by which the driver climbs into it."""

from collections.abc import Sequence

from tools.cabins.figure import hips_under, recline
from tools.cabins.furniture import block
from tools.cabins.instruments import CHROME, DARK, Place, disc
from tools.modelling import PAINT, Material, Node, Shape, cylinder, glow, join, matte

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


def outside_seat(cover: Material, inlay: Material | None, height: float, headrest: bool = True) -> Shape:
    """About an eye that is `height` above the floor. Without an `inlay` it is plain, for afar."""
    lean = recline(height)
    _, y, z = hips_under((0, 0, 0), lean)
    back = block((-0.22, 0.22), (-0.22, -0.12), (-0.08, 0.5), cover, 0.035 if inlay else 0)
    if headrest:
        back += block((-0.1, 0.1), (-0.2, -0.11), (0.5, 0.72), cover, 0.03 if inlay else 0)
    if not inlay:
        return back.turned(x=-lean).moved(0, y, z)
    back += block((-0.1, 0.1), (-0.13, -0.115), (0, 0.45), inlay)
    cushion = block((-0.23, 0.23), (y - 0.15, y + 0.33), (-height - 0.02, z - 0.06), cover, 0.03)
    return back.turned(x=-lean).moved(0, y, z) + cushion


def pilot_seat(eye: Place, cover: Material = _COVER) -> Shape:
    """The seat, the panel and the grips in a `well`."""
    panel = block((-0.3, 0.3), (0.56, 0.7), (-0.46, -0.24), DARK)
    dials = join(disc(0.045, glow("#8fe8ff"), (x, 0.555, -0.32), 6) for x in (-0.14, 0, 0.14))
    grip = cylinder((0.15, 0.43, -0.17), (0.13, 0.57, -0.42), 0.016, DARK, 4)
    return join([outside_seat(cover, None, 0.82), panel, dials, grip.mirrored()]).moved(*eye)


def stock_door() -> Node:
    """For a car whose model has none. The game scales its parts, which each span a metre, to fit."""
    leaf = block((-0.012, 0.03), (-1, 0), (0, 1), PAINT) + block(
        (0.03, 0.06), (-0.96, -0.04), (0.05, 0.95), _WALL
    )
    leaf += block((-0.03, 0), (-0.93, -0.8), (0.8, 0.85), CHROME) + block(
        (0.06, 0.1), (-0.8, -0.3), (0.5, 0.6), DARK
    )
    patch = block((-0.004, 0), (-1, 0), (0, 1), DARK)
    room = block((0, 1), (-1.1, 0.1), (0.02, 0.98), _WALL).inside_out()
    parts = [
        Node("boarding_door", leaf),
        Node("boarding_doorway", patch.keeping(patch.face_areas[:, 0] < -1e-6)),
        Node("boarding_interior", room.keeping(room.face_areas[:, 2] > -1e-6)),
    ]
    return Node("Door", outside_seat(_COVER, _WALL, 0.8, headrest=False), children=parts)
