"""The parts that trophies are put together from."""

import numpy as np

from tools.modelling import PAINT, Node, Shape, ball, box, join, lathe, matte, prism, spun, tube
from tools.props.ceremony.ornaments import METAL, arc, leaf, star
from tools.props.details import circle, ring_of, two_sided


def _flat(*corners: tuple[float, float]) -> Shape:
    return prism(corners, "y", -0.09, 0.09, METAL)


def _wire(*corners: tuple[float, float], radius: float = 0.1) -> Shape:
    return tube(np.insert(np.array(corners, float), 1, 0, axis=1), radius, METAL, 5)


def _emblems() -> dict[str, Shape]:
    """Each is about 2 high, round the origin."""
    moon = np.vstack([arc(1, 70, 330, 14), arc(0.8, 305, 95, 11) + np.array([0.33, 0, 0.14])])[:, ::2]
    curl = arc(1, -60, 330, 18) * np.linspace(1, 0.3, 18)[:, None]
    frond = _flat((0, 0), (0.45, 0.26), (1, 0), (0.45, 0.04))
    return {
        "star": star(5, 1.15, 0.48),
        "sun": star(12, 1.1, 0.62) + ball(0.5, METAL),
        "compass": star(4, 1.2, 0.3) + tube(arc(0.72, 0, 360, 17), 0.07, METAL, 5),
        "moon": _flat(*moon),
        "bottle": lathe([(0.45, -1), (0.45, 0.1), (0.22, 0.6), (0.22, 0.85), (0.29, 0.88), (0.29, 1)], METAL),
        "pine": join(
            lathe([(0.8 - 0.2 * at, 0), (0.01, 0.95)], METAL, 7).moved(z=0.48 * at - 0.85) for at in range(3)
        ),
        "legs": box((1, 0.7, 0.55), METAL, (0, 0, 0.65), 0.12)
        + _wire((0.4, 0.55), (1, 0.1), (0.35, -1)).mirrored(),
        "anchor": tube(arc(0.85, 185, 355, 9), 0.12, METAL, 5)
        + _wire((0, -1), (0, 0.7))
        + _wire((-0.45, 0.4), (0.45, 0.4))
        + tube(arc(0.2, 0, 360, 9), 0.07, METAL, 4).moved(z=0.88),
        "wave": tube(curl, np.linspace(0.26, 0.07, 18), METAL, 6),
        "peak": lathe([(0.9, -1), (0.01, 1)], METAL, 4).moved(-0.2)
        + lathe([(0.6, -1), (0.01, 0.2)], METAL, 4).moved(0.55),
        "balloon": lathe(
            [(0.2, -0.6), (0.7, 0.1), (0.75, 0.5), (0.5, 0.9), (0.01, 1.08)], METAL, 10, crease=20
        )
        + box((0.36, 0.36, 0.34), METAL, (0, 0, -0.83)),
        "batons": _wire((-0.6, -1), (0.7, 0.9), radius=0.16).mirrored(),
        "palm": _wire((0, -1), (0.16, -0.2), (0.1, 0.55))
        + ring_of(frond.turned(y=12) + frond.turned(y=-40).scaled(0.8), 5).moved(0.1, 0, 0.55),
        "bolt": _flat(
            (-0.25, -1.1), (0.7, 0.3), (0.12, 0.3), (0.45, 1.1), (-0.3, 1.1), (-0.62, -0.14), (0, -0.14)
        ),
        "crown": two_sided(spun([(0.65, -1), (0.7, -0.45)], METAL))
        + ring_of(
            (_flat((-0.36, -0.5), (0.36, -0.5), (0, 0.35)) + ball(0.13, METAL, (0, 0, 0.4), 6)).moved(
                y=-0.66
            ),
            6,
        ),
        "arrow": _wire((0, -1), (-0.5, -0.6), (0.45, -0.15), (0, 0.2), (0, 0.45), radius=0.14)
        + _flat((-0.5, 0.4), (0.5, 0.4), (0, 1.1)),
    }


