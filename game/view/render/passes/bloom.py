"""The glow round what is bright, gathered in one step from the picture's smaller copies."""

from game.view.render.pipeline import Pass, Pipeline


class Bloom(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._filter = pipeline.filter("bloom", 4, u_picture=pipeline.picture)
        pipeline.inputs["u_bloom"] = self._filter.texture

    def hold(self, is_held: bool) -> None:
        self._filter.buffer.active = not is_held
