"""Wheel arches: the openings, their dark wells and flared lips, the floor between them, and wide ones."""

from dataclasses import replace

import numpy as np
from manifold3d import CrossSection

from tools.cars.car import Car
from tools.cars.materials import CARBON, SHADOW, STEEL
from tools.cars.surface import smooth
from tools.modelling import PAINT, Shape, join, prism, sheet, spun
from tools.modelling.outline import CLOSE, FAR, MIDDLE, rectangle, region_of
from tools.modelling.projection import SIDE, TOP, cut, flat_face, lift
from tools.modelling.shape import Array

WIDER = 0.065
"""How much further out wide arches reach."""


def arc(car: Car, axle: float, more: float = 0.0) -> Array:
    """The (y, z) round an opening and so much beyond it, from the front to the rear."""
    arches, hub = car.design.arches, car.spec.wheel_radius
    radius = hub + arches.gap + more
    floors = car.surface.floor(axle + np.array([radius, -radius]))
    first, last = np.arcsin(np.clip((floors - hub) / radius, -1, 1))
    turns = np.linspace(first, np.pi - last, car.count(19, 8, 5))
    way = np.column_stack([np.cos(turns), np.sin(turns)])
    points = radius * way / np.linalg.norm(way, arches.squareness, axis=1, keepdims=True) + (axle, hub)
    points[[0, -1], 1] = car.surface.floor(points[[0, -1], 0])
    return points


def opening(car: Car, axle: float, more: float = 0.0) -> CrossSection:
    points = arc(car, axle, more)
    return region_of(np.vstack([points, (points[-1, 0], -1), (points[0, 0], -1)]))


def well_wall(car: Car) -> float:
    """The x of the wells' inner wall."""
    return car.spec.track_width / 2 - car.design.wheel.width / 2 - 0.14


def wells_in_plan(car: Car) -> CrossSection:
    ends = (arc(car, axle)[[-1, 0], 0] for axle in car.axles)
    return CrossSection([rectangle((well_wall(car), 2), each).points() for each in ends])


def cut_arches(car: Car) -> None:
    for axle in car.axles:
        car.body.take(SIDE, opening(car, axle), car.body.rest.corners[..., 0].max(axis=1) > well_wall(car))
        flare, mouth = _flare(car, axle, car.arch_edge, is_bolted=False)
        back = mouth * (0, 1, 1) + (well_wall(car), 0, 0)
        back[:, 2] = np.minimum(back[:, 2], car.surface.height(back[:, 0], back[:, 1]) - 0.02)
        well = sheet([mouth, back], SHADOW, 60) + flat_face(region_of(back[:, 1:]), SIDE, back[0, 0], SHADOW)
        car.add(flare, well, upto=FAR)
        car.add(well.inside_out(), upto=CLOSE)
        car.add(_flare(car, axle, car.arch_edge + WIDER, is_bolted=True)[0], upto=FAR, to="arches_wide")
    _join_wide_arches(car)
    plan = region_of(car.surface.point(car.grid.ring, 0)[:, :2]) - wells_in_plan(car)
    under = flat_face(plan, TOP, 0, SHADOW).inside_out()
    car.add(
        replace(under, points=under.points + np.outer(car.surface.floor(under.points[:, 1]), TOP.out)),
        upto=FAR,
    )


def _under_skin(car: Car, points: Array) -> Array:
    """The x of a fair curve that stays just within the body at these (y, z), whatever creases it crosses."""
    x, along = lift(car.body.whole, SIDE, points)[0][:, 0], np.linspace(-1, 1, len(points))
    fair = np.polyval(np.polyfit(along, x, 4), along)
    return fair - (fair - x).max() - 0.001


