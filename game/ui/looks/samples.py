"""Small pictures for the pages: of a finish, a layer, a rim, and the whole vehicle in a look."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import TypeVar

import numpy as np
from panda3d.core import ATS_none, NodePath, SamplerState, Texture

from game.config.blueprint import Blueprint
from game.config.looks.colours import Rgb, rgb
from game.config.looks.layer import Layer
from game.config.looks.look import Finish, Look
from game.files.errors import InputError
from game.importers.models.meshes import face_normals, unit
from game.importers.models.parts import HULL, WHEELS
from game.ui.looks.livery.footprint import paint_at
from game.view.livery.sprites import preview_of
from game.view.rigs.models import part_meshes, vehicle_parts
from game.view.rigs.paint.surface import Surface

K = TypeVar("K", str, Look)
_KEPT = 64
_BALL, _RIM, _VEHICLE = 112, (160, 160), (288, 160)  # pixels
_LIGHT = unit(np.array([-0.45, 0.6, 0.66]))
"""To the right, up and toward the eye."""
_TO_THE_EYE = unit(np.array([-0.85, 0.42, 0.36]))
_OUTSIDE = (HULL, "body", "boarding_door", "boarding_canopy", *WHEELS)


def _texture(pixels: np.ndarray) -> Texture:
    """From rows of red, green, blue and alpha from 0 to 1, the top one first."""
    texture = Texture("sample")
    texture.auto_texture_scale = ATS_none
    texture.setup_2d_texture(pixels.shape[1], len(pixels), Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image((pixels[::-1, :, (2, 1, 0, 3)].clip(0, 1) * 255).astype(np.uint8).tobytes())
    texture.minfilter = SamplerState.FT_linear_mipmap_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


@cache
def _ball(finish: Finish) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """How much of the colour each pixel has, how much of the pearl's second colour, and how much white."""
    x, y = np.meshgrid(np.linspace(-1, 1, _BALL), np.linspace(1, -1, _BALL))
    z = np.sqrt((1 - x * x - y * y).clip(0))
    normals, edge = np.dstack([x, y, z]), (1 - z) ** 1.3
    lit, glint = (normals @ _LIGHT).clip(0), (normals @ unit(_LIGHT + np.array((0, 0, 1)))).clip(0, 1)
    sky = (40 * (y - 0.25 * x * x + 0.05)).clip(0, 1) * (0.05 + 0.3 * edge)
    spot, none = ((glint - 0.985) * 250).clip(0, 0.95), np.zeros_like(x)
    flakes = np.random.default_rng(1).normal(1, 0.1, x.shape)
    parts = {
        "gloss": (0.42 + 0.62 * lit, none, sky + spot),
        "matte": (0.4 + 0.52 * lit, none, 0.05 + none),
        "metallic": (
            (0.22 + 0.25 * lit + 0.8 * glint**9) * flakes,
            none,
            0.5 * sky + 0.55 * glint**50 * flakes,
        ),
        "pearl": (0.55 + 0.45 * lit, (1.5 * edge).clip(0, 0.85), 0.3 * glint**14 + 0.6 * spot),
    }
    shade, sheen, white = (each[..., None].astype(np.float32) for each in parts[finish])
    return shade * (1 - sheen), sheen, white


@lru_cache(16)
def finish_sample(finish: Finish, colour: Rgb) -> Texture:
    shade, sheen, white = _ball(finish)
    pixels = np.ones((_BALL, _BALL, 4), np.float32)
    second = 0.5 * np.roll(colour, -1) + (0.36, 0.34, 0.46)
    pixels[..., :3] = (shade * colour + sheen * second) * (1 - white) + white
    return _texture(pixels)


def layer_sample(layer: Layer) -> Texture:
    """In white, to be tinted, unless it is a picture."""
    return _layer_sample(
        layer.kind, layer.shape, layer.text, layer.picture, bool(layer.repeat), layer.flipped
    )


@lru_cache(96)
def _layer_sample(kind: str, shape: str, text: str, picture: str, repeats: bool, flipped: bool) -> Texture:
    layer = Layer(flipped=flipped).changed(
        kind=kind, shape=shape, text=text[:5], picture=picture, repeat=repeats, colour="ffffff"
    )
    return _texture(preview_of(layer, "black") / 255)


