"""Keeps each frame's light and depth, for the next frame's scene to read.

Water finds its reflections there, and smoke the surfaces that would cut it off. Both look a place up with
the last frame's own camera, so only what has moved since is out of date, and the scene is drawn just once.
"""

from game.view.render import rows
from game.view.render.glsl import vectors
from game.view.render.pipeline import Pass, Pipeline, View

_CAMERA_ROWS = rows.EYE + 1


class LastFrame(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._copy = pipeline.filter("last_frame", u_picture=pipeline.picture, u_depth=pipeline.depth)
        self._cameras, self._noted_at = vectors(rows.MOST_PANES * _CAMERA_ROWS), pipeline.window.frames_drawn
        pipeline.inputs |= {"u_last_frame": self._copy.texture, "u_last_panes": self._cameras}

    def aim(self, view: View) -> None:
        # The first pane to be aimed after a frame finds every pane's camera as that frame had it.
        if self._noted_at != self.pipeline.window.frames_drawn:
            self._note_the_cameras()

    def _note_the_cameras(self) -> None:
        self._noted_at, panes = self.pipeline.window.frames_drawn, self.pipeline.panes.get_data()
        starts = range(0, len(panes), 16 * rows.PANE_ROWS)
        self._cameras.set_data(b"".join([panes[start : start + 16 * _CAMERA_ROWS] for start in starts]))

    def hold(self, is_held: bool) -> None:
        self._copy.buffer.active = not is_held
        if is_held:
            self._note_the_cameras()
