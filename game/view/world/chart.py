"""A built track as a map: its land in relief, its water, woods and buildings, and its roads picked out."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from panda3d.core import Camera, NodePath, SamplerState, Texture

from game.files.paths import MODELS, panda_path
from game.track.build import kit
from game.track.build.shapes import Geometry, band, joined, mixed
from game.track.layout.ribbon import Ribbon
from game.track.model import Copies, Floats, Mesh, Track, Vertices
from game.track.themes import Colour, load_theme, rgb
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import shader, vectors
from game.view.render.window import Window, clear_depth

_METRES_A_PIXEL, _MOST_PIXELS, _LEAST_SIDE = 0.8, 1664, 300.0
_SHALLOW, _DEEP, _BEYOND = rgb("6cc8c8"), rgb("1f5680"), rgb("1c1e30")
_TARMAC, _LOOSE, _CASING = rgb("fff6e4"), rgb("e4c48c"), rgb("34304a")
_LIGHT = np.array([-0.55, 0.55, 0.63])
_SHADE = np.array([0.5, 0.53, 0.72])
_SMALLEST, _TREE = (
    1.5,
    7.0,
)  # m from its middle: a smaller prop is left out, and one up to the second is a dot
_FEW = 4000  # vertices, of all the copies of a prop
_NOT_DRAWN = ("name", "about", "challenges", "places", "regions", "no_calling", "parked", "day", "rivals")
_ABOVE_ALL = 10_000.0
_CONTOUR, _SORT = 10.0, -90


class Chart(NamedTuple):
    centre: tuple[float, float]
    side: float
    """Of the square, in metres."""
    texture: Texture


def shipped_file(track: Track) -> Path:
    """Drawing a large chart would add most of a second to loading. The name ties it to the file's values."""
    drawn = {key: value for key, value in track.document.data.items() if key not in _NOT_DRAWN}
    (x, y), side = _square(track)
    text = json.dumps([drawn, round(x), round(y), round(side)], sort_keys=True, default=str)
    digest = hashlib.sha256(text.encode()).hexdigest()
    return MODELS / "charts" / f"{digest[:12]}.jpg"


def chart_of(window: Window, track: Track) -> Chart:
    texture, path = Texture("chart"), shipped_file(track)
    if not (path.is_file() and texture.read(panda_path(path))):
        texture = draw_chart(window, track)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.minfilter = SamplerState.FT_linear_mipmap_nearest
    return Chart(*_square(track), texture)


def draw_chart(window: Window, track: Track) -> Texture:
    """Without a buffer to draw in, or on an endless plane, it is one plain colour."""
    (x, y), side = _square(track)
    rim, plain = _DEEP if track.coasts else _BEYOND, Texture("chart")
    plain.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgb8)
    plain.set_ram_image_as(to_bytes(rim).tobytes(), "RGB")
    pixels = min(int(side / _METRES_A_PIXEL / 16) * 16, _MOST_PIXELS)
    with window.buffers_resting():
        if not (track.network and (buffer := window.buffer((pixels, pixels), _SORT, depth=24))):
            return plain
        root, values = (
            NodePath(make_node(*joined(list(_pieces(track, side / pixels))), everywhere=True)),
            vectors(4),
        )
        sea = float(np.median(track.water.vertices[:, 2])) if track.water else -_ABOVE_ALL
        for at, row in enumerate([(x, y, 2 / side, sea), (*_SHALLOW, _CONTOUR), (*_DEEP, 0), (*rim, 0)]):
            values[at] = row
        root.set_shader(shader("chart"))
        root.set_shader_input("u_chart", values)
        root.set_two_sided(True)
        root.set_depth_test(True)
        buffer.set_clear_color((*rim, 1))
        buffer.set_clear_color_active(True)
        clear_depth(buffer, True)
        buffer.make_display_region().camera = root.attach_new_node(Camera("chart"))
        window.draw_buffers()
        drawn: Texture | None = buffer.get_screenshot()
        buffer.remove_all_display_regions()
        window.engine.remove_window(buffer)
    return drawn or plain


def _square(track: Track) -> tuple[tuple[float, float], float]:
    sites = [at for each in track.challenges for at in (each.at, *(gate.at for gate in each.gates))]
    sites += [each.at for each in track.places] + [track.spawn.position]
    lines = [each.points for each in track.routes.values()] + [each.points for each in _ribbons(track)]
    places = np.vstack([[each[:2] for each in sites], *(each[:, :2] for each in (*lines, *track.coasts))])
    x, y = ((places.min(axis=0) + places.max(axis=0)) / 2).tolist()
    return (x, y), max(1.16 * float(np.ptp(places, axis=0).max()), _LEAST_SIDE)


