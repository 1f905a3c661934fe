"""Ring buffers of particles and of trails. Python writes each once; the shaders do the rest."""

import struct

import numpy as np
from panda3d.core import GeomNode, LPoint3, LVector3, NodePath, SamplerState, Texture

from game.view.render.geometry import make_node, make_translucent, quad_triangles, rows_of, to_bytes
from game.view.render.glsl import shader

Tint = tuple[float, float, float, float]
_PUFF = struct.Struct("16f4B")
_TRAIL = struct.Struct("8f4B")
_PAGE = 128
_NO_STRETCH: Tint = (0, 0, 0, 100)


def _smoke_texture(size: int = 64) -> Texture:
    """A tile of round heaps in two sizes: dark on their tops, and light in the creases between them."""
    chance, axis = np.random.default_rng(3), (np.arange(size) + 0.5) / size
    places, creases = np.stack(np.meshgrid(axis, axis), axis=-1), np.zeros((size, size))
    for count, weight in ((4, 0.7), (9, 0.3)):
        cells = np.indices((count, count)).reshape(2, -1).T
        gaps = (places[:, :, None] - (cells + chance.random(cells.shape)) / count + 0.5) % 1 - 0.5
        creases += weight * np.minimum((gaps**2).sum(axis=-1).min(axis=-1) * count**2 * 2, 1)
    texture = Texture("billows")
    texture.setup_2d_texture(size, size, Texture.T_unsigned_byte, Texture.F_red)
    texture.set_ram_image(to_bytes(creases).tobytes())
    texture.set_minfilter(SamplerState.FT_linear)
    return texture


def _bytes(tint: Tint) -> list[int]:
    return [int(255 * part) if part < 1 else 255 for part in tint]


def _edge_vertices(place: LPoint3, time: float, across: LVector3, colour: list[int]) -> bytes:
    (x, y, z), (east, north, up) = place, across
    left = _TRAIL.pack(x, y, z, time, -east, -north, -up, -1, *colour)
    return left + _TRAIL.pack(x, y, z, time, east, north, up, 1, *colour)


class _QuadPages:
    """Quads in pages, so that a frame uploads only the page that changed. The oldest is written over."""

    def __init__(self, parent: NodePath, pages: int, order: int, **columns: int) -> None:
        self.root = parent.attach_new_node("pages")
        make_translucent(self.root, order)
        numbers = {name: np.zeros((4 * _PAGE, width)) for name, width in columns.items()}
        self._blank = rows_of(**numbers, color=np.zeros((4 * _PAGE, 4), np.uint8))
        self._pages: list[GeomNode] = []
        self._capacity, self._next = pages * _PAGE, 0
        self._waiting: list[bytes] = []
        self.clear()

    def clear(self) -> None:
        self.root.get_children().detach()
        self._pages, self._waiting, self._next = [], [], 0
        # Drawing one empty page now compiles the shader before the first drift.
        self._add_page()

    def _add_page(self) -> None:
        self._pages.append(make_node(self._blank, quad_triangles(_PAGE), everywhere=True, changing=True))
        self.root.attach_new_node(self._pages[-1])

    def flush(self) -> None:
        while self._waiting:
            page, slot = divmod(self._next, _PAGE)
            if page == len(self._pages):
                self._add_page()
            batch, self._waiting = self._waiting[: _PAGE - slot], self._waiting[_PAGE - slot :]
            content = b"".join(batch)
            handle = self._pages[page].modify_geom(0).modify_vertex_data().modify_array_handle(0)
            handle.copy_subdata_from(slot * len(batch[0]), len(content), content)
            self._next = (self._next + len(batch)) % self._capacity


class Puffs(_QuadPages):
    def __init__(self, parent: NodePath, pages: int, nearest: float) -> None:
        """A puff shrinks when the camera is closer than `nearest` times its radius."""
        super().__init__(parent, pages, 3, vertex=4, flight=4, form=4, stretch=4)
        self.root.set_shader(shader("puff", None, f"NEAREST {nearest:.1f}"))
        self.root.set_shader_input("u_billows", _smoke_texture())

    def emit(
        self,
        time: float,
        place: LPoint3,
        velocity: LVector3,
        life: float,
        form: Tint,
        tint: Tint,
        stretch: Tint = _NO_STRETCH,
    ) -> None:
        """`form` is the radius at birth and at death, the fall in m/s², and the glow.

        `stretch` is how far it is drawn out along its trail in x, y and z, and its height over the ground.
        """
        self._waiting.append(_PUFF.pack(*place, time, *velocity, life, *form, *stretch, *_bytes(tint)) * 4)


class Trails(_QuadPages):
    def __init__(self, parent: NodePath, pages: int, lifetime: float | None, spread: float = 0.0) -> None:
        """A trail with a `lifetime` fades and has soft edges. It widens by `spread` widths a second."""
        super().__init__(parent, pages, 0 if lifetime is None else 2, vertex=4, edge=4)
        self.root.set_shader(shader("trail", None, f"SHARPNESS {1.0 if lifetime else 2.5}"))
        self.root.set_shader_input("u_ageing", (1 / lifetime if lifetime else 0.0, spread))
        self._ends: dict[int, dict[int, tuple[LPoint3, bytes | None]]] = {}
        """Where each trail ends, by body and then by wheel or pod."""

    def clear(self) -> None:
        self._ends = {}
        super().clear()

    def extend(
        self,
        key: tuple[int, int],
        time: float,
        place: LPoint3,
        normal: LVector3,
        half_width: float,
        tint: Tint,
        step: float,
    ) -> None:
        """Extends the trail of `key`, a body and a wheel, to `place` once that is `step` metres away."""
        ends, support = self._ends.setdefault(key[0], {}), key[1]
        last, edge = ends.get(support) or (place, None)
        way = place - last
        length = way.length()
        if support not in ends or length > 12:
            ends[support] = place, None
        elif length >= step:
            across, colour = way.cross(normal) * (half_width / length), _bytes(tint)
            start = edge or _edge_vertices(last, time, across, [*colour[:3], 0])
            end = _edge_vertices(place, time, across, colour)
            self._waiting.append(start + end)
            ends[support] = place, end

    def end(self, body: int) -> None:
        self._ends.pop(body, None)
