"""The still scenery from straight above. It tells where crowns, roofs and walls hide the sky."""

from panda3d.core import LMatrix4, LVector3

from game.view.render import rows
from game.view.render.pipeline import Pipeline
from game.view.render.shadows import write_matrix
from game.view.render.wide_map import WideMap, area_of_routes


class SkyCover(WideMap):
    def __init__(self, pipeline: Pipeline) -> None:
        width = 2 * area_of_routes(pipeline.contents.track)[1] + 150
        # A camera cannot be turned to look exactly down.
        above = LVector3(0, -1e-3, 1)
        super().__init__(pipeline, "u_sky_cover", (2048, 2048), above, LVector3(width, 1200, width))
        for camera in self.cameras:
            camera.see_front_faces()

    def publish(self, matrix: LMatrix4) -> None:
        write_matrix(self.pipeline.world, rows.SKY_COVER, matrix)