def _rasterised(corners: np.ndarray, size: tuple[int, int]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Fits triangles, given as right, up and toward the eye, into a picture.

    Returns the numbers of the pixels that they cover, the nearest triangle at each, and its corners' shares.
    """
    least, most = corners[..., :2].min(axis=(0, 1)), corners[..., :2].max(axis=(0, 1))
    scale = ((np.array(size) - 2) / np.maximum(most - least, 1e-6)).min()
    flat = (corners[..., :2] - (least + most) / 2) * (scale, -scale) + (np.array(size) - 1) / 2
    low = np.ceil(flat.min(axis=1)).astype(int)
    spans = np.floor(flat.max(axis=1)).astype(int) - low + 1
    one, other = flat[:, 1] - flat[:, 0], flat[:, 2] - flat[:, 0]
    areas = one[:, 0] * other[:, 1] - one[:, 1] * other[:, 0]
    counts = spans.prod(axis=1) * (areas < -1e-9)
    owners = np.repeat(np.arange(len(counts)), counts)
    down, right = np.divmod(np.arange(len(owners)) - (counts.cumsum() - counts)[owners], spans[owners, 0])
    x, y = low[owners, 0] + right, low[owners, 1] + down
    dx, dy = x - flat[owners, 0, 0], y - flat[owners, 0, 1]
    u = (dx * other[owners, 1] - dy * other[owners, 0]) / areas[owners]
    v = (dy * one[owners, 0] - dx * one[owners, 1]) / areas[owners]
    inside = np.flatnonzero((np.minimum(u, v) >= -1e-6) & (u + v <= 1 + 1e-6))
    shares, owners = np.column_stack([1 - u - v, u, v])[inside], owners[inside]
    nearest_first = np.argsort(-(shares * corners[owners, :, 2]).sum(axis=1))
    pixels, first = np.unique((y * size[0] + x)[inside][nearest_first], return_index=True)
    return pixels, owners[nearest_first[first]], shares[nearest_first[first]]


def _picture(size: tuple[int, int], pixels: np.ndarray, colours: np.ndarray) -> Texture:
    image = np.zeros((size[0] * size[1], 4))
    image[pixels, :3], image[pixels, 3] = colours, 1
    return _texture(image.reshape(size[1], size[0], 4))


class VehicleSamples:
    """Drawn from its own model, one in a frame, since a whole page would be felt. None until then."""

    def __init__(self, vehicle: Blueprint) -> None:
        self._vehicle = vehicle
        self._drawn: dict[str | Look, Texture | None] = {}
        self.may_draw = True

    def rim(self, style: str) -> Texture | None:
        return self._kept(style, self._rim)

    def wearing(self, look: Look) -> Texture | None:
        return self._kept(look, self._wearing)

    def _kept(self, key: K, draw: Callable[[K], Texture | None]) -> Texture | None:
        if key not in self._drawn and self.may_draw:
            self._drawn, self.may_draw = dict(list(self._drawn.items())[-_KEPT:]) | {key: draw(key)}, False
        return self._drawn.get(key)

    def _rim(self, style: str) -> Texture | None:
        if not (self._parts and (meshes := part_meshes(self._vehicle, "rims", style))):
            return None
        corners = np.concatenate([mesh.vertices[mesh.triangles] for mesh in meshes])[..., (1, 2, 0)]
        tones = np.concatenate(
            [(mesh.colours * mesh.material.colour)[mesh.triangles[:, 0], :3] for mesh in meshes]
        )
        pixels, owners, shares = _rasterised(corners, _RIM)
        sunk = (corners[..., 2].max() - (shares * corners[owners, :, 2]).sum(axis=1)) / np.ptp(
            corners[..., 0]
        )
        light = (0.62 + 0.7 * unit(face_normals(corners))[owners] @ _LIGHT) * (1 - 3 * sunk).clip(0.3)
        tone = tones[owners].max(axis=1)
        return _picture(_RIM, pixels, (light * (tone / max(tone.max(initial=0), 1e-3)) ** 0.3)[:, None])

    @cached_property
    def _parts(self) -> list[NodePath]:
        """A model that cannot be read has none. The workshop says why."""
        try:
            return [part for name, part in vehicle_parts(self._vehicle).items() if name in _OUTSIDE]
        except InputError:
            return []

    @cached_property
    def surface(self) -> Surface:
        """With its stock parts, so that it need not be measured again for each one that is tried."""
        return Surface([(part, part.get_pos()) for part in self._parts])

    @cached_property
    def _body(self) -> tuple[np.ndarray, ...] | None:
        """Its pixels, and at each the place, the normal, the light and whether it is paint."""
        corners, painted = self.surface.triangles
        if not len(corners):
            return None
        right = unit(np.cross((0, 0, 1), _TO_THE_EYE))
        view = np.array([right, np.cross(_TO_THE_EYE, right), _TO_THE_EYE]).T
        pixels, owners, shares = _rasterised(corners @ view, _VEHICLE)
        normals, points = (
            unit(face_normals(corners[owners])),
            np.einsum("nc,ncx->nx", shares, corners[owners]),
        )
        return pixels, points, normals, (0.7 + 0.36 * normals @ view @ _LIGHT)[:, None], painted[owners]

    def _wearing(self, look: Look) -> Texture | None:
        """Its colour and its livery."""
        if self._body is None:
            return None
        pixels, points, normals, light, painted = self._body
        body = look.or_painted(self._vehicle.spec.paint).colour
        colours = np.tile(rgb(body), (len(pixels), 1))
        for layer in look.layers:
            paint = paint_at(layer, body, points, normals)
            colours = colours * (1 - paint[:, 3:]) + paint[:, :3]
        return _picture(_VEHICLE, pixels, np.where(painted[:, None], colours, (0.24, 0.26, 0.33)) * light)