def _bodies() -> dict[str, tuple[Shape, float]]:
    """Each with the height of its emblem's middle. They stand on the base."""
    stem = [(0.07, 0.08), (0.06, 0.095), (0.018, 0.12), (0.014, 0.16), (0.032, 0.175), (0.014, 0.19)]

    def vessel(profile: list[tuple[float, float]], band: tuple[float, float]) -> Shape:
        enamel = spun([(band[0], band[1] - 0.014), (band[0] + 0.002, band[1] + 0.014)], PAINT, 20)
        return lathe([*stem, *profile], METAL, 20) + enamel

    def ears(*path: tuple[float, float]) -> Shape:
        return _wire(*path, radius=0.009).mirrored()

    cup = vessel(
        [(0.06, 0.215), (0.092, 0.27), (0.1, 0.36), (0.112, 0.375), (0.06, 0.39), (0.01, 0.42)], (0.1, 0.33)
    )
    urn = vessel(
        [(0.05, 0.22), (0.078, 0.28), (0.076, 0.32), (0.03, 0.37), (0.045, 0.4), (0.01, 0.42)], (0.079, 0.3)
    )
    bowl = vessel(
        [(0.09, 0.21), (0.14, 0.25), (0.15, 0.3), (0.165, 0.31), (0.03, 0.32), (0.01, 0.37)], (0.149, 0.28)
    )
    column = lathe([(0.016, 0.08), (0.011, 0.1), (0.011, 0.35), (0.016, 0.37)], METAL, 8).moved(0.06)
    roof = lathe([(0.085, 0.37), (0.09, 0.385), (0.01, 0.42)], METAL, 16)
    coil = circle(1, 0, 16) * np.linspace(0.05, 0.17, 17)[:, None] * np.sin(np.linspace(1, 2.95, 17))[:, None]
    coil[:, 2] = np.linspace(0.08, 0.41, 17)
    sprig = join(
        two_sided(leaf(0.05, METAL)).turned(y=tilt).moved(0.15).turned(y=-turn)
        for turn in np.linspace(-75, 55, 9)
        for tilt in (-42, 28)
    ) + tube(arc(0.15, -90, 58, 10), 0.007, METAL, 4)
    wreath = (
        lathe(stem, METAL, 16) + sprig.mirrored().moved(z=0.34) + _wire((0, 0.19), (0, 0.27), radius=0.008)
    )
    return {
        "cup": (cup + ears((0.098, 0.35), (0.14, 0.37), (0.165, 0.33), (0.135, 0.27), (0.07, 0.23)), 0.49),
        "urn": (urn + ears((0.035, 0.385), (0.085, 0.42), (0.115, 0.38), (0.078, 0.3)), 0.49),
        "bowl": (bowl + ears((0.15, 0.29), (0.19, 0.29), (0.185, 0.25), (0.13, 0.24)), 0.44),
        "temple": (ring_of(column, 4).turned(z=45) + roof + ball(0.036, PAINT, (0, 0, 0.12)), 0.49),
        "spiral": (ring_of(tube(coil, 0.015, METAL, 6), 3) + ball(0.034, PAINT, (0, 0, 0.25)), 0.49),
        "wreath": (wreath, 0.34),
    }


def trophies() -> Node:
    """A body's pivot is where its emblem goes. `metal` takes the medal's colour, and `paint` the cup's."""
    base = lathe(
        [(0.105, 0), (0.105, 0.015), (0.09, 0.025), (0.085, 0.07), (0.07, 0.082)], matte("#33283a"), 16
    )
    base += spun([(0.091, 0.034), (0.088, 0.06)], PAINT, 16)
    bodies = [Node(name, shape, (0, 0, height)) for name, (shape, height) in _bodies().items()]
    emblems = [Node(name, shape.scaled(0.075)) for name, shape in _emblems().items()]
    return Node("trophies", children=[Node("base", base), *bodies, *emblems], is_packed=True)
