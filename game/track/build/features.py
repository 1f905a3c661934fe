"""Things to play on: pads, ramps, stairs, boulders and props that move."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from game.config.tracks.track import BoulderSpec, PadSpec, PropSpec, RampSpec
from game.track.build.dressing.ramps import TIMBER, UNDERSIDE, dress_ramp
from game.track.build.dressing.wear import STEEL, weathered
from game.track.build.road import PAINT_LIFT, flat, paved, surface_colour
from game.track.build.shapes import band, boxes, distance_to, grid, in_world, noise, quads, rim_of, turned
from game.track.build.track_builder import TrackBuilder
from game.track.model import Floats, Mesh, Prop
from game.track.themes import Palette

Height = Callable[[Floats], Floats]
_ROCK_HEIGHT = 1.4
_TEXTURE_LENGTH = 52.0
PAD_SUNK = 0.025  # metres that a pad is lowered, so that a road which crosses it lies on top
PROPS = {
    "cone": ((0.5, 0.5, 0.75), 4.0),
    "crate": ((1.2, 1.2, 1.2), 40.0),
    "seesaw": ((6.0, 16.0, 0.25), 500.0),
    "platform": ((9.0, 9.0, 0.3), 1.0),
}


def build_pad(builder: TrackBuilder, palette: Palette, pad: PadSpec) -> None:
    level, colour = pad.height - PAD_SUNK, np.array(surface_colour(palette, pad.surface))
    rim = rim_of(pad, 0, 8, level)
    centre = np.array([*pad.at, level])
    shares = np.linspace(0, 1, 3 + int(max(pad.size) / 25))
    rings = np.stack([centre + (rim - centre) * share for share in shares], axis=1)
    mottle = 1 + 0.035 * noise(rings.reshape(-1, 3), 22, 1).reshape(*rings.shape[:2], 1)
    builder.draw(paved(grid(rings, colour * mottle), pad.surface), pad.surface)
    border = rim_of(pad, 0.7, 8, level - 0.02)
    builder.draw(flat(band(rim, border, palette.concrete)), pad.surface)
    builder.draw(flat(band(border, rim_of(pad, 2.5, 8, level - 0.3), palette.verge)), pad.surface)
    width, length = pad.size
    if pad.marking == "rings":
        turns = np.linspace(0, math.tau, 97)
        circle = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])
        builder.draw(_tyre_ring(centre, min(pad.size) * 0.24, colour, pad.surface))
        for share, half, paint in (
            (0.07, 1.2, palette.accent),
            (0.2, 0.15, palette.marking),
            (0.485, 0.7, palette.kerb),
            (0.36, 0.15, palette.marking),
        ):
            inner, outer = (
                centre + circle * (min(pad.size) * share + side * half) + (0, 0, PAINT_LIFT)
                for side in (-1, 1)
            )
            builder.draw(flat(band(inner, outer, paint, (np.arange(96) % 2 < 1) | (share < 0.3))))
    elif pad.marking != "none":
        spacing, reach = (7.0, 0.36) if pad.marking == "bays" else (14.0, 0.44)
        count = int(width * 0.45 / spacing + 0.5)
        reach *= length
        shape = np.array([(-0.08, -reach, 0), (0.08, -reach, 0), (0.08, reach, 0), (-0.08, reach, 0)])
        lines = [shape + np.array([(at + 0.5) * spacing, 0, 0]) for at in range(-count, count)]
        corners = in_world(np.reshape(lines, (-1, 4, 3)), pad, level + PAINT_LIFT)
        builder.draw(flat(quads(corners, palette.marking)))


def _tyre_ring(centre: Floats, radius: float, colour: Floats, surface: str) -> Mesh:
    """The marks of many circles driven round a pad. They fade out toward both edges."""
    turns, across = np.linspace(0, math.tau, 65)[:, None], np.array([-4.5, -1.5, 1.5, 4.5])
    radii, worn = radius + across, np.array([0, 1, 1, 0])
    points = np.stack(np.broadcast_arrays(radii * np.cos(turns), radii * np.sin(turns), PAINT_LIFT / 2), -1)
    # The marks wander, and the texture meets itself after a whole number of its lengths.
    along = turns / math.tau * _TEXTURE_LENGTH * max(round(math.tau * radius / _TEXTURE_LENGTH), 1)
    columns = np.broadcast_arrays(across + 0.9 * np.sin(2 * turns), along, 0.12 + worn, 0)
    mesh = grid(centre + points, colour * (1 - 0.1 * worn)[:, None])
    return paved(mesh, surface, np.stack(columns, axis=-1).reshape(-1, 4))


def build_ramp(builder: TrackBuilder, palette: Palette, ramp: RampSpec, height: Height) -> None:
    run = ramp.height / math.tan(math.radians(ramp.angle))
    count = min(max(round(ramp.height / ramp.step), 1), 200) if ramp.step else 0
    climb = [
        (run * step / count, ramp.height * (step + up) / count) for step in range(count) for up in (0, 1)
    ]
    lip, deck_end = max(1 - 0.8 / run, 0.5), run + ramp.deck + 0.01
    way_down = ramp.height / math.tan(math.radians(ramp.down)) if ramp.down else 0
    deck = [(run, ramp.height), (deck_end, ramp.height), (deck_end + way_down, 0)]
    profile = [*(climb or [(0, 0), (run * lip, ramp.height * lip)]), *deck]
    base = float(height(np.array([ramp.at]))[0])
    left, right = (
        in_world([(side * ramp.width / 2, y, z) for y, z in profile], ramp, base) for side in (-1, 1)
    )
    colours = np.tile(np.multiply(TIMBER, 0.85), (len(profile) - 1, 1))
    colours[: 2 * count], colours[-1] = STEEL, STEEL
    colours[: 2 * count : 2] = palette.accent
    # Only the sides cast a shadow. Steps are smaller than a shadow texel, and would speckle themselves.
    builder.draw(
        flat(weathered(band(left, right, colours), 0.7, 1.1)) if count else band(left, right, colours),
        "tarmac",
    )
    left_foot, right_foot = (
        np.column_stack([edge[:, :2], np.full(len(edge), base - 1.5)]) for edge in (left, right)
    )
    sloping = np.diff([y for y, _ in profile]) > 0
    builder.draw(band(left_foot, left, UNDERSIDE, sloping), "tarmac")
    builder.draw(band(right, right_foot, UNDERSIDE, sloping), "tarmac")
    bends = slice(None) if count else [0, 2, 3, 4]
    dress_ramp(builder, palette, left[bends], right[bends], count)


def strew(
    builder: TrackBuilder, palette: Palette, ground: Floats, heights: Floats, random: np.random.Generator
) -> None:
    count = len(ground)
    widths = random.uniform(0.75, 1.25, (count, 2)) * np.maximum(heights, 0.9)[:, None]
    tints = np.where(random.random((count, 1)) < 0.6, palette.boulder, palette.rock_band)
    tints *= random.uniform(0.92, 1.1, (count, 1))
    scales = np.column_stack([widths, heights / _ROCK_HEIGHT])
    builder.place("rock", ground, random.uniform(0, 360, count), scales, tints)


def build_boulders(
    builder: TrackBuilder, palette: Palette, field: BoulderSpec, height: Height, random: np.random.Generator
) -> None:
    spacing = max(2.0 * max(*field.heights, 1), math.sqrt(field.size[0] * field.size[1] / 2000))
    x, y = np.meshgrid(*(np.arange(-extent / 2, extent / 2, spacing) for extent in field.size))
    jitter = random.uniform(0, spacing * 0.6, (x.size, 2))
    plan = in_world(np.column_stack([x.ravel(), y.ravel()]) + jitter, field)
    plan = plan[distance_to(field, plan) < 0]
    heights = random.uniform(min(field.heights), max(field.heights), len(plan))
    strew(builder, palette, np.column_stack([plan, height(plan)]), heights, random)


def movable_props(builder: TrackBuilder, palette: Palette, spec: PropSpec, height: Height) -> Iterator[Prop]:
    size, mass = spec.size or PROPS[spec.kind][0], spec.mass or PROPS[spec.kind][1]
    spacing = spec.spacing or size[1] + 0.08
    for tier in range(min(spec.tiers, spec.count)):
        for index in range(spec.count - tier):
            local = np.array([0, spec.ring or (index + tier / 2) * spacing])
            plan = in_world(turned(local, 360 * index / spec.count if spec.ring else 0), spec)
            ground, lift, pitch = float(height(plan[None])[0]), spec.lift + size[2] * (tier + 0.5), 0.0
            if spec.kind == "seesaw":
                lift = max(lift, min(size[1] / 14, 1.2))
                pitch = math.degrees(math.asin(min(max((lift - size[2] / 2) / (size[1] / 2), 0), 0.7)))
                along = turned(np.array([[0.0, 1.0]]), spec.heading)
                tall = np.array([max(lift - size[2] / 2 - 0.08, 0.05)])
                trestle = boxes(np.array([[*plan, ground]]), along, (size[0], 0.4), tall, palette.accent)
                builder.draw(trestle, "tarmac")
            position = float(plan[0]), float(plan[1]), ground + lift
            yield Prop(
                spec.kind, position, size, spec.heading, mass, spec.travel, spec.period, spec.spin, pitch
            )
