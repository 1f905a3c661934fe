"""The four cars."""

from tools.cabins import cars as cabins
from tools.cars import parts
from tools.cars.assembly import assemble
from tools.cars.parts import AMBER, BLACK, TRIM, WHITE, patch
from tools.modelling import (
    LAMP_BRAKE,
    LAMP_HEAD,
    PAINT,
    Material,
    Node,
    box,
    cylinder,
    hull,
    join,
    metal,
    prism,
)


def coupe() -> Node:
    """A low wedge with a ducktail wing and a side flash."""
    spec = parts.spec_of("coupe")
    stations = [
        (-2.15, 0.74, 0.36, 0.84),
        (-2.05, 0.84, 0.26, 0.89),
        (-1.3, 0.88, 0.19, 0.9),
        (0, 0.86, 0.17, 0.86),
    ]
    stations += [
        (1.3, 0.88, 0.18, 0.82),
        (1.85, 0.84, 0.18, 0.72),
        (2.08, 0.74, 0.19, 0.62),
        (2.16, 0.6, 0.22, 0.54),
    ]
    body = parts.shell(stations) | parts.greenhouse((-1.62, 0.95), (-0.8, 0.12), 0.87, 1.32, 0.74, -0.5)
    body = parts.arched(body, spec, 0.03)
    flash = [(-0.82, 0.36), (0.55, 0.36), (0.78, 0.5), (-0.82, 0.5)]
    body = body.painted(WHITE, prism(flash, "x", 0.7, 1, WHITE).mirrored())
    body = patch(body, TRIM, (0, 0.76), (-2.3, -2.08), (0.62, 0.8))
    body = patch(body, LAMP_BRAKE, (0.24, 0.72), (-2.3, -2.08), (0.66, 0.765))
    body = patch(body, LAMP_HEAD, (0.38, 0.72), (1.94, 2.3), (0.53, 0.65))
    body = patch(body, TRIM, (0, 0.46), (2.0, 2.3), (0.27, 0.43))
    pipes = [(x, -2.24, 0.3) for x in (-0.5, 0.5)]
    extras = [
        parts.side_mirrors(0.8, 0.55, 0.88),
        parts.wing(0.8, -1.96, 0.9, 0.19, BLACK),
        box((1.5, 0.4, 0.035), TRIM, (0, 2.0, 0.175), 0.012),
        box((1.4, 0.3, 0.15), TRIM, (0, -2.02, 0.3), 0.04),
        box((0.38, 0.02, 0.12), WHITE, (0, -2.155, 0.5)),
        box((0.06, 1.66, 0.07), TRIM, (0.83, 0, 0.19)).mirrored(),
        box((0.2, 0.3, 0.02), TRIM, (0.3, 1.35, 0.845)).mirrored(),
        *(parts.pipe(*at, 0.06) for at in pipes),
    ]
    wheel = parts.wheel(spec.wheel_radius, metal("#e8e6e0"), 6)
    return assemble(spec, body, join(extras), wheel, 0.87, (-1.62, 0.95), pipes, cabins.coupe)


