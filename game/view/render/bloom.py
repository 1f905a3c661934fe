"""Draws the world off screen: to stretch it to the window, or at high quality to give it bloom as well."""

from panda3d.core import (
    Camera,
    DisplayRegion,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    SamplerState,
    Shader,
    Texture,
)

from game.view.render.geometry import card
from game.view.render.glsl import shader
from game.view.render.panes import Pane
from game.view.render.window import Window, clear_depth

_SAMPLES = 4
# How much smaller each pass is than the window, and its step in texels.
_PASSES = ((2, (1.5, 0.0)), (4, (0.0, 1.5)), (8, (2.5, 0.0)), (8, (0.0, 1.5)))


class _OffScreen:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._buffers: list[tuple[GraphicsOutput, int]] = []
        self._regions: list[DisplayRegion] = []
        clear_depth(window.output, False)

    def _target(self, camera: NodePath, shrink: int, depth: int = 0, samples: int = 0) -> Texture:
        texture = Texture("pass")
        texture.set_wrap_u(SamplerState.WM_clamp)
        texture.set_wrap_v(SamplerState.WM_clamp)
        buffer = self._window.buffer(
            self._size(shrink), len(self._buffers) - 10, depth=depth, samples=samples
        )
        if buffer:
            buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy)
            clear_depth(buffer, bool(depth))
            # Every pass covers its pixels, and the other panes of a split screen must stay.
            buffer.set_clear_color_active(False)
            region = buffer.make_display_region()
            region.camera = camera
            self._regions.append(region)
            self._buffers.append((buffer, shrink))
        return texture

    def _size(self, shrink: int) -> tuple[int, int]:
        width, height = (round(side * self._window.scale) for side in self._window.size)
        return max(width // shrink, 1), max(height // shrink, 1)

    def fit(self, pane: Pane) -> None:
        """The world is drawn into that part of its picture, and the rest stays as it is."""
        for region in self._regions[:1]:
            region.set_dimensions(*pane.dimensions)
        for buffer, shrink in self._buffers:
            if tuple(buffer.size) != self._size(shrink):
                buffer.set_size(*self._size(shrink))  # type: ignore[attr-defined]

    def destroy(self) -> None:
        clear_depth(self._window.output, True)
        for buffer, _ in self._buffers:
            self._window.engine.remove_window(buffer)


class Upscale(_OffScreen):
    def __init__(self, window: Window, region: DisplayRegion, camera: NodePath) -> None:
        super().__init__(window)
        _, region.camera = _full_screen(self._target(camera, 1, depth=24), shader("textured", "stretch"))


class Bloom(_OffScreen):
    def __init__(self, window: Window, region: DisplayRegion, camera: NodePath, night: float) -> None:
        super().__init__(window)
        scene = source = self._target(camera, 1, depth=24, samples=_SAMPLES)
        for index, (shrink, step) in enumerate(_PASSES):
            quad, eye = _full_screen(source, shader("textured", "bloom"))
            quad.set_shader_input("u_blur", (*step, 0.0 if index else 0.93 - 0.22 * night))
            source = self._target(eye, shrink)
        quad, region.camera = _full_screen(scene, shader("textured", "composite"))
        quad.set_shader_inputs(u_bloom=source, u_strength=0.22 + 0.7 * night)


def _full_screen(texture: Texture, program: Shader) -> tuple[NodePath, NodePath]:
    """A quad, and a camera that it just fills."""
    lens = OrthographicLens()
    lens.set_film_size(2, 2)
    lens.set_near_far(-1, 1)
    camera = NodePath(Camera("pass", lens))
    quad = camera.attach_new_node(card(-1, 1, -1, 1))
    quad.set_texture(texture)
    quad.set_shader(program)
    quad.set_depth_test(False)
    return quad, camera
