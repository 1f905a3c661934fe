"""A buffer that keeps its picture, and draws a part of it only when that is asked for."""

from panda3d.core import CallbackData, DisplayRegion, GraphicsOutput, PythonCallbackObject


class OnDemand:
    def __init__(self, buffer: GraphicsOutput) -> None:
        self.buffer, self._is_waiting = buffer, False
        buffer.active = False

    def draw(self, region: DisplayRegion) -> None:
        """In the next frame that is drawn. Panda3D skips frames during a resize, so it reports back."""
        if not self._is_waiting:
            for each in self.buffer.display_regions:
                each.active = False
        self.buffer.active = region.active = self._is_waiting = True
        region.set_draw_callback(PythonCallbackObject(self._draw_and_rest))

    def _draw_and_rest(self, drawing: CallbackData) -> None:
        drawing.upcall()
        self.buffer.active = self._is_waiting = False
