"""A buffer that keeps its picture, and draws a part of it only when that is asked for."""

import weakref
from functools import partial

from panda3d.core import (
    CallbackNode,
    Camera,
    DisplayRegion,
    GeomDrawCallbackData,
    GraphicsOutput,
    NodePath,
    PythonCallbackObject,
)


class OnDemand:
    def __init__(self, buffer: GraphicsOutput) -> None:
        self.buffer, self.is_waiting = buffer, False
        buffer.active = False
        # Not a region's own draw callback: after one, Panda3D switches a vertex attribute off and forgets
        # that it did, so what is drawn next lacks it. A node's callback can tell it not to.
        node = CallbackNode("report")
        # Python's collector cannot see a circle that runs through Panda3D.
        node.set_draw_callback(PythonCallbackObject(partial(OnDemand._rest, weakref.proxy(self))))
        self._report = buffer.make_display_region()
        self._report.sort = 1
        self._report.camera = camera = NodePath(Camera("report"))
        camera.attach_new_node(node).set_bin("unsorted", 0)

    def draw(self, region: DisplayRegion) -> None:
        """In the next frame that is drawn. Panda3D skips frames during a resize, so it reports back."""
        if not self.is_waiting:
            for each in self.buffer.display_regions:
                each.active = each == self._report
        self.buffer.active = region.active = self.is_waiting = True

    def _rest(self, drawing: GeomDrawCallbackData) -> None:
        drawing.set_lost_state(False)
        self.buffer.active = self.is_waiting = False
