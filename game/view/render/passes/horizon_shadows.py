"""The shadows of hills and woods as far as the eye sees, in a coarse map."""

from panda3d.core import LMatrix4, LVector3

from game.view.render import rows
from game.view.render.pipeline import Pipeline
from game.view.render.shadows import write_matrix
from game.view.render.wide_map import WideMap

_WIDTH = 3600.0  # m


def _span(sun: LVector3) -> LVector3:
    return LVector3(_WIDTH, _WIDTH + 1000, _WIDTH * sun.z + 500)


class HorizonShadows(WideMap):
    def __init__(self, pipeline: Pipeline) -> None:
        sun = pipeline.contents.sun
        super().__init__(pipeline, "u_horizon_shadows", (2048, 1024), sun, _span(sun))

    def sun_moved(self) -> None:
        self.turn(self.pipeline.contents.sun, _span(self.pipeline.contents.sun))

    def publish(self, matrix: LMatrix4) -> None:
        write_matrix(self.pipeline.world, rows.HORIZON_SHADOWS, matrix)