def _flare(car: Car, axle: float, edge: float, is_bolted: bool) -> tuple[Shape, Array]:
    """It reaches out to the x of `edge`. Also the points at which the well starts."""
    arches, surface = car.design.arches, car.surface
    mouth, lip, foot = (
        arc(car, axle, more) for more in (0, arches.lip, arches.lip + arches.reach + 0.015 * is_bolted)
    )
    nose, tail = car.design.form.nose, car.design.form.tail
    foot[:, 0] = foot[:, 0].clip(
        tail.y + tail.sweep + tail.corner[1] / 2, nose.y - nose.sweep - nose.corner[1] / 2
    )
    # Where the wing is low, the flare ends on its edge.
    top = surface.height(surface.width(foot[:, 0]) - car.design.form.side[-1][0], foot[:, 0]) - 0.004
    foot[:, 1] = -np.logaddexp(-foot[:, 1] * 60, -top * 60) / 60
    skin = _under_skin(car, mouth)
    edge -= 0.9 * np.maximum(surface.width(axle) - surface.width(mouth[:, 0]), 0)
    least = skin + 0.018 + WIDER * is_bolted * 0.8
    out = least + np.maximum(edge - least, 0) * smooth((mouth[:, 1] - mouth[:, 1].min() + 0.12) / 0.45)
    rim, lip, foot = (
        np.insert(mouth, 0, out, 1),
        np.insert(lip, 0, out - 0.002, 1),
        np.insert(foot, 0, _under_skin(car, foot), 1),
    )
    is_blister = is_bolted or arches.material != PAINT or arches.lip > 0.025
    waist = (lip + foot) / 2
    waist[:, 0] += (lip[:, 0] - foot[:, 0]) * (0.24 if is_blister else -0.1)
    flare = sheet([[foot, waist, lip], [foot, lip], [foot, rim]][car.level], arches.material, 80)
    inner = rim - (0.03 + WIDER * is_bolted, 0, 0)
    if car.level < FAR:
        flare += sheet([lip, rim, inner] if car.level == CLOSE else [lip, rim], arches.material, 50)
    if car.level == CLOSE:
        for end, order in ((0, 1), (-1, -1)):
            under = [(inner[end], inner[end], foot[end] - (0.03, 0, 0)), (rim[end], waist[end], foot[end])]
            flare += sheet(under[::order], SHADOW)
    if car.level == CLOSE and car.design.form.skirt != PAINT and not is_blister:
        (front, high), (rear, low) = mouth[[0, -1]]
        up = np.array([0, (low - high) / (front - rear), 1])
        level = rim[0] @ up + 0.07
        flare = flare.clipped(-up, -level) + flare.clipped(up, level).painted(car.design.form.skirt)
    if is_bolted and car.level == CLOSE:
        bolt = spun([(0.01, -0.012), (0.009, 0.008), (0, 0.012)], STEEL, 5, 100).turned(y=90)
        flare += join(bolt.moved(*place) for place in (0.55 * waist + 0.45 * foot)[1::2])
    return flare, inner if car.level == CLOSE else rim


def clear_of_wells(car: Car, shape: Shape, down: float = 0.0) -> Shape:
    """Without what would show in the wheel wells. `down` is the z of the ground."""
    openings = (opening(car, car.axles[0], 0.005) + opening(car, car.axles[1], 0.005)).translate((0, down))
    wall = well_wall(car) - 0.005
    middle = shape.clipped((1, 0, 0), wall).clipped((-1, 0, 0), wall)
    sides = shape.clipped((-1, 0, 0), -wall) + shape.clipped((1, 0, 0), -wall)
    within, without = cut(sides, SIDE, openings, np.ones(len(sides), bool))
    return middle + without if len(within) else shape


def _join_wide_arches(car: Car) -> None:
    """With a sill that stands as far out."""
    ends = arc(car, car.axles[0])[0, 0], arc(car, car.axles[1])[-1, 0]
    z, out = float(car.surface.floor(0)), car.arch_edge + WIDER - 0.04
    inner = car.body.at(SIDE, 0, z + 0.01)[0] - 0.03
    section = [(inner, z - 0.005), (out, z - 0.005), (out, z + 0.018), (inner, z + 0.075)]
    car.add(prism(section, "y", *ends, CARBON), upto=MIDDLE, to="arches_wide")
