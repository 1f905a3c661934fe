"""Darkens where the sky's light cannot reach, and adds the light that the air scatters: shafts and beams."""

from panda3d.core import SamplerState

from game.view.render.pipeline import Pass, Pipeline


class Occlusion(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        rough = pipeline.filter("occlusion", 2, u_depth=pipeline.depth)
        wet = ["WET"] if "u_mirrored" in pipeline.inputs else []
        inputs = {"u_picture": pipeline.picture, "u_depth": pipeline.depth, "u_occlusion": rough.texture}
        pipeline.picture = pipeline.filter("shade", 1, *wet, **inputs).texture
        # The smaller copies are for bloom.
        pipeline.picture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
