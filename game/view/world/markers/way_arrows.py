"""Arrows that lie on the road ahead, to show a player the way."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from panda3d.core import LPoint3, LVector3, NodePath

from game.race.readouts import Point
from game.view.probe import Probe
from game.view.render.geometry import make_node, make_translucent, rows_of, to_bytes
from game.view.world.stage import Stage

_MOST = 14
_OUTLINE = np.array([(-1.7, -0.4), (-1.7, -1.7), (0, 1.7), (0, 0.2), (1.7, -0.4), (1.7, -1.7)])
"""Metres to the right and ahead."""
_TRIANGLES = np.array([(0, 1, 3), (0, 3, 2), (2, 3, 4), (4, 3, 5)])
_COLOUR = 1.0, 0.82, 0.27
_UP, _LIFT = LVector3(0, 0, 1.5), LVector3(0, 0, 0.14)


class WayArrows:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._node: NodePath = NodePath()
        self._shown: object = None
        self._laid: dict[Point, np.ndarray] = {}
        """Kept, because laying one on the road takes rays."""

    def show(self, stage: Stage, way: Sequence[Point]) -> None:
        """One at each point, toward the next. The furthest fade in."""
        way = way[: _MOST + 1]
        if (stage, way) != self._shown:
            self.remove()
            self._shown, laid = (stage, way), self._laid
            self._laid = {at: laid[at] if at in laid else self._lay(at, then) for at, then in pairwise(way)}
            if self._laid:
                self._add_node(stage)
        if self._node:
            self._node.show()

    def _add_node(self, stage: Stage) -> None:
        count, corners = len(self._laid), len(_OUTLINE)
        opacities = np.minimum((_MOST - np.arange(count)) / 4, 0.85).repeat(corners)
        colours = to_bytes(np.column_stack([np.tile(_COLOUR, (len(opacities), 1)), opacities]))
        rows = rows_of(vertex=np.vstack(list(self._laid.values())), color=colours)
        triangles = _TRIANGLES + corners * np.arange(count)[:, None, None]
        self._node = stage.backdrop.attach_new_node(make_node(rows, triangles.reshape(-1, 3)))
        self._node.set_shader(stage.shader("plain"))
        make_translucent(self._node, 0, "transparent")

    def _lay(self, at: Point, then: Point) -> np.ndarray:
        ahead = (LPoint3(*then) - LPoint3(*at)).normalized()
        corners = [
            LPoint3(*at) + ahead.cross(LVector3.up()) * right + ahead * on for right, on in _OUTLINE.tolist()
        ]
        hits = ((each, self._probe(each + _UP, each - _UP)) for each in corners)
        return np.array([tuple((hit.point if hit else each) + _LIFT) for each, hit in hits])

    def hide(self) -> None:
        """While another player's pane is drawn."""
        if self._node:
            self._node.hide()

    def remove(self) -> None:
        self._node.remove_node()
        self._shown = None
