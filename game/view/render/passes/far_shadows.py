"""The still scenery's shadows over the whole track."""

from panda3d.core import LMatrix4, LVector3

from game.view.render.pipeline import Contents, Pipeline
from game.view.render.wide_map import WideMap, area_of_routes


def _span(contents: Contents) -> LVector3:
    width = 2 * area_of_routes(contents.track)[1]
    return LVector3(width, width + 1600, width * contents.sun.z + 150)


class FarShadows(WideMap):
    def __init__(self, pipeline: Pipeline) -> None:
        # `high` has a finer map for what is close by.
        texels = 4096, 4096 if pipeline.level == 1 else 2048
        if pipeline.contents.track.coasts and not pipeline.level:
            # Without a graphics card its two maps come out of the memory that an island needs.
            texels = 3072, 1536
        super().__init__(pipeline, "u_far_shadows", texels, pipeline.contents.sun, _span(pipeline.contents))

    def sun_moved(self) -> None:
        self.turn(self.pipeline.contents.sun, _span(self.pipeline.contents))

    def publish(self, matrix: LMatrix4) -> None:
        self.pipeline.shadow_matrices[0] = matrix
