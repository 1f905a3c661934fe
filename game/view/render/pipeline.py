"""What the passes of one renderer share: the scene, the inputs, the buffers, and the picture so far."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from panda3d.core import (
    Camera,
    DisplayRegion,
    GraphicsOutput,
    Lens,
    LPoint3,
    LVector3,
    NodePath,
    OrthographicLens,
    PTA_LMatrix4f,
    SamplerState,
    Shader,
    Texture,
)

from game.track.model import Track
from game.track.themes import Light, Theme
from game.view.render.geometry import make_node, quad_triangles, rows_of
from game.view.render.glsl import shader, vectors
from game.view.render.optics import Exposure
from game.view.render.panes import Pane
from game.view.render.rows import MOST_PANES, PANE_ROWS, WORLD_ROWS
from game.view.render.window import AFTER_PANES, Window


class RefusedError(Exception):
    """The graphics driver cannot do what a pass needs."""


class View(NamedTuple):
    """One pane's camera, in one frame."""

    slot: int
    """Which of the window's panes it is, from 0."""
    pane: Pane
    eye: LPoint3
    ahead: LVector3
    subject: LPoint3 | None
    """The vehicle that it follows."""
    scale: float
    """How much smaller things are drawn than in the whole window at full size."""


class Contents(NamedTuple):
    """What a renderer draws."""

    track: Track
    theme: Theme
    sun: LVector3
    is_wet: bool
    root: NodePath
    camera: NodePath
    casters: NodePath
    """The still scenery's bare shapes, apart from `root`."""


