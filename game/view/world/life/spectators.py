"""Draws the people. Their shader makes them turn, cheer and hop as vehicles pass, so Python does nothing."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import BoundingSphere, LODNode, NodePath

from game.track.build.shapes import Geometry, turned
from game.track.model import Person, Track
from game.track.people import repertoire
from game.view.render import draw_order
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import shader
from game.view.render.shadows import make_caster
from game.view.world.finishes import Finishes
from game.view.world.life.figures import parts_of
from game.view.world.painter import Painter
from game.view.world.squares import groups, middle_of

WATCHED_VEHICLES = 8
"""How many vehicles the spectators notice."""
_SQUARE = 24.0
_CLOSE, _FURTHEST, _STAND_REACH = 32.0, 115.0, 150.0
"""Metres at low quality within which people have faces, are drawn at all, and are drawn in a stand."""
_ROAM = 6.0  # metres that a person may reach or hop
_SHELTERING = ("clap", "watch", "point")
"""The poses that put up an umbrella in the rain."""


def add_spectators(
    parent: NodePath, casters: NodePath, track: Track, painter: Painter, finishes: Finishes, merged: int
) -> None:
    """Their shadows are baked from how they stand at rest."""
    root = parent.attach_new_node("spectators")
    root.set_shader(shader("people", finishes.scenery, *finishes.defines))
    root.set_bin(draw_order.NEAR, 0)
    for in_stand in (False, True):
        people = [person for person in track.people if person.in_stand == in_stand]
        if track.weather == "rain" and not in_stand:
            people = [each._replace(pose="umbrella") if each.pose in _SHELTERING else each for each in people]
        places = np.array([person.position for person in people]).reshape(-1, 3)
        levels = (
            [(False, _STAND_REACH, 0.0)] if in_stand else [(True, _CLOSE, 0.0), (False, _FURTHEST, _CLOSE)]
        )
        for _, members in groups(places, _SQUARE * merged * (3 if in_stand else 1)):
            centre, switch = middle_of(places[members]), LODNode("people")
            bounds = BoundingSphere(
                centre, float(np.linalg.norm(np.ptp(places[members], axis=0))) / 2 + _ROAM
            )
            for is_close, reach, start in levels:
                rows, triangles = crowd_geometry([people[at] for at in members], is_close)
                painter.add_lamplight(rows)
                node = make_node(rows, triangles)
                node.modify_geom(0).set_bounds(bounds)
                node.set_bounds(bounds)
                switch.add_child(node)
                switch.add_switch(reach, start)
                if not is_close:
                    casters.attach_new_node(make_caster(np.ascontiguousarray(rows["vertex"]), triangles))
            switch.set_center(centre)
            root.attach_new_node(switch)


def crowd_geometry(people: Sequence[Person], is_close: bool) -> Geometry:
    """With the columns that people.vert reads."""
    owned = [(owner, part) for owner, person in enumerate(people) for part in parts_of(person, is_close)]
    postures, normals, shades, worn, triangles = (
        np.concatenate(column) for column in zip(*(part for _, part in owned), strict=True)
    )
    counts = np.array([len(part.worn) for _, part in owned])
    owners = np.repeat([owner for owner, _ in owned], counts)
    starts = np.repeat(np.cumsum(counts) - counts, [len(part.triangles) for _, part in owned])
    feet = np.array([each.position for each in people])
    headings = np.array([each.heading for each in people])[owners]
    sizes = np.array([(each.girth, each.girth, each.height) for each in people])
    rest, start, end = (turned(postures[:, at] * sizes[owners], headings) for at in range(3))
    colours = shades * np.array([(*each.colouring, (1, 1, 1)) for each in people])[owners, worn]
    poses = [repertoire().poses[each.pose] for each in people]
    hops = np.array([-1.0 if pose.seat else pose.hop for pose in poses])
    rows = rows_of(
        vertex=rest + feet[owners],
        normal=turned(normals, headings),
        color=to_bytes(np.insert(colours, 3, 0, axis=1)),
        lamplight=np.zeros((len(owners), 4), np.uint8),
        anchor=np.column_stack([feet, feet @ (3.7, 7.1, 1.3) % 1])[owners],
        thrilled=np.column_stack([start - rest, np.radians(headings)]),
        swing=np.column_stack([end - start, hops[owners]]),
    )
    return rows, triangles + starts[:, None]
