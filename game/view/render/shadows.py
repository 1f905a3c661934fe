"""Shadow maps: a far one that is baked once for the scenery, and a near one for whatever moves."""

import numpy as np
from panda3d.core import (
    BitMask32,
    CallbackData,
    Camera,
    CullFaceAttrib,
    GeomNode,
    GraphicsOutput,
    LMatrix4,
    LPoint3,
    LVector3,
    NodePath,
    OrthographicLens,
    PythonCallbackObject,
    RenderState,
    SamplerState,
    ShaderAttrib,
    Texture,
)

from game.view.render.geometry import make_node, rows_of
from game.view.render.glsl import shader
from game.view.render.window import Window

SHADOW_MASK = BitMask32.bit(1)
CUTOUT = "cutout"
"""The tag, and its value, of a caster whose texture has holes."""
_TO_TEXTURE = LMatrix4.scale_mat(0.5) * LMatrix4.translate_mat(0.5, 0.5, 0.5)


def make_caster(places: np.ndarray, triangles: np.ndarray) -> GeomNode:
    return make_node(rows_of(vertex=places), triangles)


class ShadowMap:
    def __init__(
        self, window: Window, casters: NodePath, sun: LVector3, size: tuple[int, int], span: LVector3
    ) -> None:
        """`span` is its width, depth and height in metres, as the sun sees it."""
        self._window, self._size, self._span = window, size, span
        self.texture = Texture("shadows")
        self.texture.set_minfilter(SamplerState.FT_shadow)
        self.texture.set_magfilter(SamplerState.FT_shadow)
        self.texture.set_wrap_u(SamplerState.WM_clamp)
        self.texture.set_wrap_v(SamplerState.WM_clamp)
        self._lens = OrthographicLens()
        self._lens.set_film_size(span.x, span.z)
        self._lens.set_near_far(-span.y / 2, span.y / 2)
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
        self._camera.look_at(LPoint3(-sun))
        self._buffer = window.buffer(size, -20, colour=False, depth=16)
        if self._buffer:
            self._buffer.add_render_texture(
                self.texture, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth
            )
            self._buffer.set_clear_depth_active(True)
            # The rim stays empty, so that all beyond it is lit.
            self._region = self._buffer.make_display_region(
                2 / size[0], 1 - 2 / size[0], 2 / size[1], 1 - 2 / size[1]
            )
            self._region.camera = self._camera

    def aim(self, centre: LPoint3) -> LMatrix4:
        """Returns the matrix from the world to the map. It moves by whole texels, so edges do not crawl."""
        rotation, (width, height) = self._camera.get_quat(), self._size
        x, y, z = rotation.conjugate().xform(centre)
        across, up = self._span.x / (width - 4), self._span.z / (height - 4)
        self._camera.set_pos(rotation.xform((round(x / across) * across, y, round(z / up) * up)))
        view = LMatrix4()
        view.invert_from(self._camera.get_mat())
        within_the_rim = LMatrix4.scale_mat(1 - 4 / width, 1 - 4 / height, 1)
        return view * self._lens.get_projection_mat() * within_the_rim * _TO_TEXTURE

    def draw_once(self) -> None:
        """Renders the map in the next frame that is drawn. Panda3D skips frames during a resize."""
        if self._buffer:
            self._buffer.set_active(True)
            self._region.set_draw_callback(PythonCallbackObject(self._draw_and_deactivate))

    def _draw_and_deactivate(self, drawing: CallbackData) -> None:
        drawing.upcall()
        if self._buffer:
            self._buffer.set_active(False)

    def destroy(self) -> None:
        self._camera.remove_node()
        if self._buffer:
            self._region.clear_draw_callback()
            self._window.engine.remove_window(self._buffer)
            # Display regions keep alive all the geometry that they last drew.
            self._buffer = None
            del self._region
        self.texture.release_all()