class Pipeline:
    def __init__(self, window: Window, level: int, contents: Contents) -> None:
        self.window, self.level, self.contents = window, level, contents
        self.region = window.output.make_display_region()
        """The part of the window that the last pass draws in."""
        self.picture = self.depth = Texture("none")
        """The colours as the passes so far have left them, and the scene's depth."""
        self.world, self.panes = vectors(WORLD_ROWS), vectors(MOST_PANES * PANE_ROWS)
        self.exposure: Exposure | None = None
        """Set for a frame that a lens and a shutter blur."""
        self.crop = vectors(1)
        """The part of the whole picture that is drawn: left, bottom, width and height. A photo has tiles."""
        self.crop[0] = 0, 0, 1, 1
        self.shadow_matrices = PTA_LMatrix4f.empty_array(2)
        self.shadow_matrices.set_data(bytes(128))
        self.inputs: dict[str, Any] = {
            "u_world": self.world,
            "u_panes": self.panes,
            "u_crop": self.crop,
            "u_shadow_matrices": self.shadow_matrices,
            "u_far_shadows": _no_shadows(),
        }
        """Every shader of the scene and of the passes may read these. A pass adds its own when it is made."""
        self.is_off_screen = False
        """Whether the world is drawn into a picture first, and that into the window."""
        self.buffers: list[GraphicsOutput] = []
        self.quads: list[NodePath] = []
        self._targets: dict[GraphicsOutput, int] = {}
        self._fitted_to = self.size
        self._resting: list[GraphicsOutput | DisplayRegion] = []
        self.take_the_window()

    def take_the_window(self) -> None:
        """A window may have several pipelines, and draws only the one that took it last."""
        if self.window.rest_the_world != self._rest:
            self.window.rest_the_world()
            self.window.rest_the_world = self._rest
            while self._resting:
                self._resting.pop().active = True

    def _rest(self) -> None:
        self._resting = [each for each in self.buffers if each.active]
        self._resting += [self.region] * self.region.active
        for each in self._resting:
            each.active = False

    @property
    def size(self) -> tuple[int, int]:
        """The picture's, in pixels."""
        (width, height), scale = self.window.size, self.window.scale
        return max(round(width * scale), 1), max(round(height * scale), 1)

    @property
    def lens(self) -> Lens:
        camera = self.contents.camera.node()
        assert isinstance(camera, Camera)
        return camera.get_lens()

    @property
    def shorter_slope(self) -> float:
        """How much the picture's shorter side covers, one metre from the eye."""
        return 2 * math.tan(math.radians(min(self.lens.get_fov()) / 2))

    def shader(self, vertex: str, fragment: str | None = None, *defines: str) -> Shader:
        return shader(vertex, fragment, f"QUALITY {self.level}", *defines)

    def buffer(self, name: str, size: tuple[int, int], sort: int, **wanted: Any) -> GraphicsOutput:
        """It takes `Window.buffer`'s options."""
        buffer = self.window.buffer(size, sort, **wanted)
        if buffer is None:
            raise RefusedError(f"the buffer for the {name}")
        self.buffers.append(buffer)
        buffer.set_clear_color_active(False)
        buffer.set_clear_depth_active(False)
        buffer.set_clear_stencil_active(False)
        if wanted.get("floats") and not buffer.get_fb_properties().float_color:
            raise RefusedError(f"floating-point colours for the {name}")
        return buffer

    def target(self, name: str, shrink: int, sort: int, **wanted: Any) -> tuple[GraphicsOutput, Texture]:
        """A buffer that stays `shrink` times smaller than the picture, and its colours."""
        buffer = self.buffer(name, self._shrunk(shrink), sort, **wanted)
        self._targets[buffer] = shrink
        return buffer, attach_texture(buffer, name)

    def filter(self, name: str, shrink: int = 1, *defines: str, **inputs: Any) -> "Filter":
        """Runs the fragment shader `name` over every pane, into floats, after the filters made before it."""
        buffer, texture = self.target(name, shrink, AFTER_PANES + len(self.quads), floats=True)
        # What no pane covers must not stay as the driver left it, since a smaller copy takes it in.
        buffer.set_clear_color((0, 0, 0, 1))
        buffer.set_clear_color_active(True)
        return Filter(buffer, texture, self.cover(buffer.make_display_region(), name, *defines, **inputs))

    def cover(self, region: DisplayRegion, fragment: str, *defines: str, **inputs: Any) -> NodePath:
        """Fills the region with a quad for each pane, or with one if WHOLE is defined."""
        corners = np.array(
            [(x, y, slot) for slot in range(MOST_PANES) for y in (0, 1) for x in (0, 1)], float
        )
        region.camera = camera = NodePath(Camera(fragment, OrthographicLens()))
        node = make_node(rows_of(vertex=corners), quad_triangles(MOST_PANES), everywhere=True)
        quad = camera.attach_new_node(node)
        quad.set_shader(self.shader("filter", fragment, *defines))
        quad.set_shader_inputs(**inputs)
        quad.set_depth_test(False)
        quad.set_depth_write(False)
        quad.set_bin("unsorted", 0)
        self.quads.append(quad)
        return quad

    def fit(self) -> None:
        """Follows the window's size and the render scale."""
        if (size := self.size) != self._fitted_to:
            self._fitted_to = size
            for buffer, shrink in self._targets.items():
                buffer.set_size(*self._shrunk(shrink))  # type: ignore[attr-defined]

    def _shrunk(self, shrink: int) -> tuple[int, int]:
        width, height = self.size
        return max(width // shrink, 1), max(height // shrink, 1)

    def free(self, buffer: GraphicsOutput) -> None:
        self.buffers.remove(buffer)
        self._targets.pop(buffer, None)
        textures = [buffer.get_texture(at) for at in range(buffer.count_textures())]
        # Display regions keep alive all the geometry that they last drew.
        buffer.remove_all_display_regions()
        self.window.engine.remove_window(buffer)
        for texture in textures:
            texture.release_all()

    def destroy(self) -> None:
        if self.window.rest_the_world == self._rest:
            self.window.rest_the_world = lambda: None
        self.window.output.remove_display_region(self.region)
        for buffer in self.buffers[:]:
            self.free(buffer)


class Filter(NamedTuple):
    buffer: GraphicsOutput
    texture: Texture
    quad: NodePath


class Pass:
    """It makes its buffers when it is made, and the pipeline frees them."""

    reach = 0.0
    """How far from a pixel it reads the picture in this frame, as a share of the shorter side."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline

    def aim(self, view: View) -> None:
        """Called for each pane of each frame, in the order of the passes."""

    def hold(self, is_held: bool) -> None:
        """While a photo's tiles are drawn, what it took from the whole picture must stay as it is."""

    def scenery_changed(self, places: Sequence[LPoint3]) -> None:
        """Something that stood at each place has gone, or come back."""

    def light_changed(self, light: Light) -> None:
        """The day has moved on."""

    def sun_moved(self) -> None:
        """Shadows fall from another `contents.sun`. A cloud hides it for some seconds yet."""

    def forget_panes(self) -> None:
        """The window is divided in another way from now on."""


def _no_shadows() -> Texture:
    texture = Texture("no shadows")
    texture.setup_2d_texture(1, 1, Texture.T_unsigned_short, Texture.F_depth_component16)
    texture.set_ram_image(b"\xff\xff")
    texture.set_minfilter(SamplerState.FT_shadow)
    texture.set_magfilter(SamplerState.FT_shadow)
    return texture


def attach_texture(buffer: GraphicsOutput, name: str, plane: Any = GraphicsOutput.RTP_color) -> Texture:
    texture = Texture(name)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy, plane)
    return texture
