"""The still scenery's shadows over the whole track."""

from panda3d.core import LMatrix4, LVector3

from game.view.render.pipeline import Pipeline
from game.view.render.wide_map import WideMap, area_of_routes


class FarShadows(WideMap):
    def __init__(self, pipeline: Pipeline) -> None:
        sun, width = pipeline.contents.sun, 2 * area_of_routes(pipeline.contents.track)[1]
        # `high` has a finer map for what is close by.
        texels = 4096, 4096 if pipeline.level == 1 else 2048
        super().__init__(
            pipeline, "u_far_shadows", texels, sun, LVector3(width, width + 1600, width * sun.z + 150)
        )

    def publish(self, matrix: LMatrix4) -> None:
        self.pipeline.shadow_matrices[0] = matrix
