"""The podium's surroundings, as a small track: a crowd, and the land and scenery of a place at dusk."""

from dataclasses import replace
from random import Random

import numpy as np

from game.track.build import kit
from game.track.build.dressing.crowds import someone
from game.track.build.shapes import grid, mixed, noise, smoothstep, solid, turned
from game.track.build.track_builder import TrackBuilder
from game.track.looks import look_of
from game.track.model import Floats, Place, Track
from game.track.themes import Colour, Theme, Variant
from game.view.podium.layout import PLINTHS

_SUN_ASIDE = 128.0
"""Degrees from the way that the camera looks: the sun stands behind its left shoulder."""
_SQUARE, _SCATTERED = 27.0, 70  # m; of each kind of scenery
_CHEERING = ("cheer", "cheer", "clap", "wave", "photograph")
_LAMP = (0.13, 0.2, 0.27)
"""Cool, against the low sun, so that paint keeps its colour."""


def heading_in(place: str) -> float:
    """By which the podium is turned, so that every place lights it from the same side."""
    return look_of(place, "dusk", "clear").light.sun_heading - _SUN_ASIDE


def grounds(place: str, colour: Colour) -> Track:
    theme, heading, builder = look_of(place, "dusk", "clear"), heading_in(place), TrackBuilder()
    builder.place("podium", np.zeros(3), heading, 1.0, colour)
    builder.collide(kit.stamped(kit.body("podium"), builder.copies[0]), "tarmac")
    builder.light(turned(np.array([(x, y - 6, z + 4) for x, y, z, _ in PLINTHS]), heading), _LAMP)
    _plant(builder, theme, heading)
    _gather(builder, theme, heading)
    turns, radii = np.linspace(0, 2 * np.pi, 73)[:, None], np.geomspace(6, 900, 36) - 6
    plan = np.stack([radii * np.cos(turns), radii * np.sin(turns)], axis=-1).reshape(-1, 2)
    palette, points = theme.palette, _on_the_land(plan, heading)
    colours = mixed(palette.ground, palette.ground_patch, smoothstep(-0.5, 0.5, noise(plan, 30, 1)))
    land = grid(points.reshape(len(turns), -1, 3), colours.reshape(len(turns), -1, 3))
    track = builder.added_to(Track("podium", "", Place((0, 0, 0)), theme=place, time="dusk"))
    return replace(track, meshes=(land,), solids=(*track.solids, solid([land], "tarmac")))


def _on_the_land(plan: Floats, heading: float) -> Floats:
    """From the podium's own axes. The land is level around it, and rolls further out."""
    heights = smoothstep(45, 260, np.hypot(*plan.T)) * (9 + 9 * noise(plan, 130, 2))
    return turned(np.column_stack([plan, heights]), heading)


def _plant(builder: TrackBuilder, theme: Theme, heading: float) -> None:
    """Only behind the podium, and the higher a thing is the further off, so that the sky stays open."""
    chance = np.random.default_rng(3)
    for scatter in theme.scenery:
        variants = scatter.variants or (Variant(prop=scatter.prop),)
        for variant in variants:
            prop = variant.prop
            height, count = float(kit.near(prop).vertices[:, 2].max()), _SCATTERED // len(variants)
            count = max(count // 5, 1) if scatter.built else count
            away = _SQUARE + kit.footprint(prop) + 3 * height + chance.exponential(4 + 3 * height, count)
            plan = turned(np.outer(away, (0, 1)), chance.uniform(-85, 85, count))
            tints = chance.choice(np.array(variant.tints or scatter.tints or theme.palette.foliage), count)
            headings = np.full(count, heading) if scatter.built else chance.uniform(0, 360, count)
            sizes = chance.uniform(*scatter.sizes, (count, 1))
            builder.place(prop, _on_the_land(plan, heading) - (0, 0, 0.2), headings, sizes, tints)


def _gather(builder: TrackBuilder, theme: Theme, heading: float) -> None:
    """In rows that curve round the front, with an aisle for the carpet."""
    chance = Random(4)
    for radius in (12.5, 13.7, 14.9, 16.1):
        for bearing in np.arange(-84, 85, 62 / radius) + chance.uniform(0, 3):
            x, y = turned(np.array([0, -radius + chance.uniform(-0.3, 0.3)]), bearing) * (1.15, 0.9)
            if abs(x) > 2.3 and chance.random() < 0.8:
                feet, pose = turned(np.array([x, y, 0.03]), heading), chance.choice(_CHEERING)
                builder.people.append(someone(theme.crowd, chance, feet, heading + 0.8 * bearing, pose))
