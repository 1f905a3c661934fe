"""Collects the meshes, solids, scenery and lamps of a track while it is being built."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.config.tracks.surfaces import SurfaceName
from game.track.build.shapes import joined, solid
from game.track.hazards import Crossing, Vent
from game.track.lava import Lava, Plume
from game.track.layout.ribbon import Ribbon
from game.track.model import (
    Copies,
    Flags,
    Floats,
    Indices,
    Interior,
    Mesh,
    Motion,
    Paddies,
    Person,
    Prop,
    Solid,
    Track,
    Water,
)


class BarrierLine(NamedTuple):
    """The barriers along one side of a road, with an entry for each of its samples."""

    road: Ribbon
    side: int
    offsets: Floats
    """Of its face, from the middle of the road."""
    stands: Flags
    is_wall: Flags

    def stands_at(self, samples: Indices) -> Flags:
        return self.stands.take(samples, mode="wrap" if self.road.closed else "clip")


class TrackBuilder:
    def __init__(self) -> None:
        self.meshes: list[Mesh] = []
        self.copies: list[Copies] = []
        self.people: list[Person] = []
        self.barriers: list[BarrierLine] = []
        self.lamps: list[Floats] = []
        self.interiors: list[Interior] = []
        self._by_day: list[bool] = []
        self._sheltered: list[Floats] = []
        self.props: list[Prop] = []
        self.crossings: list[Crossing] = []
        self.vents: list[Vent] = []
        self.boost_pads: list[Floats] = []
        self.snags: list[Mesh] = []
        self.waves: list[Mesh] = []
        self.waters: list[Water] = []
        self.paddies: Paddies | None = None
        self.lava: Lava | None = None
        self.plumes: list[Plume] = []
        self._solids: dict[SurfaceName, list[Mesh | Solid]] = defaultdict(list)

    def draw(self, mesh: Mesh, surface: SurfaceName | None = None) -> None:
        """Adds a mesh to draw. Given a surface, vehicles also collide with it."""
        if len(mesh.triangles):
            self.meshes.append(mesh)
            if surface:
                self.collide(mesh, surface)

    def collide(self, mesh: Mesh | Solid, surface: SurfaceName) -> None:
        if len(mesh.triangles):
            self._solids[surface].append(mesh)

    def place(
        self,
        prop: str,
        positions: ArrayLike,
        headings: ArrayLike = 0.0,
        scales: ArrayLike = 1.0,
        tints: ArrayLike = (1, 1, 1),
        high_only: bool = False,
        after_dark: bool = False,
        motion: Motion | None = None,
        grades: Floats | None = None,
    ) -> None:
        places = np.asarray(positions, float).reshape(-1, 3)
        if len(places):
            turns = np.broadcast_to(np.asarray(headings, float), len(places))
            sizes = np.broadcast_to(np.asarray(scales, float), places.shape)
            colours = np.broadcast_to(np.asarray(tints, float), places.shape)
            self.copies.append(
                Copies(prop, places, turns, sizes, colours, high_only, after_dark, motion, grades)
            )

    def light(self, positions: Floats, colours: ArrayLike, by_day: bool = False) -> None:
        self.lamps.append(np.column_stack([positions, np.broadcast_to(colours, positions.shape)]))
        self._by_day += [by_day] * len(positions)

    def shelter(self, places: Floats) -> None:
        """Marks places on the ground that have a roof over them. They should be at most 8 m apart."""
        self._sheltered.append(places)

    def added_to(self, track: Track) -> Track:
        water = None
        if self.waters:
            vertices, triangles = joined([(each.vertices, each.triangles) for each in self.waters])
            murky = np.concatenate([np.broadcast_to(each.murky, len(each.depths)) for each in self.waters])
            water = Water(vertices, triangles, np.concatenate([each.depths for each in self.waters]), murky)
        return replace(
            track,
            solids=tuple(solid(meshes, surface) for surface, meshes in self._solids.items()),
            meshes=tuple(self.meshes),
            scenery=tuple(self.copies),
            people=tuple(self.people),
            lamps=np.vstack([track.lamps, *self.lamps]),
            interiors=tuple(self.interiors),
            lamps_by_day=np.array(self._by_day, bool),
            sheltered=np.vstack([track.sheltered, *self._sheltered]),
            props=tuple(self.props),
            crossings=tuple(self.crossings),
            vents=tuple(self.vents),
            boost_pads=tuple(self.boost_pads),
            snags=solid(self.snags, "tarmac") if self.snags else None,
            waves=solid(self.waves, "water") if self.waves else None,
            water=water,
            paddies=self.paddies,
            lava=self.lava,
            plumes=tuple(self.plumes),
        )
