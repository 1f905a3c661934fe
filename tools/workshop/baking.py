"""Lights the room's vertices with Bullet's rays, and packs them as game/view/workshop/room.py reads them."""

import numpy as np
from panda3d.bullet import BulletRigidBodyNode, BulletTriangleMesh, BulletTriangleMeshShape, BulletWorld

from game.view.render.geometry import make_geom, rows_of, to_bytes
from game.view.workshop.layout import CLEAR, HALF, HEADROOM, LIGHT, TABLE, TILES, UNIT
from game.view.world.sky.dome import sun_direction
from tools.modelling import Shape
from tools.modelling.shape import Array, unit

_INDOORS, _OUTDOORS = np.array([0.135, 0.125, 0.175]), np.array([0.3, 0.24, 0.42])
"""The light that comes from everywhere, where nothing hides it."""
_SUN = np.array([2.8, 1.35, 0.45])
_FAINTEST, _SOFTNESS, _HIDES_WITHIN = 0.012, 0.16, 1.5  # of a lamp's light; m; m
_SMALL, _SECTORS = 0.006, 10  # m²; round the table
_RAYS = 12


class _Rays:
    def __init__(self, solid: Shape) -> None:
        mesh, body, self._world = BulletTriangleMesh(), BulletRigidBodyNode(), BulletWorld()
        mesh.add_geom(make_geom(rows_of(vertex=solid.points), solid.faces), False)
        body.add_shape(BulletTriangleMeshShape(mesh, dynamic=False))
        self._world.attach(body)

    def free(self, starts: Array, ends: Array) -> Array:
        """The share of each way that lies before the first thing in it."""
        cast = self._world.ray_test_closest
        pairs = zip(map(tuple, starts.tolist()), map(tuple, ends.tolist()), strict=True)
        return np.array([cast(start, end).hit_fraction for start, end in pairs])


def _named(shape: Shape, *starts: str) -> np.ndarray:
    return np.array([material.name.startswith(starts) for material in shape.materials])


def _in_sight(shape: Shape) -> Shape:
    """Without the faces that turn away from everywhere that the camera, or its mirror image, can be."""
    normals = unit(shape.face_areas)
    reach = CLEAR * np.hypot(*normals[:, :2].T) + np.maximum(normals[:, 2] * HEADROOM, 0)
    return shape.keeping(reach > np.einsum("fx,fx->f", normals, shape.corners[:, 0]) - 0.2)


def _subdivided(shape: Shape) -> Shape:
    """Halves long edges until light has vertices enough. Neighbours end up with the same ones."""
    rows, done = np.concatenate([shape.corners, shape.normals, shape.tints], axis=2), []
    origins, is_lit = np.arange(len(shape)), ~_named(shape, "glow", "deck")
    while len(rows):
        following = np.roll(rows[..., :3], -1, axis=1)
        middles, lengths = (rows[..., :3] + following) / 2, np.linalg.norm(rows[..., :3] - following, axis=2)
        longest = np.where(middles[..., 1] > HALF + 0.5, np.inf, np.where(middles[..., 2] > 4.6, 3.0, 0.85))
        excess = lengths * (lengths > longest) * is_lit[origins, None]
        is_long = excess.any(axis=1)
        done.append((rows[~is_long], origins[~is_long]))
        order = (excess[is_long].argmax(axis=1)[:, None] + (0, 1, 2)) % 3
        a, b, c = np.take_along_axis(rows[is_long], order[..., None], axis=1).transpose(1, 0, 2)
        rows = np.concatenate([np.stack([a, (a + b) / 2, c], axis=1), np.stack([(a + b) / 2, b, c], axis=1)])
        origins = np.tile(origins[is_long], 2)
    rows, origins = (np.concatenate(each) for each in zip(*done, strict=True))
    faces, materials = np.arange(3 * len(rows)).reshape(-1, 3), tuple(shape.materials[at] for at in origins)
    return Shape(rows[..., :3].reshape(-1, 3), faces, unit(rows[..., 3:6]), rows[..., 6:], materials)


def _openness(rays: _Rays, places: Array, normals: Array) -> Array:
    """Every vertex looks the same ways, so that the error is smooth and not speckled."""
    across = unit(np.cross(normals, (0.31, 0.52, 0.79)))
    total = np.zeros(len(places))
    for at in range(_RAYS):
        out, turn = np.sqrt((at + 0.5) / _RAYS), 2.39996 * at
        aside = across * np.cos(turn) + np.cross(normals, across) * np.sin(turn)
        total += rays.free(places, places + _HIDES_WITHIN * (aside * out + normals * np.sqrt(1 - out * out)))
    return total / _RAYS


