"""What falls or drifts past the camera: rain, snow, leaves, petals and dust."""

from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3, NodePath, TransparencyAttrib

from game.track.model import Track
from game.track.themes import Colour, colours
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import shader

_TUNNEL_CELL = 8.0


class SpeckStyle(NamedTuple):
    specks: int
    tints: tuple[Colour, ...]
    opacity: float
    velocity: tuple[float, float, float]
    size: float
    """Half its width, in metres."""
    streak: float = 0.0
    """Seconds of its flight that it is drawn out over. With none, it tumbles."""
    rounded: bool = False


_WEATHERS = {
    "rain": SpeckStyle(1300, colours("e8f0ff"), 0.42, (2.4, 1.8, -13), 0.013, 0.04),
    "snow": SpeckStyle(1500, colours("ffffff"), 0.9, (1.4, 1.0, -1.6), 0.035, rounded=True),
}
_PLACES = {
    "pass": SpeckStyle(110, colours("e2572b f0922e f2c043 c23a2c"), 1, (1.6, 1.2, -0.8), 0.075),
    "playground": SpeckStyle(90, colours("f9d0d6 f6b3c4"), 1, (1.3, 1.0, -0.5), 0.05),
    "glacier": SpeckStyle(160, colours("ffffff"), 0.7, (3.2, 2.4, -0.3), 0.02, rounded=True),
    "canyon": SpeckStyle(90, colours("f0d0a0"), 0.6, (4.0, 3.0, -0.1), 0.02, rounded=True),
}


class FallingSpecks:
    """The shader moves every speck, and wraps it round in a box that goes with the camera."""

    def __init__(self, parent: NodePath, track: Track) -> None:
        self._node: NodePath | None = None
        self._tunnel_heights = {
            (int(x // _TUNNEL_CELL) + east, int(y // _TUNNEL_CELL) + north): z
            for x, y, z in track.tunnels.tolist()
            for east in (-1, 0, 1)
            for north in (-1, 0, 1)
        }
        if fall := _WEATHERS.get(track.weather) or _PLACES.get(track.theme):
            random = np.random.default_rng(1)
            tints = np.insert(random.choice(fall.tints, fall.specks), 3, fall.opacity, axis=1)
            rows = rows_of(vertex=random.random((fall.specks, 3)), color=to_bytes(tints)).repeat(3)
            node = parent.attach_new_node(make_node(rows, np.arange(len(rows)), everywhere=True))
            node.set_shader(shader("air"))
            node.set_shader_inputs(
                u_fall=(*fall.velocity, float(fall.rounded)), u_form=(fall.size, fall.streak)
            )
            node.set_transparency(TransparencyAttrib.M_alpha)
            node.set_two_sided(True)
            node.set_depth_write(False)
            node.set_bin("fixed", 0)
            self._node = node

    def follow(self, eye: LPoint3) -> None:
        """Nothing falls in a tunnel."""
        if self._node and self._tunnel_heights:
            road = self._tunnel_heights.get((int(eye.x // _TUNNEL_CELL), int(eye.y // _TUNNEL_CELL)))
            if road is not None and eye.z < road + 6.5:
                self._node.hide()
            else:
                self._node.show()
