"""Draws a `Frame`, whether it comes from a live run or from a replay."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, repeat
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3, NodePath

from game.config.blueprint import Blueprint
from game.config.looks.colours import SMOKES, colour_code
from game.config.looks.look import Look
from game.files.paths import MODELS
from game.physics.reading import Event, Reading
from game.physics.scalars import clamp
from game.race.clock import TICK
from game.race.dirt import CLEAN
from game.race.frame import Frame
from game.view.cameras.chase import Shot
from game.view.effects.emitter import Effects
from game.view.probe import MaskedProbe
from game.view.render.glsl import vectors
from game.view.render.optics import Exposure, Optics
from game.view.render.panes import WHOLE, Pane
from game.view.render.pipeline import RefusedError
from game.view.render.window import Window
from game.view.rigs.car_rig import CarRig
from game.view.rigs.figure.boardings import Boardings
from game.view.rigs.figure.figure_rig import FigureRig
from game.view.rigs.mirrors import RearView
from game.view.rigs.models import Fitting, load_model
from game.view.rigs.mover_rigs import HoverRig, WalkerRig
from game.view.rigs.rig import Rig
from game.view.rigs.wheels import wheels_at_rest
from game.view.road_pieces import RoadPieces
from game.view.world.stage import Stage
from game.view.wreckage.wrecks import Wreckage

_RIGS: dict[str, type[Rig]] = {"car": CarRig, "hover": HoverRig, "walker": WalkerRig, "person": FigureRig}
"""By kind of vehicle, the class that draws it."""
_PROP_MODELS = {"seesaw": "deck", "platform": "deck"}
_CAR_DETAIL_WITHIN, _DETAIL_WITHIN, _DRAW_DISTANCE = 28.0, 45.0, 300.0  # m
_CLOSE_WITHIN = {"low": 0.0, "medium": 7.0, "high": 16.0}  # m
_FEW_BODIES = 3
"""Among so few, `low` has the time to show the followed one at its closest level of detail."""
_WIDEST_VIEW = 115.0
_DIALS_IN_VIEW = 56.0
"""Degrees from top to bottom. A narrower lens cuts a cockpit's lowest instruments off."""
_FADE_DEPTH = 3.0
_RIVALS_SHARE = 0.25  # of a followed vehicle's particles
_GHOST_FADE = 3.0, 9.0  # m from the camera at which it starts to show, and over which


class Viewpoint(NamedTuple):
    """One player's camera."""

    shot: Shot
    focus: int
    seat: int | None
    pane: Pane = WHOLE


class _Visibility(NamedTuple):
    """How one camera sees one body."""

    opacity: float
    """0 if it is not drawn."""
    distance: float
    """Less through a long lens, and infinite if it is not drawn."""


class GhostRig(NamedTuple):
    """What is needed to draw a ghost in one frame."""

    name: str
    vehicle: Blueprint
    reading: Reading
    colour: tuple[float, float, float]
    """Of its edges, and of its name."""
    look: Look | None = None
    """With none, it is painted in that colour."""


@cache
def _ghost_look(colour: tuple[float, float, float]) -> Look:
    return Look(colour=colour_code(colour))


def _opacity(distance: float, radius: float, to_player: float) -> float:
    """A body fades as it comes near the camera, unless it is as far away as the player's."""
    solid_from = min(radius + 0.4 + _FADE_DEPTH, max(to_player - 0.8, radius + 1.0))
    # Squared, since the nearer it is, the more of the picture it veils.
    return clamp((distance - radius - 0.4) / (solid_from - radius - 0.4), 0.0, 1.0) ** 2


def _is_at_a_seat(eye: LPoint3, rig: Rig, reading: Reading) -> bool:
    within = reading.rotation.conjugate().xform(eye - reading.position)
    return any((within - LVector3(*seat.position)).length() < 0.45 for seat in rig.blueprint.spec.seats)


