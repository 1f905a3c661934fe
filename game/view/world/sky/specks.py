"""What falls or drifts past the camera: rain, snow, leaves, petals, embers and dust."""

import numpy as np
from panda3d.core import LPoint3, NodePath

from game.track.model import Track
from game.track.themes import Specks
from game.view.render.geometry import make_node, make_translucent, rows_of, to_bytes
from game.view.render.glsl import Compiler, vectors
from game.view.render.passes.surroundings import SURROUNDINGS_MASK


class FallingSpecks:
    """The shader moves every speck, and wraps it round in a box that goes with the camera."""

    def __init__(self, parent: NodePath, track: Track, fall: Specks, shader: Compiler) -> None:
        random = np.random.default_rng(1)
        tints = np.insert(random.choice(fall.tints, fall.count), 3, fall.opacity, axis=1)
        rows = rows_of(vertex=random.random((fall.count, 3)), color=to_bytes(tints)).repeat(3)
        node = parent.attach_new_node(make_node(rows, np.arange(len(rows)), everywhere=True))
        node.set_shader(shader("air", None, fall.shape.upper()))
        node.set_shader_input("u_fall", fall.velocity)
        self._form = vectors(1)
        self._form[0] = fall.size, fall.streak, 1, 0
        node.set_shader_input("u_form", self._form)
        make_translucent(node, 0)
        node.hide(SURROUNDINGS_MASK)
        self._node, self._shelter = node, track.shelter

    def thin_to(self, share: float) -> None:
        self._form[0] = self._form[0][0], self._form[0][1], share, 0

    def follow(self, eye: LPoint3) -> None:
        """Nothing falls under a roof."""
        if not self._form[0][2] or self._shelter.covers(*eye):
            self._node.hide()
        else:
            self._node.show()
