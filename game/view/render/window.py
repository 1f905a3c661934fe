"""The window and its OpenGL context. There is no ShowBase, and so no globals."""

import atexit
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from panda3d.core import (
    DisplayRegion,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsWindow,
    PNMImage,
    RenderState,
    StringStream,
    TransformState,
    WindowProperties,
    load_prc_file_data,
)

from game.config.settings import GraphicsSettings
from game.files.errors import InputError
from game.files.storage import write_atomically
from game.view.render import software
from game.view.render.auto_quality import AutoQuality
from game.view.render.auto_scale import AutoScale
from game.view.render.display import display_of
from game.view.render.refresh_rate import SMOOTH_RATE, measure_refresh_rate

QUALITIES = ("low", "medium", "high")
AFTER_PANES = -15
"""Buffers with this sort or a higher one are drawn once for the window, and the others for each pane."""
_COLLECT_EVERY = 16  # frames


def clear_depth(output: GraphicsOutput | DisplayRegion, each_frame: bool) -> None:
    """With the stencil, which shares its memory."""
    output.set_clear_depth_active(each_frame)
    output.set_clear_stencil_active(each_frame)


class Window:
    def __init__(
        self,
        pipe: GraphicsPipe,
        graphics: GraphicsSettings,
        on_screen: bool = True,
        engine: GraphicsEngine | None = None,
    ) -> None:
        """Off the screen it is only a buffer, which takes no input and keeps its size.

        With an `engine` of its own, it is drawn and closed apart from any other window.
        """
        load_prc_file_data("", f"sync-video {int(graphics.vsync)}")
        self._pipe, self._graphics, self.display = pipe, graphics, display_of(pipe)
        self.flashes = True
        """Without it, every lamp and effect in the world shines steadily."""
        self.engine = engine or GraphicsEngine.get_global_ptr()
        properties = self._properties(graphics)
        properties.title = "Sidestep"
        buffers = FrameBufferProperties()
        buffers.set_rgba_bits(8, 8, 8, 0)
        buffers.rgb_color, buffers.depth_bits, buffers.back_buffers = True, 24, 1
        buffers.stencil_bits = 8
        flags = GraphicsPipe.BF_require_window if on_screen else GraphicsPipe.BF_refuse_window
        output = cast(
            GraphicsWindow, self.engine.make_output(pipe, "Sidestep", 0, buffers, properties, flags)
        )
        # Panda3D aborts if a window is still open when the process ends, as after an error at the start.
        atexit.register(self.engine.remove_all_windows)
        self.engine.open_windows()
        gsg = output.get_gsg() if output else None
        if not gsg or (gsg.driver_version_major, gsg.driver_version_minor) < (3, 2):
            raise InputError(
                "sidestep", "OpenGL 3.2 is missing. Update the graphics driver, or install Mesa's."
            )
        self.output, self._frames, self._auto_scale = output, 0, AutoScale()
        self.size, self._awaits_draw = self._read_size(), False
        # The sky or a loading screen covers every pixel, so the colour is never cleared.
        output.set_clear_color_active(False)
        clear_depth(output, True)
        self.renderer: str = gsg.driver_renderer
        self.frames_drawn, self._best_quality = 0, QUALITIES[-1]
        self.chosen_quality: str | None = None
        """In place of the settings', for a photo."""
        self.is_at_full_scale = False
        self.rest_the_world: Callable[[], None] = lambda: None
        """Stops the pipeline that is being drawn, to make way for another."""
        self._refresh_rate = SMOOTH_RATE
        self._rate_measured_at: tuple[int, ...] | None = None
        self._auto = AutoQuality(self.renderer, self.size, self.target_rate)
        self.is_software = "llvmpipe" in self.renderer
        self.flushes = self.is_software and software.tune()

    def _properties(self, graphics: GraphicsSettings) -> WindowProperties:
        properties, screen = WindowProperties(), self.display.size
        properties.set_size(*(screen if graphics.fullscreen and all(screen) else graphics.size))
        properties.fullscreen = graphics.fullscreen
        return properties

    def apply(self, graphics: GraphicsSettings) -> None:
        if graphics is self._graphics:
            return
        if (graphics.size, graphics.fullscreen) != (self._graphics.size, self._graphics.fullscreen):
            self.output.request_properties(self._properties(graphics))
        self._graphics = graphics

    @property
    def quality(self) -> str:
        wanted = self._auto.level if self._graphics.quality == "auto" else self._graphics.quality
        return min(self.chosen_quality or wanted, self._best_quality, key=QUALITIES.index)

    def step_down(self, quality: str, refused: str) -> None:
        """That quality is not tried again until the next start."""
        lower = QUALITIES[max(QUALITIES.index(quality) - 1, 0)]
        self._best_quality = lower = min(lower, self._best_quality, key=QUALITIES.index)
        line = f"The graphics driver refused {refused} on {quality}, so the quality is {lower}."
        print(line, file=sys.stderr)

    @property
    def scale(self) -> float:
        """The share of the window's width and height that the world is drawn at."""
        if self.is_at_full_scale:
            return 1.0
        return (
            self._auto_scale.scale if self._graphics.render_scale == "auto" else self._graphics.render_scale
        )

    @property
    def target_rate(self) -> int:
        """The frames a second that `auto` aims for."""
        return min(self._refresh_rate, self._graphics.frame_limit or SMOOTH_RATE)

    def count_frame(self, seconds: float) -> None:
        """How long a frame of the moving world took, for `auto` to pick the quality and scale by."""
        if self._graphics.render_scale == "auto":
            # An automatic quality comes down first, and goes up only at full scale.
            if self._graphics.quality != "auto" or self.quality == "low":
                self._auto_scale.count_frame(seconds, self.target_rate)
            if self.scale < 1:
                return
        # Desktops slow down a window that lies behind others.
        if self._graphics.quality == "auto" and self.output.get_properties().foreground:
            self._auto.aim_for(self.size, self.target_rate)
            self._auto.count_frame(seconds)

    def _read_size(self) -> tuple[int, int]:
        return self.output.get_x_size() or 1, self.output.get_y_size() or 1

    @property
    def closed(self) -> bool:
        return isinstance(self.output, GraphicsWindow) and self.output.is_closed()

    def buffer(
        self,
        size: tuple[int, int],
        sort: int,
        colour: bool = True,
        depth: int = 0,
        samples: int = 0,
        floats: bool = False,
    ) -> GraphicsOutput | None:
        """An off-screen target, drawn before the window in the order of `sort`."""
        wanted = FrameBufferProperties()
        if colour:
            # Panda3D's samples always have alpha, and OpenGL 3.2 resolves them only into the same format.
            wanted.set_rgba_bits(*((16, 16, 16, 16) if floats else (8, 8, 8, 8 if samples else 0)))
            wanted.float_color, wanted.stencil_bits = floats, 8 if depth else 0
        wanted.rgb_color, wanted.depth_bits, wanted.multisamples = colour, depth, samples
        flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
        properties = WindowProperties(size=size)
        return self.engine.make_output(
            self._pipe, "buffer", sort, wanted, properties, flags, self.output.get_gsg(), self.output
        )

    @property
    def minimised(self) -> bool:
        return not self.output.is_active()

    def poll_events(self) -> None:
        """Takes in the window's events without drawing anything new."""
        self.catch_up()
        # Panda3D would keep the last frame back until it draws the next.
        self.engine.flip_frame()
        self._render(without=self.engine.windows)

    def draw_off_screen(self) -> None:
        """Draws one pane of a split screen before the last, into its buffers."""
        if self.output.active:
            self._render(without=[each for each in self.engine.windows if each.sort >= AFTER_PANES])

    def draw_buffers(self) -> None:
        self._render(without=[self.output])

    @contextmanager
    def buffers_resting(self) -> Iterator[None]:
        """Meanwhile only the window is drawn."""
        buffers = [each for each in self.engine.windows if each != self.output and each.active]
        for each in buffers:
            each.active = False
        try:
            yield
        finally:
            for each in buffers:
                each.active = True

    def draw_ahead(self) -> None:
        """Draws the buffers, and leaves the window to `catch_up`.

        A software renderer would make Python wait for the world's picture before stretching it. This way it
        fills the picture while the next frame is simulated. Panda3D flips the window once it has culled, so
        the culling and the stretching overlap too.
        """
        self.draw_buffers()
        self._awaits_draw = True
        self._collect_states()

    def catch_up(self) -> None:
        """Call it before anything that the window shows is changed."""
        if self._awaits_draw:
            self._awaits_draw = False
            self._render(without=[each for each in self.engine.windows if each != self.output])

    def draw(self, above: int = 0) -> None:
        """Leaves out the display regions that are sorted under `above`."""
        self._awaits_draw = False
        regions = self.output.active_display_regions if above else ()
        self._render(without=[each for each in regions if each.sort < above])
        self._collect_states(at_once=above > 0)

    def draw_loading_screen(self, sort: int) -> None:
        """It costs so little that it can time the screen, whenever the window may be on another one."""
        self.draw(above=sort)
        properties = self.output.get_properties()
        place = (*properties.get_origin(), *self.size) if properties.has_origin() else self.size
        is_needed = "auto" in (self._graphics.quality, self._graphics.render_scale)
        if is_needed and place != self._rate_measured_at:
            rate = measure_refresh_rate(lambda: self.draw(above=sort))
            self._refresh_rate, self._rate_measured_at = rate or self._refresh_rate, place

    def _render(self, without: Iterable[GraphicsOutput | DisplayRegion]) -> None:
        left_out = [each for each in without if each.active]
        for each in left_out:
            each.active = False
        self.engine.render_frame()
        self.frames_drawn += self.output.active
        if self.flushes:
            software.flush()
        for each in left_out:
            each.active = True
        self.size = self._read_size()

    def _collect_states(self, at_once: bool = False) -> None:
        self._frames += 1
        if at_once or not self._frames % _COLLECT_EVERY:
            RenderState.garbage_collect()
            TransformState.garbage_collect()

    def save_screenshot(self, path: Path) -> None:
        """Saves the frame that was last drawn."""
        image, content = PNMImage(), StringStream()
        self.draw()
        if not self.output.get_screenshot(image):
            raise InputError(path, "the window has no picture to save.")
        image.remove_alpha()
        image.write(content, "shot.jpg" if path.suffix.lower() in (".jpg", ".jpeg") else "shot.png")
        write_atomically(path, content.data)

    def close(self) -> None:
        atexit.unregister(self.engine.remove_all_windows)
        self.engine.remove_all_windows()
