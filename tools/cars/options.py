"""Wings and bumpers that can be fitted, shaped to each car from its own surfaces."""

import numpy as np

from tools.cars.arches import arc
from tools.cars.car import NOSE, Car
from tools.cars.fittings import around, diffuser, mud_flaps, spot_lamp, swept
from tools.cars.materials import CARBON, FOG, GUNMETAL, PLASTIC, STEEL
from tools.cars.surface import Surface
from tools.modelling import PAINT, Material, Shape, cylinder, hull, loft, prism, tube
from tools.modelling.outline import CLOSE, FAR, Outline
from tools.modelling.projection import SIDE


def _deck(car: Car) -> Surface:
    return car.roof if car.design.has_wings_on_roof else car.surface


def ducktail(car: Car, rise: float, reach: float, material: Material, length: float = 0.24) -> Shape:
    """It grows out of the rear edge of the deck, so high and so far back."""
    deck = _deck(car)
    s = np.array([[3.45, 3.52, 3.65, 3.8, 4, 4.35, 4.7, 5], [3.45, 3.7, 4.2, 5], [3.5, 4, 5]][car.level])
    rings = []
    for at, (x, y, z), under in zip(s, deck.point(s, deck.last), deck.point(s, deck.last - 0.5), strict=True):
        grown = 0.3 + 0.7 * np.sin(min((at - s[0]) / 0.35, 1) * np.pi / 2)
        high, back, inner = rise * grown, reach * grown, x
        ramp = [
            (inner, y + length * share, deck.height(inner, y + length * share) + lifted)
            for share, lifted in ((1, -0.002), (0.4, high * 0.3))
        ]
        tip = [(x, y - back, z + high), (x, y - back - 0.004, z + high - 0.014 * grown)]
        rings.append([*ramp, *tip, under] if car.level == CLOSE else [ramp[0], tip[0], under])
    shape = loft(rings, material, 32)
    return shape.keeping(np.abs(shape.corners[..., 0]).max(axis=1) > 1e-6)


def aerofoil(
    car: Car, rise: float, chord: float, material: Material, plates: Material, posts: float = 0.55
) -> Shape:
    """Over the rear edge of the deck. With `posts` of 1 it stands on its end plates."""
    deck = _deck(car)
    x, y, _ = deck.point(3.4, deck.last)
    half, y = x + (0.07 if posts < 1 else -0.03), y + chord * 0.3
    z = float(deck.height(0, y)) + rise
    section = [(0.5, 0), (0.42, 0.06), (0.1, 0.08), (-0.5, 0.2), (-0.5, 0.17), (0, -0.04), (0.4, -0.05)]
    section = np.array(section if car.level == CLOSE else [(0.5, 0), (-0.5, 0.2), (0, -0.05)]) * chord
    wing = prism(np.add(section, (y, z)), "x", 0, half, material, 50)
    foot = [
        (y + chord * share, float(deck.height(half * posts, y + chord * share)) - 0.03)
        for share in (0.05, 0.6)
    ]
    if posts == 1:
        plate = Outline(
            [*foot[::-1], (y - chord * 0.6, z + chord * 0.27), (y + chord * 0.4, z + chord * 0.12)], 0.03
        )
        return wing + prism(plate.points(car.level), "x", half - 0.015, half + 0.02, plates)
    post = [*foot, (y + chord * 0.25, z), (y - chord * 0.1, z)]
    wing += prism(post, "x", half * posts - 0.008, half * posts + 0.008, GUNMETAL)
    plate = np.array([(0.55, -0.15), (0.5, 0.14), (-0.6, 0.36), (-0.55, -0.22)]) * chord + (y, z)
    return (
        wing + prism(Outline(plate, 0.025).points(car.level), "x", half, half + 0.012, plates)
        if car.level < FAR
        else wing
    )


def offer_parts(car: Car) -> None:
    is_on_roof = car.design.has_wings_on_roof
    car.add(
        ducktail(car, 0.07 if is_on_roof else 0.12, 0.2 if is_on_roof else 0.08, CARBON, 0.13),
        upto=FAR,
        to="wing_lip",
    )
    car.add(
        aerofoil(car, 0.17 if is_on_roof else 0.36, 0.32, CARBON, PAINT, car.design.wing_posts),
        upto=FAR,
        to="wing_tall",
    )
    _splitter(car)
    _guards(car)


def _splitter(car: Car) -> None:
    """With canards, blades along the sills, and deep fins under the tail."""
    form, to = car.design.form, "bumpers_splitter"
    low = float(car.surface.floor(form.nose.y))
    points, out = around(car, 1, low + 0.06)
    points[:, 2] = low
    blade = [(-0.1, 0.035), (0.02, 0.004), (0.1, -0.012), (0.1, -0.028), (-0.1, -0.028)]
    car.add(swept((points, out), blade if car.level == CLOSE else blade[::2], CARBON, 30), upto=FAR, to=to)
    foot = car.body.at(NOSE, 0.3, low + 0.06)
    stay = cylinder(
        (0.3, foot[1] + 0.085, low - 0.01), car.body.at(NOSE, 0.3, low + 0.2) - (0, 0.03, 0), 0.005, STEEL, 4
    )
    car.add(stay, upto=CLOSE, to=to)
    for z in (low + 0.1, low + 0.18):
        root = np.array(
            [car.surface.at_height(np.array([s]), z + up)[0] for s, up in ((1.3, 0), (1.65, 0.02), (2, 0.07))]
        )
        tips = root[1:] + np.array([(0.06, 0.04, -0.005), (0.06, 0, 0)])
        car.add(hull([*root, *tips, *(root - (0.02, 0.02, 0.01))], CARBON), upto=CLOSE, to=to)
    ends, z = (
        (arc(car, car.axles[0])[0, 0] + 0.02, arc(car, car.axles[1])[-1, 0] - 0.02),
        float(car.surface.floor(0)),
    )
    x = car.body.at(SIDE, 0, z + 0.06)[0]
    car.add(
        prism([(x - 0.1, z - 0.022), (x + 0.055, z - 0.022), (x - 0.04, z + 0.03)], "y", *ends, CARBON), to=to
    )
    diffuser(car, 0, float(car.surface.floor(form.tail.y)) + 0.08, (0.09, 0.26), to, 0.075)


def _guards(car: Car) -> None:
    """Bars round both ends, with fog lamps and mud flaps."""
    form, to, sides = car.design.form, "bumpers_guards", car.count(8, 4, 3)
    for end, y in ((1, form.nose.y), (-1, form.tail.y)):
        z = max(float(car.surface.floor(y)) - 0.02, 0.18)
        points, out = around(car, end, z + 0.12, 0)
        path = points + out * 0.085 - (0, 0, 0.12)
        path[0, 1] = path[1, 1]
        path[-1] -= out[-1] * 0.13
        car.add(tube(path, 0.028, STEEL, sides), upto=FAR, to=to)
        if end > 0:
            y, top = y + 0.07, z + 0.35
            hoop = Outline([(0.47, z), (0.43, top), (0, top)], 0.09).points(car.level, is_closed=False)
            hoop = np.insert(
                hoop, 1, np.interp(hoop[:, 1], (z, top), (np.interp(0.47, *path[:, :2].T), y)), axis=1
            )
            car.add(
                tube(hoop, 0.022, STEEL, sides), spot_lamp(car, (0.3, y + 0.03, top - 0.1), 0.068, FOG), to=to
            )
    mud_flaps(car, PLASTIC, to)
