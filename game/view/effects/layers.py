"""Ring buffers of particles and of trails. Python writes each entry once; the shaders do the rest."""

import math
import struct
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from panda3d.core import GeomNode, LPoint3, LVector3, NodePath

from game.view.render.geometry import make_node, make_translucent, quad_triangles, rows_of
from game.view.render.glsl import shader
from game.view.render.passes.surroundings import SURROUNDINGS_MASK
from game.view.world.effect_textures import billows, cloudlets, waves

Tint = tuple[float, float, float, float]
_BATCH = struct.Struct("24f4B")
_TRAIL = struct.Struct("8f4B")
_BATCH_SIZES = 2, 4, 8
"""The most particles that the shader makes of one entry, by quality."""
_WARM_UP = 0.5  # s for which an empty layer is drawn, so that the driver has it ready before the first drift


class Matter(IntEnum):
    """As puff.vert.glsl numbers them."""

    SMOKE = 0
    SPRAY = 1
    SPARK = 2
    DROP = 3


class Particle(NamedTuple):
    """How one sort of particle looks and flies."""

    matter: Matter
    life: float
    first_radius: float
    last_radius: float
    fall: float = 0.0
    """In m/s²."""
    scatter: float = 0.0
    """In m/s, like the next two."""
    rise: float = 0.0
    outward: float = 0.0
    carry: float = 0.0
    """The share of its source's velocity that it starts with."""


class Source(NamedTuple):
    """Where particles come from: one place, or one to each side of it."""

    place: LPoint3
    velocity: LVector3 = LVector3()
    aside: LVector3 = LVector3()
    height: float = 100.0
    """Over the ground."""
    normal: LVector3 = LVector3.up()


def _bytes(tint: Tint) -> list[int]:
    return [int(255 * part) if part < 1 else 255 for part in tint]


class _QuadPages:
    """Quads in pages, so that a frame uploads only the page that changed. The oldest is written over."""

    def __init__(self, name: str, pages: int, page_size: int, order: int, **columns: int) -> None:
        self.root = NodePath(name)
        make_translucent(self.root, order)
        self.root.hide(SURROUNDINGS_MASK)
        numbers = {name: np.zeros((4 * page_size, width)) for name, width in columns.items()}
        self._blank = rows_of(**numbers, color=np.zeros((4 * page_size, 4), np.uint8))
        self._page_size, self._capacity, self._next = page_size, pages * page_size, 0
        self._pages: list[GeomNode] = []
        self._waiting: list[bytes] = []
        self._shown_until, self._is_shown, self._is_blank = _WARM_UP, True, True
        self._add_page()

    def clear(self, time: float) -> None:
        self._waiting, self._shown_until = [], time + _WARM_UP
        if not self._is_blank:
            self.root.get_children().detach()
            self._pages, self._next, self._is_blank = [], 0, True
            self._add_page()

    def _add_page(self) -> None:
        triangles = quad_triangles(self._page_size)
        self._pages.append(make_node(self._blank, triangles, everywhere=True, changing=True))
        self.root.attach_new_node(self._pages[-1])

    def _add(self, quad: bytes, dies_at: float) -> None:
        self._waiting.append(quad)
        self._shown_until = max(self._shown_until, dies_at)

    def flush(self, time: float) -> None:
        """Writes what was added. While nothing in it is alive, the layer is not drawn."""
        if (is_shown := time < self._shown_until) != self._is_shown:
            self._is_shown = is_shown
            self.root.node().set_overall_hidden(not is_shown)
        while self._waiting:
            page, slot = divmod(self._next, self._page_size)
            if page == len(self._pages):
                self._add_page()
            room = self._page_size - slot
            quads, self._waiting = self._waiting[:room], self._waiting[room:]
            content = b"".join(quads)
            handle = self._pages[page].modify_geom(0).modify_vertex_data().modify_array_handle(0)
            handle.copy_subdata_from(slot * len(quads[0]), len(content), content)
            self._next, self._is_blank = (self._next + len(quads)) % self._capacity, False