def hatch() -> Node:
    """Short and upright, with a black roof and a spoiler over the tailgate."""
    spec = parts.spec_of("hatch")
    stations = [
        (-1.85, 0.7, 0.3, 0.86),
        (-1.76, 0.8, 0.22, 0.91),
        (-1.1, 0.83, 0.18, 0.92),
        (0, 0.82, 0.17, 0.89),
    ]
    stations += [
        (1.1, 0.83, 0.18, 0.85),
        (1.6, 0.79, 0.18, 0.76),
        (1.8, 0.7, 0.2, 0.66),
        (1.87, 0.56, 0.23, 0.56),
    ]
    body = parts.shell(stations) | parts.greenhouse((-1.83, 1.02), (-1.42, 0.25), 0.9, 1.4, 0.71, -0.42)
    body = parts.arched(body, spec, 0.03, TRIM)
    body = patch(body, BLACK, (0, 1), (-2, 2), (1.335, 1.6))
    body = patch(body, BLACK, (0.16, 0.4), (1.04, 1.78), (0.66, 1))
    body = patch(body, TRIM, (0, 1), (-2, -1.55), (0.2, 0.46))
    body = patch(body, LAMP_BRAKE, (0.46, 0.9), (-2, -1.73), (0.62, 0.84))
    body = patch(body, TRIM, (0, 0.4), (1.75, 2), (0.28, 0.5))
    lamp = cylinder((0.52, 1.6, 0.64), (0.52, 1.815, 0.62), 0.105, LAMP_HEAD, 10)
    pipes = [(x, -1.92, 0.3) for x in (-0.065, 0.065)]
    extras = [
        lamp.mirrored(),
        parts.side_mirrors(0.76, 0.62, 0.91, BLACK),
        prism([(-1.3, 1.39), (-1.72, 1.42), (-1.72, 1.39), (-1.44, 1.32)], "x", -0.54, 0.54, BLACK),
        box((1.4, 0.3, 0.04), TRIM, (0, 1.75, 0.19), 0.012),
        box((0.36, 0.02, 0.11), WHITE, (0, -1.855, 0.62)),
        box((0.4, 0.02, 0.025), LAMP_BRAKE, (0, -1.725, 1.405)),
        *(parts.pipe(*at) for at in pipes),
    ]
    wheel = parts.wheel(spec.wheel_radius, WHITE, 4, 0.23)
    return assemble(spec, body, join(extras), wheel, 0.9, (-1.83, 1.02), pipes, cabins.hatch)


def muscle() -> Node:
    """A long bonnet with a blower, a fastback, chrome and twin stripes."""
    spec, chrome = parts.spec_of("muscle"), metal("#dfe3ea")
    stations = [
        (-2.45, 0.84, 0.46, 0.92),
        (-2.3, 0.92, 0.34, 0.93),
        (-1.4, 0.97, 0.22, 0.97),
        (-0.4, 0.93, 0.2, 0.89),
    ]
    stations += [
        (0.6, 0.93, 0.2, 0.9),
        (1.5, 0.95, 0.22, 0.91),
        (2.3, 0.91, 0.3, 0.85),
        (2.44, 0.86, 0.44, 0.82),
    ]
    body = parts.shell(stations) | parts.greenhouse((-2.1, 0.62), (-0.95, -0.05), 0.91, 1.34, 0.79, -0.72)
    body = parts.arched(body, spec, 0.02)
    for y, z in (((0.66, 2.43), (0.83, 2)), ((-1.0, 0), (1.275, 2)), ((-2.44, -1.98), (0.9, 2))):
        body = patch(body, WHITE, (0.05, 0.3), y, z)
    body = patch(body, TRIM, (0, 0.8), (2.42, 2.6), (0.55, 0.78))
    body = patch(body, TRIM, (0, 0.78), (-2.6, -2.43), (0.64, 0.86))
    scoop = hull(
        [(x, y, z) for x in (-0.2, 0.2) for y, z in ((0.95, 0.9), (1.55, 0.9), (1.6, 1.05), (1.2, 1.04))],
        chrome,
    )
    lamps = [cylinder((x, 2.4, 0.67), (x, 2.46, 0.67), 0.075, LAMP_HEAD, 10) for x in (0.5, 0.68)]
    lamps += [box((0.14, 0.03, 0.14), LAMP_BRAKE, (x, -2.45, 0.75)) for x in (0.31, 0.48, 0.65)]
    pipes = [(x, -2.48, 0.37) for x in (-0.55, 0.55)]
    extras = [
        join(lamps).mirrored(),
        scoop + box((0.34, 0.02, 0.07), TRIM, (0, 1.595, 1.0)),
        parts.side_mirrors(0.84, 0.25, 0.92, chrome),
        box((1.8, 0.2, 0.1), chrome, (0, 2.41, 0.47), 0.035),
        box((1.78, 0.2, 0.1), chrome, (0, -2.42, 0.53), 0.035),
        prism([(-2.15, 0.94), (-2.5, 1.05), (-2.44, 0.91)], "x", -0.78, 0.78, BLACK),
        prism([(2.0, 0.3), (2.36, 0.18), (2.3, 0.34)], "x", -0.8, 0.8, TRIM),
        *(parts.pipe(*at) for at in pipes),
        cylinder((0.95, -0.9, 0.24), (0.95, 0.9, 0.24), 0.045, chrome, 6).mirrored(),
    ]
    wheel = parts.wheel(spec.wheel_radius, chrome, 5, 0.31, 0.62)
    return assemble(spec, body, join(extras), wheel, 0.91, (-2.1, 0.62), pipes, cabins.muscle)