def _ribbons(track: Track) -> list[Ribbon]:
    return [road.ribbon for road in track.network.roads] if track.network else []


def _pieces(track: Track, pixel: float) -> Iterator[Geometry]:
    rock = load_theme(track.theme).palette.rock
    for mesh in (each for each in track.meshes if len(each.triangles) > 1):
        pattern = mesh.pattern if mesh.finish == "land" else None
        colours = mesh.colours if pattern is None else mixed(mesh.colours, rock, pattern[:, 0].astype(float))
        yield _rows(mesh.vertices, _lit(colours, mesh.normals), pattern is not None), mesh.triangles
    if water := track.water:
        # The land's mesh leaves out what lies well under water.
        bed = water.vertices - np.outer(np.maximum(water.depths, 0) + 0.3, (0, 0, 1))
        yield _rows(bed, np.tile(_SHALLOW, (len(bed), 1)), True), water.triangles
    for copies in track.scenery:
        if len(copies.positions) and not (copies.high_only or copies.after_dark or copies.motion):
            yield from _props(copies)
    for extra, lift in ((3.2 * pixel, 0), (1.4 * pixel, 10)):
        for ribbon in _ribbons(track):
            road = _road(ribbon, extra, _ABOVE_ALL + lift, is_casing=not lift)
            yield _rows(road.vertices, road.colours), road.triangles


def _rows(vertices: Floats | Vertices, colours: Floats | Vertices, is_land: bool = False) -> np.ndarray:
    return rows_of(vertex=vertices, color=to_bytes(np.insert(colours, 3, is_land, axis=1)))


def _lit(colours: Floats | Vertices, normals: Floats | Vertices) -> Floats:
    """From the north-west, with slopes made steeper, and with shade that is blue."""
    steeper = normals * (2.2, 2.2, 1)
    light = (steeper @ _LIGHT / np.maximum(np.linalg.norm(steeper, axis=1), 1e-6) / _LIGHT[2])[:, None]
    return np.asarray(colours * (_SHADE + (1 - _SHADE) * np.clip(light, 0, 1.4)))


def _props(copies: Copies) -> Iterator[Geometry]:
    shape, count = kit.near(copies.prop), len(copies.positions)
    radii = kit.footprint(copies.prop) * copies.scales[:, 0]
    if radii.max() < _SMALLEST:
        return
    if radii.max() > _TREE or count * len(shape.vertices) < _FEW:
        shape = kit.part(copies.prop, "far") or shape
        solid, own = kit.stamped(shape, copies), _lit(shape.colours, shape.normals)
        colours = np.where(shape.painted[:, None], own * copies.tints[:, None], own)
        yield _rows(solid.vertices, colours.reshape(-1, 3)), solid.triangles
        return
    upper = shape.vertices[:, 2] >= np.median(shape.vertices[:, 2])
    is_painted = shape.painted[upper].mean() > 0.5
    colour = shape.colours[upper].mean(axis=0) * (copies.tints if is_painted else np.ones((count, 1)))
    turns = np.linspace(0, 2 * np.pi, 6, endpoint=False)
    around = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])
    vertices = copies.positions[:, None] + around * radii[:, None, None] + (0, 0, 6)
    light = 0.86 + 0.34 * around @ _LIGHT
    faces = np.arange(count)[:, None, None] * 6 + [(0, at, at + 1) for at in range(1, 5)]
    yield (
        _rows(vertices.reshape(-1, 3), (colour[:, None] * light[:, None]).reshape(-1, 3)),
        faces.reshape(-1, 3),
    )


def _road(ribbon: Ribbon, extra: float, height: float, is_casing: bool) -> Mesh:
    order = np.arange(len(ribbon.points) + ribbon.closed) % len(ribbon.points)
    middle = np.insert(ribbon.points[order, :2], 2, height, axis=1)
    left = np.insert(ribbon.lefts[order, :2], 2, 0, axis=1)
    side = left * (0.8 * ribbon.half_widths[order, None] + extra)
    fills: list[Colour] = [
        _TARMAC if ribbon.surfaces[at] in ("tarmac", "concrete") else _LOOSE for at in order
    ]
    return band(middle + side, middle - side, _CASING if is_casing else fills[:-1])