class Puffs(_QuadPages):
    """Each entry is a batch. The shader draws it several times, and makes a particle of it each time."""

    def __init__(self, batches: int) -> None:
        super().__init__("puffs", 1, batches, 3, vertex=4, flight=4, form=4, spread=4, launch=4, ground=4)
        self._seed = 0

    def show_under(self, parent: NodePath, level: int) -> None:
        self._batch_size = _BATCH_SIZES[level]
        self.root.reparent_to(parent)
        self.root.set_shader(shader("puff", None, f"QUALITY {level}"))
        self.root.set_shader_input("u_billows", cloudlets() if level else billows())
        self.root.set_instance_count(self._batch_size)

    def emit(
        self, source: Source, particle: Particle, tint: Tint, count: float, start: float, seconds: float = 0.0
    ) -> None:
        """They are born evenly over so many `seconds` from `start`, while the source moves on."""
        matter, life, *form, scatter, rise, outward, carry = particle
        batches, velocity = math.ceil(count / self._batch_size), source.velocity
        x, y, z = source.normal
        ground = -x / max(z, 0.3), -y / max(z, 0.3), source.height
        for batch in range(batches):
            later, self._seed = seconds * batch / batches, (self._seed + 1) % 4096
            packed = _BATCH.pack(
                *(*(source.place + velocity * later), start + later),
                *(*velocity, life),
                *(*form, matter),
                *(*source.aside, scatter),
                *(carry, rise, outward, seconds / batches),
                *(*ground, self._seed * 16 + count / batches),
                *_bytes(tint),
            )
            self._add(packed * 4, start + seconds + life)


class _TrailEnd(NamedTuple):
    place: LPoint3
    time: float
    vertices: bytes | None


def _edge_vertices(place: LPoint3, time: float, across: LVector3, colour: list[int]) -> bytes:
    (x, y, z), (east, north, up) = place, across
    left = _TRAIL.pack(x, y, z, time, -east, -north, -up, -1, *colour)
    return left + _TRAIL.pack(x, y, z, time, east, north, up, 1, *colour)


class Trails(_QuadPages):
    """Ribbons. One is written a little ahead of its vehicle, and the shader uncovers it as time passes."""

    def __init__(self, kind: str, pages: int, page_size: int, lifetime: float, spread: float = 0.0) -> None:
        """`kind` is a macro of the shader. It fades over `lifetime`, and widens `spread` widths a second."""
        super().__init__(kind.lower(), pages, page_size, 0 if kind == "MARKS" else 2, vertex=4, edge=4)
        self._kind, self._lifetime = kind, lifetime
        self.root.set_shader_input("u_ageing", (1 / lifetime, spread))
        self._ends: dict[int, dict[int, _TrailEnd]] = {}
        """By body, and then by wheel, lamp or pod."""

    def show_under(self, parent: NodePath, level: int) -> None:
        self.root.reparent_to(parent)
        self.root.set_shader(shader("trail", None, f"QUALITY {level}", self._kind))
        if level and self._kind == "WAKES":
            self.root.set_shader_input("u_waves", waves())

    def clear(self, time: float) -> None:
        self._ends = {}
        super().clear(time)

    def extend(
        self,
        key: tuple[int, int],
        time: float,
        place: LPoint3,
        normal: LVector3,
        half_width: float,
        tint: Tint,
    ) -> None:
        """Extends the trail of `key`, a body and a wheel, to where that will be at `time`."""
        ends, support = self._ends.setdefault(key[0], {}), key[1]
        last = ends.get(support)
        way = place - last.place if last else LVector3()
        length = way.length()
        if last is None or length > 12:
            ends[support] = _TrailEnd(place, time, None)
        elif length >= 0.2:
            across, colour = way.cross(normal) * (half_width / length), _bytes(tint)
            start = last.vertices or _edge_vertices(last.place, last.time, across, [*colour[:3], 0])
            end = _edge_vertices(place, time, across, colour)
            self._add(start + end, time + self._lifetime)
            ends[support] = _TrailEnd(place, time, end)

    def end(self, body: int) -> None:
        self._ends.pop(body, None)