def rally() -> Node:
    """A tall, boxy saloon with a lamp pod, mud flaps and a big wing."""
    spec, gold = parts.spec_of("rally"), Material("gloss", "#f6c437")
    stations = [
        (-2.05, 0.76, 0.42, 0.98),
        (-1.96, 0.85, 0.34, 1.02),
        (-1.2, 0.87, 0.28, 1.01),
        (0, 0.86, 0.27, 0.98),
    ]
    stations += [
        (1.2, 0.87, 0.28, 0.96),
        (1.8, 0.85, 0.29, 0.89),
        (2.0, 0.79, 0.32, 0.82),
        (2.06, 0.7, 0.38, 0.76),
    ]
    body = parts.shell(stations) | parts.greenhouse((-1.5, 1.0), (-0.95, 0.28), 0.99, 1.48, 0.74, -0.35)
    body = parts.arched(body, spec, 0.045)
    for material, start in ((gold, -0.72), (WHITE, -0.36)):
        slash = [(start, 0.33), (start + 0.3, 0.33), (start + 0.72, 0.93), (start + 0.42, 0.93)]
        body = body.painted(material, prism(slash, "x", 0.75, 1, material).mirrored())
    body = patch(body, WHITE, (0, 1), (-2, 2), (1.42, 1.6))
    body = patch(body, LAMP_BRAKE, (0.36, 0.9), (-2.2, -1.97), (0.78, 0.92))
    body = patch(body, LAMP_HEAD, (0.48, 0.82), (1.96, 2.2), (0.64, 0.76))
    body = patch(body, TRIM, (0, 0.5), (2.0, 2.2), (0.42, 0.58))
    body = patch(body, TRIM, (0, 1), (-2.2, -1.7), (0.2, 0.56))
    pod = [cylinder((x, 1.9, 0.82), (x, 2.1, 0.82), 0.105, TRIM, 8) for x in (0.115, 0.335)]
    pod += [cylinder((x, 2.09, 0.82), (x, 2.11, 0.82), 0.088, LAMP_HEAD, 8) for x in (0.115, 0.335)]
    flaps = [box((0.3, 0.02, 0.3), Material("matte", "#d8342c"), (0.8, y, 0.27)) for y in (0.8, -1.69)]
    pipes = [(0.48, -2.16, 0.42)]
    extras = [
        join(pod + flaps).mirrored(),
        parts.side_mirrors(0.79, 0.6, 1.0, WHITE),
        parts.wing(0.78, -1.86, 1.02, 0.3, PAINT),
        prism([(0.2, 1.45), (0.2, 1.54), (-0.25, 1.47)], "x", -0.16, 0.16, WHITE),
        prism([(1.5, 0.94), (1.5, 1.03), (1.05, 0.99)], "x", -0.24, 0.24, TRIM),
        box((0.1, 0.02, 0.05), AMBER, (0.6, 2.05, 0.5)).mirrored(),
        box((0.36, 0.02, 0.11), gold, (0, -2.055, 0.72)),
        parts.pipe(*pipes[0], 0.065),
    ]
    wheel = parts.wheel(spec.wheel_radius, gold, 8, 0.24, 0.64)
    return assemble(spec, body, join(extras), wheel, 0.99, (-1.5, 1.0), pipes, cabins.rally)


RECIPES = {
    f"vehicles/{build.__name__}/{build.__name__}.glb": build for build in (coupe, hatch, muscle, rally)
}
