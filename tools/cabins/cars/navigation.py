"""What tells a driver the way. Each faces -Y, round the origin."""

from tools.cabins.instruments import DARK, RED, figures, flat, line, plate
from tools.modelling import Shape, box, cylinder, glow, join, matte, metal


def map_screen() -> Shape:
    """A route between blocks, and the battery beside it."""
    night, street, cyan = glow("#101a2c"), glow("#2c3c58"), glow("#5fe0e8")
    streets = [plate(0.004, 0.12, street, (x, -0.001, 0)) for x in (-0.1, -0.055, -0.01, 0.035)]
    streets += [plate(0.19, 0.004, street, (-0.03, -0.001, z)) for z in (-0.035, 0.005, 0.04)]
    route = line(
        [(-0.055, -0.05), (-0.055, 0.005), (-0.01, 0.005), (-0.01, 0.04), (0.05, 0.04)],
        0.006,
        cyan,
        (0, -0.002, 0),
    )
    arrow = flat([(-0.01, -0.008), (0.01, -0.008), (0, 0.014)], glow("#ffffff"), (-0.055, -0.003, -0.04))
    cells = [
        plate(0.036, 0.011, glow("#5fe0a0") if at < 4 else street, (0.1, -0.001, 0.015 * at - 0.05))
        for at in range(5)
    ]
    case = box((0.29, 0.012, 0.15), DARK, (0, 0.007, 0), 0.005) + plate(0.27, 0.13, night)
    return join([case, *streets, route, arrow, *cells, figures("82", (0.1, -0.002, 0.04), 0.022, cyan)])


def road_book() -> Shape:
    """A scroll of three junctions, each with its distance and a sketch of the way on."""
    ink = matte("#23305a")
    parts = [
        box((0.19, 0.05, 0.15), metal("#aab0ba"), (0, 0.026, 0), 0.008),
        plate(0.16, 0.13, glow("#e6dfc8")),
    ]
    turns = ([(0, 0), (0.025, 0.006)], [(0, 0), (-0.02, 0.012)], [(0, 0), (0.012, 0.004), (0.004, 0.013)])
    for row, (distance, way) in enumerate(zip(("148", "152", "167"), turns, strict=True)):
        z = 0.043 * (row - 1)
        parts.append(figures(distance, (-0.042, -0.001, z), 0.019, ink))
        parts.append(line([(0, -0.014), *way], 0.004, RED if row == 1 else ink, (0.04, -0.001, z)))
        parts.append(plate(0.16, 0.0015, ink, (0, -0.001, z - 0.021)))
    parts += [cylinder((0.095, 0.02, z), (0.115, 0.02, z), 0.014, DARK) for z in (-0.05, 0.05)]
    return join(parts)
