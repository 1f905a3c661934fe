"""Lamps and neon mirrored in a wet road, as streaks that lie on it and run toward the eye."""

import numpy as np
from panda3d.core import ColorBlendAttrib, NodePath, Shader

from game.track.layout.nearest import DiscTree
from game.track.model import Track
from game.view.render import draw_order
from game.view.render.geometry import make_node, quad_triangles, rows_of, to_bytes


def add_reflections(parent: NodePath, track: Track, program: Shader) -> NodePath | None:
    if not (len(track.lamps) and track.routes):
        return None
    road = track.routes["main"]
    nearest = DiscTree(road.points, road.half_widths).nearest(track.lamps)
    feet = road.points[nearest]
    run = np.gradient(road.points, axis=0)[nearest]
    slopes = run[:, :2] * (run[:, 2] / (run[:, :2] ** 2).sum(axis=1))[:, None]
    ground = feet[:, 2] + (slopes * (track.lamps[:, :2] - feet[:, :2])).sum(axis=1)
    rows = rows_of(
        vertex=track.lamps[:, :3],
        color=to_bytes(np.insert(track.lamps[:, 3:], 3, 1, axis=1)),
        street=np.column_stack([slopes, ground]),
    )
    rows = rows[(track.lamps[:, 2] > ground + 1) & (np.hypot(*(track.lamps[:, :2] - feet[:, :2]).T) < 45)]
    streaks = parent.attach_new_node(make_node(rows.repeat(4), quad_triangles(len(rows)), everywhere=True))
    streaks.set_shader(program)
    streaks.set_attrib(
        ColorBlendAttrib.make(ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one)
    )
    streaks.set_two_sided(True)
    streaks.set_depth_write(False)
    streaks.set_bin(draw_order.SKY, 0)
    return streaks
