"""The passes of each quality, in order, and what runs them."""

from typing import Any

from panda3d.core import LPoint3, LVecBase4f, Shader

from game.view.render import rows
from game.view.render.glsl import made_with, vectors
from game.view.render.panes import Pane
from game.view.render.passes.bloom import Bloom
from game.view.render.passes.close_shadows import CloseShadows
from game.view.render.passes.depth_of_field import DepthOfField
from game.view.render.passes.far_shadows import FarShadows
from game.view.render.passes.horizon_shadows import HorizonShadows
from game.view.render.passes.last_frame import LastFrame
from game.view.render.passes.lights import Lights
from game.view.render.passes.linear_scene import LinearScene
from game.view.render.passes.motion_blur import MotionBlur
from game.view.render.passes.occlusion import Occlusion
from game.view.render.passes.plain_scene import PlainScene, SmoothScene
from game.view.render.passes.sky_cover import SkyCover
from game.view.render.passes.surroundings import Surroundings
from game.view.render.passes.tone import Tone
from game.view.render.passes.vehicle_shadows import VehicleShadows
from game.view.render.passes.wet_roads import WetRoads
from game.view.render.pipeline import Contents, Pass, Pipeline, RefusedError, View
from game.view.render.window import Window, clear_depth

PASSES: dict[str, tuple[type[Pass], ...]] = {
    "low": (FarShadows, PlainScene),
    "medium": (FarShadows, VehicleShadows, SmoothScene),
    "high": (
        Lights,
        HorizonShadows,
        SkyCover,
        FarShadows,
        CloseShadows,
        VehicleShadows,
        Surroundings,
        LinearScene,
        WetRoads,
        Occlusion,
        LastFrame,
        Bloom,
        MotionBlur,
        DepthOfField,
        Tone,
    ),
}


class Renderer:
    def __init__(self, window: Window, quality: str, contents: Contents, **inputs: Any) -> None:
        """Raises `RefusedError` if a pass cannot be had. `inputs` are for every shader."""
        self._window, self._quality, self._pane = window, quality, vectors(1)
        self.pipeline = pipeline = Pipeline(window, list(PASSES).index(quality), contents)
        pipeline.inputs |= {"u_pane": self._pane, **inputs}
        self.passes: list[Pass] = []
        for each in PASSES[quality]:
            try:
                self.passes.append(each(pipeline))
            except RefusedError as error:
                window.step_down(quality, str(error))
                # There is nothing below `low`, so that goes on without the pass.
                if pipeline.level:
                    pipeline.destroy()
                    raise
        for node in (contents.root, *pipeline.quads):
            node.set_shader_inputs(**pipeline.inputs)
        self._panes: list[Pane] = []
        self._shaders, self._compiled = made_with(f"QUALITY {pipeline.level}"), 0
        self._unchecked: list[Shader] = []
        self._asked_at = 0

    def aim(self, pane: Pane, subject: LPoint3 | None, scale: float, is_alone: bool) -> None:
        """Call it for each pane, once the camera is in place. `is_alone` says that there is no other."""
        pipeline, camera = self.pipeline, self.pipeline.contents.camera
        pipeline.take_the_window()
        if pane not in self._panes or (is_alone and len(self._panes) > 1):
            self._add_pane(pane, is_alone)
        slot = self._panes.index(pane)
        self._pane[0] = slot, 0, 0, 0
        view = View(slot, pane, camera.get_pos(), camera.get_quat().get_forward(), subject, scale)
        for each in self.passes:
            each.aim(view)
        pipeline.fit()
        clear_depth(self._window.output, not pipeline.is_off_screen)
        if pipeline.level == 2:
            self.read_the_lens()
        if self._unchecked or len(self._shaders) > self._compiled:
            self._compile_and_check()

    def _add_pane(self, pane: Pane, is_alone: bool) -> None:
        panes = self.pipeline.panes
        # The panes of one split screen are all of a size.
        if is_alone or any(each[2:] != pane[2:] for each in self._panes):
            for slot in range(len(self._panes)):
                panes[slot * rows.PANE_ROWS + rows.RECTANGLE] = 0, 0, 0, 0
            self._panes.clear()
            for each in self.passes:
                each.forget_panes()
        left, _, bottom, _ = pane.dimensions
        panes[len(self._panes) * rows.PANE_ROWS + rows.RECTANGLE] = left, bottom, pane.width, pane.height
        self._panes.append(pane)

    def read_the_lens(self) -> None:
        """Tells the filters how the pane that was last aimed sees the world. The lens may be off centre."""
        camera, panes = self.pipeline.contents.camera, self.pipeline.panes
        first, lens, pose = int(self._pane[0][0]) * rows.PANE_ROWS, self.pipeline.lens, camera.get_mat()
        cell = lens.get_projection_mat().get_cell
        panes[first + rows.LENS] = cell(0, 0), cell(2, 1), cell(1, 0), cell(1, 1)
        for axis, more in enumerate((lens.near, lens.far, 0, 0)):
            panes[first + rows.AXES + axis] = LVecBase4f(pose.get_row3(axis), more)

    def _compile_and_check(self) -> None:
        """Every shader is compiled in the next frame, also those of things that are not yet in sight."""
        window = self._window
        if len(self._shaders) > self._compiled:
            fresh, self._asked_at = self._shaders[self._compiled :], window.frames_drawn
            self._compiled += len(fresh)
            self._unchecked += fresh
            for each in fresh:
                each.prepare(window.output.get_gsg().prepared_objects)
        elif window.frames_drawn > self._asked_at:
            if any(each.get_error_flag() for each in self._unchecked):
                window.step_down(self._quality, "a shader")
            elif not all(each.is_valid() for each in self.pipeline.buffers):
                window.step_down(self._quality, "a buffer")
            self._unchecked = []

    def destroy(self) -> None:
        clear_depth(self._window.output, True)
        self.pipeline.destroy()
