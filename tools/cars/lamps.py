"""Lamps and grilles, worked into a car's body."""

from collections.abc import Sequence

import numpy as np

from tools.cars.car import Car
from tools.cars.materials import CHROME, DAYLIGHT, GUNMETAL, LENS, PLASTIC, SHADOW
from tools.modelling import LAMP_HEAD, Material, Shape, spun
from tools.modelling.material import BLACK
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, oval, stripes
from tools.modelling.projection import View

_DEPTH = 0.04
_HOUSINGS = BLACK, LAMP_HEAD._replace(colour="#2b2c30"), LAMP_HEAD
"""By level. The further off a lamp is, the more of it must light up to be seen at night."""


def bowl(radius: float, material: Material, bezel: Material) -> Shape:
    """A bezel, a reflector and a lens, facing +Z, and about half as high as its radius."""
    sides = 18 if radius > 0.06 else 12
    shape = spun([(1, -0.3), (1, 0.38), (0.88, 0.4)], bezel, sides, 60)
    # The reflector takes the lamp's light, and is darkest at the bottom of its bowl.
    bowl = spun([(0.88, 0.4), (0.78, 0.18), (0.62, 0.08)], material, sides, 60)
    shape += bowl.tinted(lambda points: np.interp(points[:, 2], (0.08, 0.38), (0.12, 0.9)))
    shape += spun([(0.62, 0.08), (0.52, 0.34), (0, 0.48)], material, sides, 70)
    return shape.scaled(radius, radius, min(radius, 0.06))


def bulb(
    car: Car,
    view: View,
    at: Sequence[float],
    radius: float,
    material: Material = LAMP_HEAD,
    sunk: float = _DEPTH,
    bezel: Material = CHROME,
    upto: int = FAR,
) -> None:
    """A round lamp, whose foot is `sunk` under the skin."""
    if car.level == CLOSE:
        car.body.emboss(view, bowl(radius, material, bezel).moved(*at, -sunk))
    else:
        car.body.pad(view, oval(*at, radius * 0.92), material, upto=upto)


def round_lamp(
    car: Car,
    view: View,
    at: Sequence[float],
    radius: float,
    material: Material = LAMP_HEAD,
    bezel: Material = CHROME,
) -> None:
    """In a hole of its own. A headlamp has a domed glass."""
    car.body.hollow(view, oval(*at, radius + 0.006), 0.02, upto=MIDDLE if radius > 0.07 else CLOSE)
    bulb(car, view, at, radius, material, 0.016, bezel)
    if car.level == CLOSE and material == LAMP_HEAD:
        dome = spun([(radius * 0.9, 0.006), (radius * 0.6, 0.022), (0, 0.03)], LENS, 18, 70)
        car.body.emboss(view, dome.moved(*at))


def headlamp(
    car: Car,
    view: View,
    outline: Outline,
    bulbs: Sequence[Sequence[float]] = (),
    lights: Sequence[Outline] = (),
) -> None:
    """A housing under glass, with round `bulbs` of (across, up, radius) and flat `lights`."""
    car.body.hollow(view, outline, _DEPTH, _HOUSINGS[car.level], GUNMETAL)
    for *at, radius in bulbs:
        bulb(car, view, at, radius, upto=MIDDLE)
    for light in lights:
        car.body.pad(view, light, DAYLIGHT, (-_DEPTH, -0.012), 0.002)
    car.body.pad(view, outline, LENS, (-0.002, -0.002), 0, CLOSE)


def cluster(
    car: Car, view: View, outline: Outline, lenses: Sequence[tuple[Outline, Material]], ribs: float = 0.03
) -> None:
    """Lenses in a dark housing, with ribs so far apart. From afar only those that light up are left."""
    car.body.hollow(view, outline, 0.022, BLACK, BLACK)
    for lens, material in lenses:
        is_lamp = material.name.startswith("lamp")
        car.body.pad(view, lens, material, (-0.022, -0.006), upto=FAR if is_lamp else MIDDLE)
        if ribs and car.level == CLOSE:
            grooves = stripes(lens.region().offset(-0.007), ribs, 0.005)
            shaded = "#" + bytes(int(each * 0.62) for each in bytes.fromhex(material.colour[1:])).hex()
            car.body.pad(view, grooves, material._replace(colour=shaded), (-0.005, -0.005), 0)


def grille(
    car: Car,
    view: View,
    outline: Outline,
    pattern: str = "mesh",
    material: Material = PLASTIC,
    pitch: float = 0.04,
    surround: Material | None = None,
    upto: int = FAR,
) -> None:
    """`pattern` is `mesh`, `bars` or `fins`. The last stand upright."""
    body = car.body
    if surround and car.level == CLOSE:
        region = outline.region()
        body.pad(view, region.offset(0.016, quality=8) - region, surround, (0, 0.012), 0)
    body.hollow(view, outline, 0.05, SHADOW, SHADOW, upto=upto)
    if pattern == "mesh" and car.level == CLOSE:
        for turn, sunk in ((35, -0.02), (-35, -0.021)):
            body.pad(view, stripes(outline.region(), pitch, 0.007, turn), material, (sunk, sunk), 0)
    elif pattern != "mesh" and car.level <= min(upto, int(material == CHROME)):
        bars = stripes(
            outline.region(car.level), pitch * (1 + car.level), 0.3 * pitch, 90 * (pattern == "fins")
        )
        body.pad(view, bars, material, (-0.03, -0.008), 0)
