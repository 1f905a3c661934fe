"""A cockpit's mirrors. On `high` they share a picture of what is behind; otherwise they show sky and road."""

from panda3d.core import BitMask32, Camera, NodePath, PerspectiveLens

from game.view.render.glsl import Compiler
from game.view.render.pipeline import Pipeline, attach_texture
from game.view.rigs.models import panel_rectangle
from game.view.world.stage import FAR

MIRROR_MASK = BitMask32.bit(2)
MIRRORS = {"cockpit_mirror": 0.5, "cockpit_mirror_left": 0.66, "cockpit_mirror_right": 0.34}
"""For each mirror, where its middle lies across the picture, from 0 to 1."""
_SIZE, _FIELD_OF_VIEW = (1024, 256), 100.0
_WIDEST_SHARE = 0.34


def fit_mirror(glass: NodePath, name: str, shader: Compiler) -> None:
    panel = panel_rectangle(glass)
    # The share of the picture's height that it shows for each share of its width.
    shape = panel[3] / panel[2] * _SIZE[0] / _SIZE[1]
    width = min(_WIDEST_SHARE, 1 / shape)
    glass.set_shader_inputs(u_panel=panel, u_window=(MIRRORS[name], 0.5, -width, width * shape))
    glass.set_shader(shader("panel", "mirror"))


class RearView:
    """Costs a second drawing of the world, so it runs only while someone sits in a cockpit."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._live = pipeline.shader("panel", "mirror", "LIVE")
        lens = PerspectiveLens()
        lens.set_film_size(*_SIZE)
        lens.set_fov(_FIELD_OF_VIEW)
        lens.set_near_far(0.5, FAR)
        camera = Camera("mirror", lens)
        camera.camera_mask = MIRROR_MASK
        self._camera = NodePath(camera)
        self._cockpit: NodePath | None = None
        self._buffer = pipeline.buffer("mirrors", _SIZE, -25, depth=24, floats=True)
        self._texture = attach_texture(self._buffer, "behind")
        self._buffer.set_clear_depth_active(True)
        self._buffer.make_display_region().camera = self._camera
        self._buffer.set_active(False)

    @property
    def is_on(self) -> bool:
        return self._cockpit is not None

    def show_in(self, cockpit: NodePath | None) -> None:
        """Shows the picture in this cockpit's mirrors, or with None stops drawing it."""
        if cockpit is self._cockpit:
            return
        self._cockpit = cockpit
        self._buffer.set_active(cockpit is not None)
        self._camera.detach_node()
        if cockpit is not None:
            self._camera.reparent_to(cockpit)
            self._camera.set_pos_hpr((0, 0, cockpit.find("cockpit_eye").get_z() + 0.1), (180, -2, 0))
            for glass in cockpit.find_all_matches("cockpit_mirror*"):
                glass.set_shader(self._live)
                glass.set_shader_input("u_behind", self._texture)
