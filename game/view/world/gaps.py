"""Takes single copies out of the scenery's merged meshes, and puts them back."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from panda3d.core import GeomVertexData, PandaNode

from game.track.model import Copies, Indices
from game.view.render.geometry import vertex_data

Share = tuple[Copies, Indices, int]
"""Some of a prop's copies, and how many of a mesh's vertices they have between them."""


class _MergedMesh:
    def __init__(self, data: GeomVertexData, spans: dict[int, tuple[int, int]]) -> None:
        self._data, self.spans = data, spans
        """By thing, its first vertex and how many it has."""
        self._taken: dict[int, bytes] = {}

    def show(self, thing: int, is_shown: bool) -> None:
        """A thing that is left out has all its vertices in one place."""
        # Written through the data and not its Geom, which would go over every vertex for new bounds.
        handle = self._data.modify_array_handle(0)
        stride = handle.get_array_format().get_stride()
        start, size = (each * stride for each in self.spans[thing])
        if is_shown:
            content = self._taken.pop(thing)
        else:
            self._taken[thing] = bytes(handle.get_subdata(start, size))
            content = self._taken[thing][:stride] * (size // stride)
        handle.copy_subdata_from(start, size, content)


class Gaps:
    def __init__(self) -> None:
        self.left_out: set[int] = set()
        """By their places in the track's `Breakables`."""
        self._meshes: dict[PandaNode, list[_MergedMesh]] = defaultdict(list)

    def vertex_data(self, node: PandaNode, rows: np.ndarray, shares: Sequence[Share]) -> GeomVertexData:
        """For a mesh of the node. `shares` are in the order of the rows. Call `forget` when it is freed."""
        data, spans, start = vertex_data(rows), dict[int, tuple[int, int]](), 0
        for copies, members, count in shares:
            if copies.first_number is not None:
                each = count // len(members)
                things = (members + copies.first_number).tolist()
                spans |= {thing: (start + at * each, each) for at, thing in enumerate(things)}
            start += count
        if spans:
            self._meshes[node].append(mesh := _MergedMesh(data, spans))
            for thing in self.left_out & spans.keys():
                mesh.show(thing, False)
        return data

    def forget(self, node: PandaNode) -> None:
        self._meshes.pop(node, None)

    def clear(self) -> None:
        self._meshes.clear()

    def leave_out(self, things: set[int]) -> set[int]:
        """Exactly these. Returns those that have gone or come back."""
        changed, self.left_out = things ^ self.left_out, things
        for meshes in self._meshes.values() if changed else ():
            for mesh in meshes:
                for thing in changed & mesh.spans.keys():
                    mesh.show(thing, thing not in things)
        return changed