def _lamplight(rays: _Rays, lamps: Shape, places: Array, normals: Array, is_even: np.ndarray) -> Array:
    """On an even wall or floor, where a shadow's edge would show the grid, a lamp gets three rays."""
    light = np.zeros(places.shape)
    for at, aim, material in zip(lamps.corners[:, 0], lamps.normals[:, 0], lamps.materials, strict=True):
        (power, focus), way = map(float, material.name.split()[1:]), at - places
        square, way = (way**2).sum(axis=1), unit(way)
        cone = np.clip(-way @ aim, 0, 1) ** focus if focus else 1.0
        facing = np.einsum("vx,vx->v", way, normals)
        amount = power * cone * np.clip(facing * 0.85 + 0.15, 0, 1) * (facing > 0) / (square + 0.35)
        amount = np.maximum(amount - _FAINTEST, 0)
        seen, counts = np.zeros(len(places)), np.where(is_even & (amount > 0.05), 3, 1)
        for ray, shift in enumerate(np.array([(0, 0, 0), (1, 0.6, 0), (-0.8, -0.9, 0)]) * _SOFTNESS):
            asked = np.flatnonzero((amount > 0) & (counts > ray))
            seen[asked] += rays.free(places[asked], at + shift - way[asked] * 0.25) >= 1
        light += (amount * seen / counts)[:, None] * material.linear
    return light


def _light(whole: Shape, shape: Shape) -> Array:
    """For each corner of `shape`."""
    rays = _Rays(whole.keeping(~_named(whole, "lamp", "glow")))
    # A corner looks from a little way inside its face, or it would lie in whatever the face abuts.
    keys = np.concatenate([shape.corners.round(3), shape.normals.round(1)], axis=2).reshape(-1, 6) + 0.0
    _, first, index = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    inward = unit(shape.corners.mean(axis=1, keepdims=True) - shape.corners)
    places = (shape.corners + 0.012 * inward + 0.025 * shape.normals).reshape(-1, 3)[first]
    normals = shape.normals.reshape(-1, 3)[first]
    is_ground = _named(shape, "floor", "deck").repeat(3)[first]
    is_even = is_ground | _named(shape, "brick").repeat(3)[first]
    ambient = np.where(places[:, 1:2] > HALF + 0.2, _OUTDOORS, _INDOORS) * (1 + 0.25 * normals[:, 2:])
    openness = _openness(rays, places, normals)[:, None]
    lamps = _lamplight(rays, whole.keeping(_named(whole, "lamp")), places, normals, is_even)
    light = ambient * (0.12 + 0.88 * openness**2) + lamps * (0.45 + 0.55 * openness)
    # The floor's shader draws its patch of sun, which has a sharper edge than these vertices could give.
    sun = np.array(sun_direction(LIGHT))
    sunny = np.flatnonzero((normals @ sun > 0) & ~is_ground)
    is_clear = rays.free(places[sunny], places[sunny] + 60 * sun) >= 1
    light[sunny] += (is_clear * (normals[sunny] @ sun))[:, None] * _SUN
    return light[index].reshape(-1, 3, 3)


def _colours(whole: Shape, shape: Shape) -> Array:
    """As the screen shows them."""
    own = np.array([material.linear for material in shape.materials])[:, None] * shape.tints
    is_lit, light = ~_named(shape, "glow"), np.ones(own.shape)
    light[is_lit] = _light(whole, shape.keeping(is_lit))
    # The turntable turns, so its light must be the same all round.
    is_deck = _named(shape, "deck")
    radii = np.hypot(*shape.corners[is_deck][..., :2].T).T / TABLE
    light[is_deck] = light[is_deck].mean(axis=(0, 1)) * (1.15 - 0.25 * radii**2)[..., None]
    lit = own * light
    lit = np.where(is_lit[:, None, None], lit / (1 + lit**3) ** (1 / 3), lit) ** (1 / 2.2)
    haze = 1 - np.exp(-np.maximum(shape.corners[..., 1:2] - HALF - 4, 0) / 75)
    return lit + (np.add(LIGHT.horizon, LIGHT.sun_haze) / 2 - lit) * haze * is_lit[:, None, None]


def baked(whole: Shape) -> dict[str, np.ndarray]:
    shape = _subdivided(_in_sight(whole.keeping(~_named(whole, "lamp"))))
    glows = np.broadcast_to(_named(shape, "glow")[:, None, None], (len(shape), 3, 1))
    colours = to_bytes(np.concatenate([_colours(whole, shape), glows], axis=2))
    rows = np.concatenate([(shape.corners / UNIT).round(), colours], axis=2).astype(np.int16)
    names = np.array([material.name if material.name in TILES else "plain" for material in shape.materials])
    is_small = (np.linalg.norm(shape.face_areas, axis=1) < _SMALL) & ~glows[:, 0, 0]
    names = np.where((names == "plain") & is_small, "small", names)
    x, y, z = shape.corners.mean(axis=1).T
    sectors = np.where(
        z > HEADROOM - 0.3, _SECTORS, np.floor(np.arctan2(y, x) / (2 * np.pi) * _SECTORS) % _SECTORS
    )
    sectors = np.where(names == "deck", 0, sectors).astype(int)
    pieces = {}
    for name, sector in sorted({*zip(names.tolist(), sectors.tolist(), strict=True)}):
        chosen = rows[(names == name) & (sectors == sector)].reshape(-1, 7)
        vertices, index = np.unique(chosen, axis=0, return_inverse=True)
        pieces[f"{name} {sector} places"] = vertices[:, :3]
        pieces[f"{name} {sector} colours"] = vertices[:, 3:].astype(np.uint8)
        pieces[f"{name} {sector} triangles"] = index.reshape(-1, 3).astype(np.uint16)
    return pieces
