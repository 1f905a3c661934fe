"""Draws what moves on a road's pieces: trains, the signals of a crossing, and the chevrons of boost pads."""

import math

import numpy as np
from panda3d.core import LPoint3, LVector3, NodePath

from game.files.paths import MODELS
from game.physics.scalars import clamp, heading_of
from game.track.build.shapes import Geometry, grid, joined
from game.track.hazards import CARRIAGE_LENGTH, CARRIAGES, SIGNAL_LEAD, WARNING_TIME, Crossing
from game.track.model import Floats
from game.view.render.geometry import make_node, rows_of
from game.view.render.glsl import vectors
from game.view.rigs.models import load_model
from game.view.world.stage import Stage

_WAGONS = ("box_wagon", "tank_wagon")
_FLASHES = 1.4  # a second, of each lamp
_CHEVRONS = 2.2  # a second, along a boost pad
_ARM_DELAY, _ARM_TIME, _RAISED = 1.0, 1.8, 85.0  # s after the first flash, s, degrees
_ARM_HEIGHT = 1.0
_SEEN_WITHIN = 500.0  # m


def _model(name: str, parent: NodePath) -> NodePath:
    model = load_model(MODELS / "props" / f"{name}.glb")["hull"]
    model.reparent_to(parent)
    return model


class _Signal:
    """A post at one corner of a crossing, with an arm that reaches to the middle of the road."""

    def __init__(self, parent: NodePath, crossing: Crossing, approach: int, side: int) -> None:
        (east, north), reach = crossing.along, crossing.half_width + 0.9
        self._ahead = LVector3(north, -east, 0) * approach
        self._middle = LPoint3(*crossing.position) - LVector3(north, -east, crossing.slope) * (
            approach * SIGNAL_LEAD
        )
        self._across, self._reach = LVector3(east, north, 0) * side, reach
        post = _model("crossing_signal", parent)
        post.set_pos_hpr(self._middle + self._across * reach, (heading_of(*self._ahead.xy), 0, 0))
        self._lamps = [_model("crossing_lamp", post) for _ in range(2)]
        for lamp, x in zip(self._lamps, (-0.5, 0.5), strict=True):
            lamp.set_x(x)
        self._heading = heading_of(*self._across.xy) + 90
        self._hinge = parent.attach_new_node("arm")
        self._hinge.set_pos(post.get_pos() + self._ahead * 0.35 + LVector3(0, 0, _ARM_HEIGHT))
        _model("crossing_arm", self._hinge).set_sx(reach - 0.2)

    def show(self, lit: tuple[int, ...], lowered: float, vehicles: list[LPoint3]) -> None:
        for number, lamp in enumerate(self._lamps):
            lamp.node().set_overall_hidden(number not in lit)
        # An arm is not solid, so it swings up out of the way of whoever drives into it.
        for place in vehicles if lowered else ():
            if -1.5 < (place - self._middle).dot(self._across) < self._reach + 1:
                lowered = min(lowered, clamp(abs((place - self._middle).dot(self._ahead)) - 1.6, 0.45, 1.0))
        self._hinge.set_hpr(self._heading, 0, _RAISED * (1 - lowered))


class _CrossingView:
    def __init__(self, stage: Stage, crossing: Crossing) -> None:
        self._stage, self._crossing = stage, crossing
        self._root = stage.actors.attach_new_node("crossing")
        look = vectors(3)
        look[0], look[2] = (1, 1, 1, 1), (*stage.lamplight_at(LPoint3(*crossing.position)), 0)
        self._root.set_shader_input("u_look", look)
        self._signals = [_Signal(self._root, crossing, way, side) for way in (1, -1) for side in (1, -1)]
        names = ["locomotive", *(_WAGONS[at % 2] for at in range(CARRIAGES - 1))]
        self._carriages = [_model(name, self._root) for name in names]
        self._is_at_rest = False

    def show(self, time: float, vehicles: list[LPoint3]) -> None:
        crossing, centre = self._crossing, LPoint3(*self._crossing.position)
        is_near = not vehicles or any((each - centre).length() < _SEEN_WITHIN for each in vehicles)
        self._root.node().set_overall_hidden(not is_near)
        (period, _, lasts), until, train = crossing.timetable, crossing.until_train(time), crossing.nose(time)
        # It comes down during the warning, and goes up once the train has passed.
        lowered = max(WARNING_TIME - _ARM_DELAY - until, _ARM_TIME - (period - lasts - until)) / _ARM_TIME
        is_at_rest = lowered <= 0 and not train and not crossing.is_warning(time)
        if not is_near or (is_at_rest and self._is_at_rest):
            return
        self._is_at_rest = is_at_rest
        lamps = (int(2 * _FLASHES * time) % 2,) if self._stage.flashes else (0, 1)
        lit = lamps if crossing.is_warning(time) else ()
        for signal in self._signals:
            signal.show(lit, (1 - math.cos(math.pi * clamp(lowered, 0.0, 1.0))) / 2, vehicles)
        nose, way = train or (math.inf, 1)
        for index, carriage in enumerate(self._carriages):
            middle = nose - way * (index + 0.5) * CARRIAGE_LENGTH
            is_out = crossing.ends[0] - CARRIAGE_LENGTH / 2 < middle < crossing.ends[1] + CARRIAGE_LENGTH / 2
            carriage.node().set_overall_hidden(not is_out)
            if is_out:
                heading = heading_of(way * crossing.along[0], way * crossing.along[1])
                carriage.set_pos_hpr(
                    crossing.place(middle), (heading, 0, 0.7 * math.sin(7 * time + 2 * index))
                )


def _pad(points: Floats) -> Geometry:
    """Each vertex knows its metres across and along from the pad's middle, and those of the pad's edges."""
    mesh, (rows, columns, _) = grid(points, (1, 1, 1)), points.shape
    width, length = (
        np.linalg.norm(np.diff(line, axis=0), axis=1).sum() / 2 for line in (points[0], points[:, 2])
    )
    places = np.broadcast_arrays(
        np.linspace(-width, width, columns), np.linspace(-length, length, rows)[:, None], width, length
    )
    return rows_of(vertex=mesh.vertices, pattern=np.stack(places, axis=-1).reshape(-1, 4)), mesh.triangles


class RoadPieces:
    def __init__(self, stage: Stage) -> None:
        self._crossings = [_CrossingView(stage, crossing) for crossing in stage.track.crossings]
        self._stage, self._pace = stage, vectors(1)
        if stage.track.boost_pads:
            pads = stage.backdrop.attach_new_node(
                make_node(*joined([_pad(each) for each in stage.track.boost_pads]))
            )
            pads.set_shader(stage.shader("pad"))
            pads.set_shader_input("u_pace", self._pace)

    def show(self, time: float, vehicles: list[LPoint3]) -> None:
        """`time` is the run's."""
        self._pace[0] = _CHEVRONS * self._stage.flashes, 0, 0, 0
        for crossing in self._crossings:
            crossing.show(time, vehicles)
