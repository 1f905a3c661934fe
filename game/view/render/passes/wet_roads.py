"""Finds in the last frame what a wet or icy road mirrors: vehicles, walls and signs."""

from game.view.render.pipeline import Pass, Pipeline


class WetRoads(Pass):
    """On a dry track it makes nothing."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        if pipeline.contents.is_wet or any(mesh.finish == "ice" for mesh in pipeline.contents.track.meshes):
            found = pipeline.filter("wet", 2, u_picture=pipeline.picture, u_depth=pipeline.depth)
            pipeline.inputs["u_mirrored"] = found.texture
