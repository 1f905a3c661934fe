"""Turns linear light into the screen's colours, with the place's grade, and stretches it to the window."""

from game.view.render.pipeline import Pass, Pipeline, View


class Tone(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        grade, self._picture = pipeline.contents.theme.grade, pipeline.picture
        self._quad = pipeline.cover(
            pipeline.region,
            "tone",
            "WHOLE",
            u_picture=self._picture,
            u_grade=(grade.exposure, grade.contrast, grade.saturation, grade.bloom),
            u_shade_tint=grade.shade,
            u_light_tint=grade.light,
        )

    def aim(self, view: View) -> None:
        """A pass that is not always on changes the pipeline's picture when it is switched."""
        if self.pipeline.picture is not self._picture:
            self._picture = self.pipeline.picture
            self._quad.set_shader_input("u_picture", self._picture)
