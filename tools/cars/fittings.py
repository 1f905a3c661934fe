"""What is fixed to a car's body: mirrors, handles, wipers, plates, pipes, bumpers and spot lamps."""

from collections.abc import Sequence

import numpy as np

from tools.cars.arches import arc
from tools.cars.car import NOSE, TAIL, Car
from tools.cars.glasshouse import side_glass
from tools.cars.lamps import bowl
from tools.cars.materials import CARBON, CHROME, SHADOW, STEEL
from tools.cars.surface import Pairs
from tools.modelling import (
    LAMP_HEAD,
    PAINT,
    Material,
    Shape,
    box,
    cylinder,
    hull,
    loft,
    metal,
    prism,
    spun,
    tube,
)
from tools.modelling.material import BLACK, PLATE, TRIM
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, oval, rectangle
from tools.modelling.projection import FRONT, SIDE, flat_face, lift
from tools.modelling.shape import Array, unit

_PLATE = 0.195, 0.065  # half its width and its height
_MIRROR = metal("#9db4d0")


def mirrors(
    car: Car, material: Material = PAINT, size: tuple[float, float] = (0.085, 0.048), radius: float = 0.04
) -> None:
    """`size` is half the housing's width and height."""
    if car.level == FAR:
        return
    is_open = car.design.roof.is_open
    y = min(
        car.spec.seats[0].position[1] + 0.7 if is_open else side_glass(car).bounds()[2] - 0.1,
        car.room.door[1] - 0.1,
    )
    x = float(car.roof.width(y)) + 0.03
    foot = np.array([x, y, car.surface.height(x, y) - 0.01])
    middle = np.add(foot, (0.045 + size[0], -0.02, 0.045 + size[1]))
    face = rectangle((-size[0], size[0]), (-size[1], size[1]), radius).points(2 * car.level)
    steps = (
        [(0.94, -0.035), (1, -0.02), (0.9, 0.02), (0.55, 0.05)]
        if car.level == CLOSE
        else [(1, -0.035), (0.6, 0.045)]
    )
    housing = loft([np.insert(face * scale, 1, at, axis=1) for scale, at in steps], material, 55)
    glass = flat_face(Outline(face * 0.82).region(), TAIL, 0.037, _MIRROR)
    stalk = cylinder(foot, middle - (size[0] / 2, 0, size[1] / 2), (0.022, 0.014), TRIM, car.count(6, 3))
    (car.on_door if car.level == CLOSE else car.parts).append(
        (housing + glass).turned(z=8).moved(*middle) + stalk
    )


def handle(car: Car, material: Material = BLACK, y: float | None = None, under_belt: float = 0.13) -> None:
    """The door's, or one at this y. It lies over a dish for the fingers."""
    if car.level == CLOSE:
        y, z = car.room.door[0] + 0.17 if y is None else y, car.room.belt - under_belt
        car.body.hollow(SIDE, oval(y, z - 0.004, 0.055, 0.028), 0.012, TRIM, PAINT, 0.008)
        car.body.pad(
            SIDE, rectangle((y - 0.08, y + 0.08), (z - 0.006, z + 0.018), 0.01), material, (-0.004, 0.016)
        )


def wipers(car: Car) -> None:
    if car.level == CLOSE:
        glass = car.top.whole
        for start, end in ((-0.5, -0.04), (0.02, 0.48)):
            x = np.linspace(start, end, 4)
            z = (
                car.surface.height(x, car.roof.point(np.abs(x) / car.roof.half, 0)[:, 1])
                + 0.035
                + 0.05 * (x - start)
            )
            blade = lift(glass, FRONT, np.column_stack([np.abs(x), z]))[0] + (0, 0.012, 0.008)
            blade[:, 0] = x
            pivot = blade[0] + (-0.04, 0.07, -0.04)
            car.singles += [
                tube(blade, 0.006, TRIM, 4),
                tube([pivot, blade[2] + (0, 0.012, 0.012)], 0.005, TRIM, 4),
            ]


def plates(car: Car, front: float, rear: float, proud: tuple[float, float] = (0.0, 0.0)) -> None:
    """At these heights, and so much further out than the body."""
    half, rise = _PLATE
    for view, z, more in zip((NOSE, TAIL), (front, rear), proud, strict=True):
        if car.level == FAR and view == NOSE:
            continue
        out = (
            (lift(car.body.whole, view, [(0, z - rise), (0, z), (0, z + rise)])[0] @ view.out).max()
            + 0.014
            + more
        )
        out += 0.02 * (car.level == FAR)
        car.singles.append(
            flat_face(rectangle((-half, half), (z - rise, z + rise)).region(), view, out, PLATE)
        )
        if car.level < FAR:
            holder = 2 * half + 0.02, 0.06, 2 * rise + 0.02
            car.singles.append(box(holder, TRIM, view.place((0, z), out - 0.033)))
        if car.level == CLOSE and more > 0:
            car.add(box((0.03, more + 0.1, 0.04), TRIM, view.place((0.12, z), out - 0.1 - more / 2)))


def filler_cap(car: Car, y: float, z: float) -> None:
    if car.level == CLOSE:
        ring = oval(y, z, 0.055).region()
        car.body.pad(SIDE, ring - ring.offset(-0.006), SHADOW, (0.0015, 0.0015), 0)


