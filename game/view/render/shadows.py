"""Shadow maps, and the cameras that see the world from the sun."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from panda3d.core import (
    BitMask32,
    Camera,
    CullFaceAttrib,
    GeomNode,
    GraphicsOutput,
    LMatrix4,
    LPoint3,
    LVector3,
    NodePath,
    OrthographicLens,
    RenderState,
    SamplerState,
    ShaderAttrib,
)

from game.view.render.geometry import make_node, rows_of
from game.view.render.glsl import shader
from game.view.render.panes import WHOLE, Pane
from game.view.render.pipeline import Pipeline, attach_texture

SHADOW_MASK = BitMask32.bit(1)
CUTOUT = "cutout"
"""The tag, and its value, of a caster whose texture has holes."""
_TO_TEXTURE = LMatrix4.scale_mat(0.5) * LMatrix4.translate_mat(0.5, 0.5, 0.5)


def make_caster(places: np.ndarray, triangles: np.ndarray) -> GeomNode:
    return make_node(rows_of(vertex=places), triangles)


def shadow_map(pipeline: Pipeline, name: str, size: tuple[int, int], tiled: bool = False) -> GraphicsOutput:
    """Shaders know its texture as `name`. A `tiled` one is divided among the panes as the window is."""
    buffer = pipeline.buffer("shadows", size, -40, colour=False, depth=16)
    buffer.set_clear_depth_active(not tiled)
    pipeline.inputs[name] = texture = attach_texture(buffer, name, GraphicsOutput.RTP_depth)
    texture.set_minfilter(SamplerState.FT_shadow)
    texture.set_magfilter(SamplerState.FT_shadow)
    return buffer


def write_matrix(rows: Any, first: int, matrix: LMatrix4) -> None:
    """As sunshine.glsl reads it: in three rows, since the sun's lens has no perspective."""
    for axis in range(3):
        rows[first + axis] = matrix.get_col(axis)


class SunCamera:
    def __init__(
        self, buffer: GraphicsOutput, casters: NodePath, sun: LVector3, span: LVector3, tile: Pane = WHOLE
    ) -> None:
        """`span` is its width, depth and height in metres, as the sun sees it."""
        (width, height), (left, right, bottom, top) = buffer.size, tile.dimensions
        self._size, self._lens = (width * tile.width, height * tile.height), OrthographicLens()
        camera = Camera("sun", self._lens)
        camera.camera_mask = SHADOW_MASK
        # Only faces that turn from the sun are drawn. They are dark anyway, so nothing lit can shadow itself.
        backs = CullFaceAttrib.make_reverse(), ShaderAttrib.make(shader("plain"), 10)
        camera.initial_state = RenderState.make(*backs, 10)
        camera.tag_state_key = CUTOUT
        camera.set_tag_state(
            CUTOUT, RenderState.make(ShaderAttrib.make(shader("textured", "cutout"), 11), 11)
        )
        self._camera = casters.attach_new_node(camera)
        self.turn(sun, span)
        # The rim stays empty, so that all beyond it is lit.
        self.region = buffer.make_display_region(
            left + 2 / width, right - 2 / width, bottom + 2 / height, top - 2 / height
        )
        self.region.camera = self._camera
        self.region.set_clear_depth_active(not buffer.get_clear_depth_active())

    def turn(self, sun: LVector3, span: LVector3) -> None:
        """It must then be aimed again."""
        self._span, lens = span, self._lens
        lens.set_film_size(span.x, span.z)
        lens.set_film_offset(0, 0)
        lens.set_near_far(-span.y / 2, span.y / 2)
        self._camera.set_pos(0, 0, 0)
        self._camera.look_at(LPoint3(-sun))
        self._rotation = self._camera.get_quat()
        within_the_rim = LMatrix4.scale_mat(1 - 4 / self._size[0], 1 - 4 / self._size[1], 1)
        self._projection = LMatrix4(lens.get_projection_mat()), within_the_rim

    def aim(self, centre: LPoint3) -> LMatrix4:
        """Returns the matrix from the world to its tile. It moves by whole texels, so edges do not crawl."""
        rotation, (width, height) = self._rotation, self._size
        x, y, z = rotation.conjugate().xform(centre)
        across, up = self._span.x / (width - 4), self._span.z / (height - 4)
        self._camera.set_pos(rotation.xform((round(x / across) * across, y, round(z / up) * up)))
        view = LMatrix4()
        view.invert_from(self._camera.get_mat())
        return view * self._projection[0] * self._projection[1] * _TO_TEXTURE

    def narrow_to(self, places: Sequence[LPoint3], radius: float) -> bool:
        """Until `widen`, it clears and draws only the texels round these places. False if it has none."""
        (width, height), span = self._size, self._span
        to_sun = LMatrix4()
        to_sun.invert_from(self._camera.get_mat())
        seen = np.array([to_sun.xform_point(place).xz for place in places])
        texels = np.array([width, height])
        texel = np.array(span.xz) / (texels - 4)
        low = np.maximum(np.floor((seen.min(axis=0) - radius) / texel + texels / 2), 2)
        high = np.minimum(np.ceil((seen.max(axis=0) + radius) / texel + texels / 2), texels - 2)
        if (high <= low).any():
            return False
        self._show_texels(low, high)
        return True

    def narrow_to_tile(self, tile: int, side: int) -> None:
        """One of `side` by `side`. The first clears the whole buffer, for the sake of its rim."""
        corners = np.array([tile % side, tile // side]) + np.array([[0], [1]])
        self._show_texels(*(2 + (np.array(self._size) - 4) * corners // side))
        self.region.window.set_clear_depth_active(tile == 0)

    def widen(self) -> None:
        self._show_texels(np.array([2, 2]), np.array(self._size) - 2)

    def _show_texels(self, low: np.ndarray, high: np.ndarray) -> None:
        """For a camera that has its buffer to itself."""
        texels, buffer = np.array(self._size), self.region.window
        texel = np.array(self._span.xz) / (texels - 4)
        self._lens.set_film_size(*(high - low) * texel)
        self._lens.set_film_offset(*(low + high - texels) / 2 * texel)
        (left, bottom), (right, top) = low / texels, high / texels
        self.region.set_dimensions(left, right, bottom, top)
        is_whole = bool((high - low == texels - 4).all())
        buffer.set_clear_depth_active(is_whole)
        self.region.set_clear_depth_active(not is_whole)

    def see_front_faces(self) -> None:
        camera = self._camera.node()
        assert isinstance(camera, Camera)
        camera.initial_state = camera.initial_state.remove_attrib(CullFaceAttrib)

    def remove(self) -> None:
        self.region.window.remove_display_region(self.region)
        self._camera.remove_node()