class Scene:
    def __init__(self, window: Window, stage: Stage, probe: MaskedProbe) -> None:
        self._window, self.stage, self._probe = window, stage, probe
        self._effects, self._wreckage = Effects(stage), Wreckage(stage, probe)
        self._road_pieces = RoadPieces(stage)
        self._rigs: list[Rig] = []
        self._ghosts: dict[tuple[str, str], Rig] = {}
        self._props = [self._prop(prop.kind, prop.size) for prop in stage.track.props]
        self._prop_poses: Sequence[object] = [None] * len(self._props)
        self._time = 0.0
        self._dirt: object = None
        self._readings: Sequence[Reading] = ()
        self._last_sights: list[tuple[Viewpoint, list[_Visibility]]] = []
        self._lens_state: object = None
        self._rear_view: RearView | None = None
        # Without their buffer, the mirrors show sky and road as they do below `high`.
        with suppress(RefusedError):
            self._rear_view = RearView(stage.renderer.pipeline) if stage.quality == "high" else None
        self.boardings = Boardings(probe)
        self.speed_unit = 3.6
        """What a cockpit's speedometer shows for 1 m/s."""
        self.shows_instruments = False
        """Whether a cockpit's own instruments are in the picture, so that the HUD need not repeat them."""
        look = vectors(3)
        look[0] = (1, 1, 1, 1)
        stage.actors.set_shader_inputs(u_look=look, u_wheels=wheels_at_rest())

    def _prop(self, kind: str, size: tuple[float, float, float]) -> NodePath:
        # It is loaded at about its real size, or a platform would turn coarse as if it were a metre wide.
        scale = max(round(max(size)), 1)
        node = load_model(MODELS / "props" / f"{_PROP_MODELS.get(kind, kind)}.glb", Fitting(scale))["hull"]
        node.set_scale(*(each / scale for each in size))
        node.reparent_to(self.stage.actors)
        return node

    @property
    def rigs(self) -> Sequence[Rig]:
        return self._rigs

    def set_bodies(self, blueprints: Sequence[Blueprint], looks: Sequence[Look]) -> None:
        """Gives each body its rig. One that has only another look keeps its rig, if that has the parts."""
        self.boardings.clear()
        self._dirt = None
        for index, (blueprint, look) in enumerate(zip(blueprints, looks, strict=True)):
            old = self._rigs[index] if index < len(self._rigs) else None
            self._rigs[index : index + 1] = [self._dressed(old, blueprint, look)]
        for old in self._rigs[len(blueprints) :]:
            old.destroy()
        del self._rigs[len(blueprints) :]
        self._effects.smokes = {
            at: SMOKES[each.smoke] for at, each in enumerate(looks) if each.smoke in SMOKES
        }

    def _dressed(self, old: Rig | None, blueprint: Blueprint, look: Look, ghost: bool = False) -> Rig:
        if old and old.blueprint == blueprint and old.can_wear(look):
            old.wear(look)
            return old
        if old:
            old.destroy()
        return _RIGS[blueprint.spec.kind](self.stage, blueprint, look, self._probe, ghost)

    def restart(self) -> None:
        """Clears skid marks, smoke and planted feet. Call it after a restart, a rewind or a seek."""
        self._effects.clear()
        self.boardings.clear()
        for rig in (*self._rigs, *self._ghosts.values()):
            rig.reset()

    def retrace(self, focus: int, readings_before: Callable[[float], Sequence[Reading]]) -> None:
        """After a restart, puts back the smoke and the marks of the last seconds. It asks for so many ago."""
        self._effects.retrace(
            lambda seconds: (
                (reading, rig.blueprint, 1.0 if reading.body == focus else _RIVALS_SHARE)
                for reading, rig in zip(readings_before(seconds), self._rigs, strict=False)
                if reading.present
            )
        )

    def take_over(self, before: "Scene") -> None:
        """The smoke, the marks and the poses of the same moment in another light."""
        self._time, self._effects = before._time, before._effects
        self._effects.move_to(self.stage)
        for rig, old in zip(self._rigs, before._rigs, strict=False):
            if rig.blueprint is old.blueprint:
                rig.take_pose_from(old)

    def dress_ghost(self, name: str, vehicle: Blueprint, look: Look) -> None:
        """The first time takes several frames' worth, so it may be done before the ghost is shown."""
        key = name, vehicle.id
        self._ghosts[key] = self._dressed(self._ghosts.get(key), vehicle, look, ghost=True)

    def show_ghosts(self, ghosts: Sequence[GhostRig], dt: float) -> None:
        shown = {(ghost.name, ghost.vehicle.id): ghost for ghost in ghosts}
        for each in ghosts:
            self.dress_ghost(each.name, each.vehicle, each.look or _ghost_look(each.colour))
        for key, rig in self._ghosts.items():
            # It fades as the camera comes near, where it would block the view.
            ghost = shown.get(key)
            distance = (ghost.reading.position - self.stage.camera.get_pos()).length() if ghost else 0.0
            rig.set_visible(distance > _GHOST_FADE[0])
            if ghost and distance > _GHOST_FADE[0]:
                opacity = min((distance - _GHOST_FADE[0]) / _GHOST_FADE[1], 1)
                rig.show_ghost(ghost.reading, ghost.colour, opacity, dt)

    def update(
        self, frame: Frame, shot: Shot, dt: float, viewpoints: Sequence[Viewpoint] = ()
    ) -> list[Event]:
        """Returns the footfalls, and the clatter of what lands. `dt` is game time, and 0 in a pause.

        A split screen gives all its `viewpoints`, and then calls `look_from` and draws for each.
        """
        self._time += dt
        self.stage.show_sky(frame.sky)
        whole = Viewpoint(shot, frame.focus, frame.seat)
        self._effects.begin(self._time)
        for node, pose, before in zip(self._props, frame.props, self._prop_poses, strict=False):
            if pose is not before and pose != before:
                node.set_pos_quat(pose.position, pose.rotation)
        self._prop_poses = frame.props or self._prop_poses
        self._road_pieces.show(frame.time, [each.position for each in frame.readings if each.present])
        self._effects.emit_for_vents(
            self.stage.track.vents, frame.time, [each.shot.position for each in viewpoints or [whole]]
        )
        for event in frame.events:
            if event.kind == "reset":
                self._rigs[event.body].reset()
            elif event.kind == "signal":
                self._rigs[event.body].flash()
        if frame.dirt is not self._dirt:
            self._dirt = frame.dirt
            for rig, dirt in zip(self._rigs, chain(frame.dirt, repeat(CLEAN)), strict=False):
                rig.paintwork.show_dirt(dirt)
        self._readings = self.boardings.readings(frame, self._rigs, dt)
        footfalls = self._pose_bodies(frame, viewpoints or [whole], dt)
        seen = footfalls + self._wreckage.show(frame.breaks, frame.time / TICK)
        for event in (*frame.events, *seen):
            if event.kind == "enter" and self.boardings.are_any:
                continue  # The puff that covers a relay's change of vehicle would hide the boarding.
            if event.kind == "break":
                self._effects.emit_debris(event, frame.readings[event.body].velocity)
            self._effects.emit_for_event(event, min(self._rigs[event.body].blueprint.spec.size[1] / 1.5, 1.0))
        self._effects.finish()
        if not viewpoints:
            self.look_from(whole, dt)
        return seen

    def show_overview(self, shot: Shot, pane: Pane) -> None:
        """Draws the track for the editor: no vehicles, and the props where they start."""
        if not self.stage.is_overview:
            self.restart()
            self.stage.show_sky(None)
            self.show_ghosts((), 0)
            self._wreckage.show((), 0)
            self._road_pieces.show(0, [])
            self._effects.begin(self._time)
            self._effects.finish()
            self._prop_poses = [None] * len(self._props)
            for node, prop in zip(self._props, self.stage.track.props, strict=True):
                node.set_pos_hpr(prop.position, (prop.heading, prop.pitch, 0))
            if self._rear_view:
                self._rear_view.show_in(None)
            self.stage.light_vehicles(())
            self.stage.subject.forget()
            self.stage.renderer.pipeline.exposure = None
        self.stage.pane, self.stage.is_overview = pane, True
        self._place_camera(shot)
        self.stage.update(self._time)

    def look_from(self, viewpoint: Viewpoint, dt: float) -> None:
        (shot, focus, seat, self.stage.pane), readings = viewpoint, self._readings
        self.stage.is_overview = False
        self._place_camera(shot)
        for rig, reading, (opacity, _) in zip(self._rigs, readings, self._sights(viewpoint), strict=True):
            followed = reading.body == focus
            rig.hide_in_pane(not opacity)
            if opacity:
                rig.set_opacity(opacity)
                at_a_seat = _is_at_a_seat(shot.position, rig, reading) if shot.changing_seats else followed
                rig.set_cockpit(shot.inside and at_a_seat)
                if rig.in_cockpit:
                    rig.cockpit.update(reading, rig.lock, self.speed_unit, dt)
        own, player = self._rigs[focus], readings[focus]
        self.stage.subject.follow(player, own.blueprint.spec.size, shot.on_board, shot.keeps_trees)
        self.stage.renderer.pipeline.exposure = self._exposure(shot.optics, focus) if shot.optics else None
        at_the_wheel = own.in_cockpit and seat == own.cockpit.seat
        self.shows_instruments = (
            at_the_wheel and own.cockpit.has_instruments and self.stage.lens.get_vfov() >= _DIALS_IN_VIEW
        )
        if self._rear_view:
            self._rear_view.show_in(own.cockpit.node if own.in_cockpit and own.cockpit.has_mirrors else None)
        if self.stage.light.lamps or self.stage.track.day:
            others = [each for each in readings if each.present and each.body != focus]
            others.sort(key=lambda each: (each.position - shot.position).length_squared())
            lengths = ((each, self._rigs[each.body].blueprint.spec.size[1]) for each in (player, *others))
            self.stage.light_vehicles(list(lengths))
        near = (each.position for each in readings if each.present and each.body != focus)
        self.stage.show_vehicles([player.position, *near])
        self.stage.update(self._time)

    def _exposure(self, optics: Optics, focus: int) -> Exposure:
        bodies = [(each, rig.blueprint.spec) for each, rig in zip(self._readings, self._rigs, strict=True)]
        return Exposure(optics, [bodies.pop(focus), *(body for body in bodies if body[0].present)])

    def _sights(self, viewpoint: Viewpoint) -> list[_Visibility]:
        """How it sees each body. Posing asks first, and `look_from` then gets the same answer."""
        for asked, sights in self._last_sights:
            if asked is viewpoint:
                return sights
        (shot, focus, *_), sights = viewpoint, []
        eye, ahead, zoom = shot.position, shot.rotation.get_forward(), min(shot.field_of_view / 50, 1.0)
        in_mirrors = self._rear_view is not None and self._rear_view.is_on
        to_player = (self._readings[focus].position - eye).length()
        for rig, reading in zip(self._rigs, self._readings, strict=True):
            way, boarding = reading.position - eye, self.boardings.under_way.get(reading.body)
            climbing = boarding is not None and focus in (boarding.body, boarding.vehicle_body)
            distance = way.length()
            # A car behind the camera is skipped. A walker is still posed, because that makes its footfalls.
            behind = rig.has_wheels and way.dot(ahead) < -8 and not in_mirrors
            is_gone = not reading.present or distance * zoom >= _DRAW_DISTANCE
            if behind or is_gone or (climbing and shot.on_board):
                sights.append(_Visibility(0.0, math.inf))
            else:
                is_solid = reading.body == focus or climbing or shot.on_board or shot.keeps_vehicles
                opacity = 1.0 if is_solid else _opacity(distance, rig.radius, to_player)
                sights.append(_Visibility(opacity, distance * zoom if opacity else math.inf))
        self._last_sights.append((viewpoint, sights))
        return sights

    def _pose_bodies(self, frame: Frame, viewpoints: Sequence[Viewpoint], dt: float) -> list[Event]:
        """Poses each body in the detail that its nearest camera needs."""
        footfalls: list[Event] = []
        pairs = list(zip(self._rigs, self._readings, strict=True))
        focuses = [each.focus for each in viewpoints]
        walkers = [reading.position for rig, reading in pairs if rig.has_wide_legs and reading.present]
        has_time_for_detail = self.stage.quality != "low" or len(pairs) * len(viewpoints) <= _FEW_BODIES
        close_within = _CLOSE_WITHIN[self.stage.quality]
        self._last_sights = []
        distances = zip(*([each.distance for each in self._sights(view)] for view in viewpoints), strict=True)
        for (rig, reading), distance in zip(pairs, map(min, distances), strict=True):
            rig.set_visible(distance < math.inf)
            if distance == math.inf:
                continue
            near = distance < (_CAR_DETAIL_WITHIN if rig.has_wheels else _DETAIL_WITHIN)
            followed = reading.body in focuses
            rig.show_closely((followed and has_time_for_detail) or distance < close_within)
            rig.nearby_walkers = walkers if near else ()
            footfalls += rig.update(reading, dt, frame.props, near)
            rig.boost.update(reading, dt, followed, rig.in_cockpit)
            if dt and distance < 2 * _DETAIL_WITHIN:
                share = 1.0 if followed else _RIVALS_SHARE if distance < _DETAIL_WITHIN else 0.0
                self._effects.emit_for_body(reading, rig.blueprint, share)
        return footfalls

    def _place_camera(self, shot: Shot) -> None:
        self.stage.camera.set_pos_quat(shot.position, shot.rotation)
        # The lens is left alone for a change under a fiftieth of a degree, which moves no pixel.
        width = self._window.size[0] * self.stage.pane.width
        height = self._window.size[1] * self.stage.pane.height
        if (lens_state := (round(shot.field_of_view * 50), shot.on_board, width, height)) == self._lens_state:
            return
        self._lens_state, lens = lens_state, self.stage.lens
        lens.set_near_far(0.07 if shot.on_board else 0.3, self.stage.far)
        upright = math.tan(math.radians(shot.field_of_view / 2))
        across = min(upright * width / height, math.tan(math.radians(_WIDEST_VIEW / 2)))
        upright = across * height / width
        lens.set_fov(2 * math.degrees(math.atan(across)), 2 * math.degrees(math.atan(upright)))

    def destroy(self) -> None:
        self._wreckage.clear()
        self.stage.destroy()