def pipe(car: Car, radius: float, length: float) -> Shape:
    """Its mouth is at the origin, and faces -Y."""
    sides = car.count(14, 6)
    if car.level == CLOSE:
        shape = spun(
            [(radius, -length), (radius, -0.004), (radius - 0.003, 0), (radius - 0.007, -0.003)],
            CHROME,
            sides,
        )
        shape += spun([(radius - 0.007, -0.003), (radius - 0.009, -0.03), (0, -0.03)], SHADOW, sides)
    else:
        shape = spun([(radius, -length), (radius * 1.1, 0)], STEEL, sides) + spun(
            [(radius * 0.85, 0), (0, 0)], SHADOW, sides
        )
    return shape.turned(x=90)


def exhausts(
    car: Car, places: Pairs, radius: float = 0.045, is_single: bool = False, proud: float = 0.05
) -> None:
    """At these (x, z). The boost's flames start at the first."""
    ends = [(x, car.body.at(TAIL, x, z)[1] - proud, z) for x, z in places]
    car.nozzles = [ends[0]] if is_single else [(-ends[0][0], *ends[0][1:]), ends[0]]
    if car.level < FAR:
        (car.singles if is_single else car.parts).extend(pipe(car, radius, 0.25).moved(*end) for end in ends)


def diffuser(
    car: Car, half: float, top: float, fins: Sequence[float], to: str = "", drop: float = 0.03
) -> None:
    """A dark panel under the tail, with fins at these x."""
    low = float(car.surface.floor(car.design.form.tail.y))
    if not to:
        mouth = Outline([(0, low - 0.2), (half + 0.1, low - 0.2), (half, top), (0, top)], 0.04)
        car.body.hollow(TAIL, mouth, 0.035, TRIM)
    for x in fins:
        y = car.body.at(TAIL, x, top)[1] - drop + 0.02
        outline = [
            (y, top - 0.015),
            (y + 0.015, low - drop),
            (y + 0.4, low - drop - 0.02),
            (y + 0.12, top - 0.015),
        ]
        car.add(prism(outline, "x", x - 0.007, x + 0.007, CARBON), upto=MIDDLE if to else CLOSE, to=to)


def around(car: Car, end: int, z: float, wrap: float = 0.03) -> tuple[Array, Array]:
    """Points round the nose (1) or the tail (-1) and `wrap` of the way along the side, and the way out."""
    s = np.array([[0, 0.35, 0.7, 1, 1.25, 1.5, 1.75, 2], [0, 1, 1.5, 2], [0, 1.2, 2]][car.level], float)
    s = np.append(s, 2 + wrap) if wrap and car.level < FAR else s
    points = car.surface.at_height(s if end > 0 else 5 - s, z)
    steps = unit(np.diff(points, axis=0))
    along = np.vstack([steps[:1], steps]) + np.vstack([steps, steps[-1:]])
    out = unit(np.column_stack([-along[:, 1], along[:, 0], 0 * s])) * end
    out[0] = 0, end, 0
    points[:, 2] = z
    return points, out


def swept(path: tuple[Array, Array], section: Pairs, material: Material, crease: float = 50) -> Shape:
    """A section of (out, up) along a path of `around`. It sinks into the body at its end."""
    points, out = path
    away, up = np.transpose(section)
    rings = points[:, None] + out[:, None] * away[:, None] + np.outer(up, (0, 0, 1))
    rings[-1] = points[-1] + np.outer(np.minimum(away, away * 0.3), out[-1]) + np.outer(up, (0, 0, 1))
    shape = loft(rings, material, crease)
    return shape.keeping(np.abs(shape.corners[..., 0]).max(axis=1) > 1e-6)


def bumper(
    car: Car, end: int, z: float, size: tuple[float, float], material: Material, wrap: float = 0.03
) -> None:
    """A stock one, which stands so far out and is so high."""
    out, half = size[0], size[1] / 2
    section = [
        (-0.03, half),
        (out * 0.7, half),
        (out, half * 0.5),
        (out, -half * 0.4),
        (out * 0.6, -half),
        (-0.03, -half),
    ]
    section = section if car.level == CLOSE else [(-0.03, half * 1.3), (out, half * 0.7), (out * 0.8, -half)]
    car.add(swept(around(car, end, z, wrap), section, material), upto=FAR, to="bumpers_stock")


def spot_lamp(car: Car, at: Sequence[float], radius: float, material: Material = LAMP_HEAD) -> Shape:
    """It faces +Y."""
    sides = car.count(16, 7, 5)
    if car.level == CLOSE:
        shape = spun([(0, -0.075), (radius * 0.7, -0.06), (radius, -0.01)], BLACK, sides, 70)
        shape += bowl(radius, material, CHROME)
    else:
        shape = spun([(0, -0.08), (radius, 0.02)], BLACK, sides, 70) + spun(
            [(radius, 0.02), (0, 0.02)], material, sides
        )
    return shape.turned(x=-90).moved(*at)


def mud_flaps(car: Car, material: Material, to: str = "") -> None:
    for axle in car.axles:
        y = arc(car, axle)[-1, 0] - 0.005
        x = min(car.spec.track_width / 2, car.body.at(SIDE, y, float(car.surface.floor(y)) + 0.05)[0] - 0.04)
        top, half = float(car.surface.floor(y)) + 0.04, car.design.wheel.width / 2 + 0.015
        corners = [
            (x + side * half, y - back - thick, z)
            for side in (-1, 1)
            for back, z in ((0, top), (0.035, max(top - 0.24, 0.13)))
            for thick in (0, 0.012)
        ]
        car.add(hull(corners, material), to=to)
