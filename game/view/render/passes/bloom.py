"""The glow round what is bright, gathered in one step from the picture's smaller copies."""

from game.view.render.pipeline import Pass, Pipeline


class Bloom(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        pipeline.inputs["u_bloom"] = pipeline.filter("bloom", 4, u_picture=pipeline.picture).texture
