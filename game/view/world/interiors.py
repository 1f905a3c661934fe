"""Leaves out the middle of a building's floor while the slabs hide it from the camera."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from panda3d.core import LPoint3, NodePath

from game.track.build import kit
from game.track.build.shapes import distance_to
from game.track.model import Copies, Flags, Floats, Interior, Mesh
from game.view.world.chunks import Chunks
from game.view.world.finishes import Finishes
from game.view.world.ground import Ground
from game.view.world.painter import Painter

_RIM = 15.0
"""Metres from a building's walls within which everything is always drawn."""


def _is_within(interior: Interior, places: Floats, heights: Floats | float = 0.0) -> Flags:
    """Whether each place is, and all that stands on it up to its height."""
    within = (places[:, 2] > interior.floor - 0.2) & (places[:, 2] + heights < interior.ceiling + 0.2)
    within[within] = distance_to(interior.area, places[within]) < -_RIM
    return np.asarray(within)


def is_in_sight(interior: Interior, eye: LPoint3) -> bool:
    """From above or below its openings, a line of sight meets a slab before it is past the rim."""
    beyond = max(interior.seen_from[0] - eye.z, eye.z - interior.seen_from[1])
    if beyond <= 0:
        return True
    away = float(distance_to(interior.area, np.array([eye]))[0])
    return away * (interior.ceiling - interior.floor) > _RIM * beyond


class Interiors:
    """Takes what lies in the interiors. `meshes` and `scenery` are what it leaves."""

    def __init__(
        self,
        interiors: Sequence[Interior],
        meshes: Sequence[Mesh],
        scenery: Sequence[Copies],
        painter: Painter,
        finishes: Finishes,
        casters: NodePath,
    ) -> None:
        self.root, self.meshes, self.scenery = NodePath("interiors"), list(meshes), list(scenery)
        self._floors: list[tuple[Interior, NodePath, Ground, Chunks]] = []
        for interior in interiors:
            path = self.root.attach_new_node("floor")
            ground = Ground(self._take_meshes(interior), painter, finishes, casters, 1)
            chunks = Chunks(self._take_scenery(interior), painter, finishes, casters)
            ground.root.reparent_to(path)
            chunks.root.reparent_to(path)
            self._floors.append((interior, path, ground, chunks))

    def _take_meshes(self, interior: Interior) -> tuple[Mesh, ...]:
        taken = []
        for index, mesh in enumerate(self.meshes):
            within = _is_within(interior, mesh.vertices.astype(float))[mesh.triangles].all(axis=1)
            if within.any():
                taken.append(replace(mesh, triangles=mesh.triangles[within]))
                self.meshes[index] = replace(mesh, triangles=mesh.triangles[~within])
        self.meshes = [mesh for mesh in self.meshes if len(mesh.triangles)]
        return tuple(taken)

    def _take_scenery(self, interior: Interior) -> list[Copies]:
        taken = []
        for index, copies in enumerate(self.scenery):
            # Those that give way are known by their place in the whole list.
            if copies.first_number is not None or copies.grades is not None:
                continue
            shape = kit.near(copies.prop)
            within = _is_within(interior, copies.positions, shape.vertices[:, 2].max() * copies.scales[:, 2])
            if within.any():
                taken.append(copies.only(within))
                self.scenery[index] = copies.only(~within)
        self.scenery = [copies for copies in self.scenery if len(copies.positions)]
        return taken

    def follow(self, eye: LPoint3, scale: float, detail: float) -> None:
        """As `Ground.keep_detail` and `Chunks.follow` take them."""
        for interior, path, ground, chunks in self._floors:
            ground.keep_detail(scale)
            chunks.follow(eye, detail)
            if is_in_sight(interior, eye):
                path.show()
            else:
                path.hide()

    def clear(self) -> None:
        for _, _, ground, chunks in self._floors:
            ground.clear()
            chunks.clear()
        self._floors = []
