"""A layer of flat drawing, made anew each frame and sent as shapes, then pictures, then text.

It is 720 units high at any resolution, with the origin at the top left. On a very wide screen it keeps
to the middle, and `bleed` is what lies beyond each side. A `part` is a canvas of its own, over one pane.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    Camera,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    NodePath,
    OmniBoundingVolume,
    ScissorAttrib,
    Texture,
    TransparencyAttrib,
)

from game.ui.style import FAINT, INK, PAPER, SOLID, Colour
from game.ui.widgets import shapes
from game.ui.widgets.fonts import LINE_HEIGHT, squeezed, squeezed_lines, text_width
from game.view.render.geometry import vertex_format
from game.view.render.glsl import shader, vectors
from game.view.render.panes import WHOLE, Pane
from game.view.render.window import Window
from game.view.text.atlas import atlas

HEIGHT, NARROWEST, WIDEST = 720, 960, 1700
_HALF_PANE = 640, 440
"""The least size of a part that has half the window's height. Half of `HEIGHT` would crowd its HUD."""
_MOST_SCALE_IN_A_HALF_PANE = 1.2
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
DrawList = list[list[bytes]]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def holds(self, point: tuple[float, float] | None) -> bool:
        return point is not None and self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class _Batch:
    """One draw call. A software renderer pays for every branch of a shader, so each has only its own."""

    def __init__(self, root: NodePath, *defines: str) -> None:
        self.parts: list[bytes] = []
        self._sent: list[bytes] = []
        self._node = GeomNode("batch")
        geom = Geom(GeomVertexData("", vertex_format(shapes.LAYOUT), Geom.UH_stream))
        geom.add_primitive(GeomTriangles(Geom.UH_stream))
        geom.set_bounds(OmniBoundingVolume())
        self._node.add_geom(geom)
        self._node.set_bounds(OmniBoundingVolume())
        self._node.set_final(True)
        self.path = root.attach_new_node(self._node)
        self.path.set_shader(shader("canvas", None, *defines))

    def send(self) -> None:
        if self.parts != self._sent:
            self._sent, content, geom = self.parts[:], b"".join(self.parts), self._node.modify_geom(0)
            geom.modify_vertex_data().modify_array_handle(0).set_data(content)
            geom.modify_primitive(0).set_nonindexed_vertices(0, len(content) // shapes.LAYOUT.itemsize)


class Canvas:
    def __init__(self, window: Window, sort: int, pane: Pane = WHOLE) -> None:
        self._window, self.sort, self.pane, self._view = window, sort, pane, vectors(2)
        self._children: dict[Pane, Canvas] = {}
        self._root = root = NodePath("canvas")
        under, self._backdrop, flat = _Batch(root), _Batch(root, "PICTURE"), _Batch(root)
        self._crop = vectors(1)
        self._backdrop_texture: Texture | None = None
        self._backdrop.path.set_shader_input("u_crop", self._crop)
        self._gallery, self._pictures = root.attach_new_node("pictures"), list[_Batch]()
        words = _Batch(root, "TEXT")
        self._batches = [under, flat, words, self._backdrop]
        self.add, self.add_text = flat.parts.append, words.parts.append
        self.add_under = under.parts.append
        """Under all else, for what is large and seldom changes: it is sent only when it does."""
        self._parts = [batch.parts for batch in (under, flat, words)]
        self._fit: object = None
        self._shown_with: tuple[float, float] | None = None
        root.set_shader_inputs(u_view=self._view, u_glyphs=atlas().texture, u_picture=atlas().texture)
        root.set_shader_input("u_crop", (0.5, 0.5, 1.0, 1.0))
        root.set_transparency(TransparencyAttrib.M_alpha)
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_two_sided(True)
        root.set_bin("unsorted", 0)
        self._region = window.output.make_display_region()
        self._region.sort, self._region.camera = sort, root.attach_new_node(Camera("canvas"))
        self._region.set_dimensions(*pane.dimensions)
        self.begin()

    def part(self, pane: Pane) -> "Canvas":
        """It lies under this canvas, and begins and ends with it."""
        if pane != self.pane and pane not in self._children:
            self._children[pane] = Canvas(self._window, self.sort - 1, pane)
            self._children[pane].begin(self.scale)
        return self._children.get(pane, self)

    def begin(self, scale: float = 1.0) -> None:
        for batch in self._batches:
            batch.parts.clear()
        for child in self._children.values():
            child.begin(scale)
        scale = min(scale, _MOST_SCALE_IN_A_HALF_PANE) if self.pane.height < 1 else scale
        if (fit := (self._window.size, scale)) != self._fit:
            self._fit, self._shown_with, self.scale = fit, None, scale
            width, height = self._window.size[0] * self.pane.width, self._window.size[1] * self.pane.height
            least_width, least_height = _HALF_PANE if self.pane.height < 1 else (NARROWEST, HEIGHT)
            self._pixels = min(height / least_height, width / least_width) * scale
            self.width, self.height = min(width / self._pixels, WIDEST / scale), height / self._pixels
            self.bleed = (width / self._pixels - self.width) / 2

    def end(self, alpha: float = 1.0, zoom: float = 1.0) -> None:
        """`zoom` enlarges all of it about its middle."""
        for child in self._children.values():
            child.end(alpha)
        self._region.active = filled = any(batch.parts for batch in self._batches)
        if not filled:
            return
        if (alpha, zoom) != self._shown_with:
            self._shown_with, whole = (alpha, zoom), self.width + 2 * self.bleed
            self._view[0] = (2 * zoom / whole, -2 * zoom / self.height, -zoom * self.width / whole, zoom)
            self._view[1] = (alpha, self._pixels, 0, 0)
        for batch in self._batches:
            batch.send()

    def record(self, draw: Callable[[], None]) -> DrawList:
        """What `draw` adds is not shown, but kept for `repeat`."""
        starts = [len(parts) for parts in self._parts]
        draw()
        recording = [parts[start:] for parts, start in zip(self._parts, starts, strict=True)]
        for parts, start in zip(self._parts, starts, strict=True):
            del parts[start:]
        return recording

    def repeat(self, recording: DrawList) -> None:
        for parts, recorded in zip(self._parts, recording, strict=True):
            parts += recorded

    def blank(self) -> None:
        self.begin()
        self.end()

    def pane_of(self, box: Box) -> Pane:
        whole = self.width + 2 * self.bleed
        across, down = (box.x + self.bleed) / whole, box.y / self.height
        return Pane(across, down, box.width / whole, box.height / self.height)

    def box_of(self, pane: Pane) -> Box:
        """Where a pane of the window lies on this canvas."""
        own = self.pane
        across, down = (self.width + 2 * self.bleed) / own.width, self.height / own.height
        x, y = (pane.x - own.x) * across - self.bleed, (pane.y - own.y) * down
        return Box(x, y, pane.width * across, pane.height * down)

    def clip(self, box: Box) -> None:
        """Nothing outside it is drawn."""
        self._root.set_attrib(ScissorAttrib.make(*self.pane_of(box).dimensions))

    def close(self) -> None:
        self._window.output.remove_display_region(self._region)

    def from_pixels(self, point: tuple[float, float] | None) -> tuple[float, float] | None:
        return (point[0] / self._pixels - self.bleed, point[1] / self._pixels) if point else None

    def box(self, box: Box, colour: Colour, radius: float = 10, outline: float = 0) -> None:
        self.add(shapes.box(*box, colour, radius, outline))

    def bar(self, box: Box, share: float, colour: Colour) -> None:
        """Filled from the left, by a share from 0 to 1."""
        self.box(box, FAINT)
        if width := round(box.width * max(min(share, 1), 0)):
            self.box(box._replace(width=width), colour)

    def cover(self) -> None:
        """Hides whatever lies under it."""
        self.box(self.box_of(self.pane).inset(-2), INK, 0)

    def disc(self, x: float, y: float, radius: float, colour: Colour, outline: float = 0) -> None:
        self.add(shapes.box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius, outline))

    def line(
        self, start: tuple[float, float], end: tuple[float, float], colour: Colour, width: float = 2
    ) -> None:
        self.add(shapes.line(*start, *end, colour, width))

    def path(self, points: NDArray[np.float64], colour: Colour, width: float = 2) -> None:
        self.add(shapes.path(points, colour, width))

    def arc(
        self, x: float, y: float, radius: float, span: tuple[float, float], colour: Colour, width: float
    ) -> None:
        self.add(shapes.arc(x, y, radius, *span, colour, width))

    def picture(
        self, box: Box, texture: Texture, tint: Colour = (1, 1, 1, 1), radius: float = 10, fills: bool = False
    ) -> None:
        """With `fills` it keeps its proportions, and loses its edges."""
        batch = next((each for each in self._pictures if not each.parts), None)
        if batch is None:
            batch = _Batch(self._gallery, "PICTURE")
            self._pictures.append(batch)
            self._batches.append(batch)
        wider = box.width * texture.y_size / max(box.height * texture.x_size, 1) if fills else 1.0
        crop = 0.5, 0.5, min(wider, 1.0), 1 / max(wider, 1.0)
        batch.path.set_shader_inputs(u_picture=texture, u_crop=crop)
        batch.parts.append(shapes.box(*box, tint, radius, 0))

    def backdrop(
        self, box: Box, texture: Texture, crop: tuple[float, float, float, float], radius: float
    ) -> None:
        """One picture, under the shapes. `crop` is the middle and the size of the part that shows."""
        self._crop[0] = crop
        if self._backdrop_texture is not texture:
            self._backdrop_texture = texture
            self._backdrop.path.set_shader_input("u_picture", texture)
        self._backdrop.parts[:] = [shapes.box(*box, (1, 1, 1, 1), radius, 0)]

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = PAPER,
        align: float = LEFT,
        heavy: bool = False,
        halo: float = 0.0,
        even: bool = False,
        room: float | None = None,
    ) -> None:
        """Text that is wider than `room` is made smaller, and cut short only if that is not enough."""
        if room is not None:
            words, size = squeezed(words, size, room, heavy)
        self.add_text(shapes.text(words, x, y, size, colour, align, heavy, halo, even))

    def tag(
        self, words: str, x: float, y: float, size: float, colour: Colour = PAPER, align: float = CENTRE
    ) -> None:
        """Text on a dark pill, to read over anything."""
        if words:
            width = text_width(words, size) + size
            self.box(Box(x - align * width, y - 0.8 * size, width, 1.6 * size), SOLID, 0.8 * size)
            self.text(words, x + (0.5 - align) * width, y, size, colour, CENTRE)

    def paragraph(
        self, words: str, box: Box, size: float, colour: Colour = PAPER, align: float = LEFT
    ) -> float:
        """It is made smaller if it must be, and then cut short. Returns where the next line would start."""
        lines, size = squeezed_lines(words, size, box.width, box.height)
        for number, line in enumerate(lines):
            y = box.y + (number + 0.5) * LINE_HEIGHT * size
            self.text(line, box.x + align * box.width, y, size, colour, align)
        return box.y + len(lines) * LINE_HEIGHT * size
