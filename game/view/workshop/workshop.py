"""The workshop as the menus use it. It has a stage of its own, beside that of the loaded track."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from panda3d.core import BitMask32, LPoint2, LPoint3, LVector3

from game.config.blueprint import Blueprint, load_shipped
from game.config.looks.look import Look
from game.config.looks.store import LookStore
from game.config.mover import MoverSpec
from game.config.vehicles.kinds import CAR
from game.physics.reading import Hit, Pose, Reading
from game.race.checks.vehicle_sheet import at_rest, level_ground
from game.race.frame import Frame
from game.track.themes import load_theme
from game.view.cameras.chase import Shot
from game.view.render import software
from game.view.render.pipeline import RefusedError
from game.view.render.window import Window
from game.view.rigs.models import forget_models
from game.view.rigs.rig import Rig
from game.view.scene import Scene
from game.view.smoothing import rotation_of
from game.view.trophies import Trophy
from game.view.workshop.camera import OrbitCamera
from game.view.workshop.layout import GRADE, LIGHT
from game.view.workshop.portrait import SIZE, take_portrait
from game.view.workshop.room import Room
from game.view.workshop.shelves import fill_the_shelves
from game.view.workshop.stand import FreeRevs, on_the_table
from game.view.world.stage import Stage

_LAMPS = np.array([(x, y, 5.5, 0.38, 0.375, 0.365) for x, y in ((-3.5, -4), (4.5, -2.5), (-1, 4))])
"""What lights the vehicle from above: a place and a colour each. The room's own light is baked."""
_ON_HIGH = 0.7
"""There lamps light the air too, and would veil the room. The grade's fill makes up for it."""
_FEET = 1.18
"""How much further out than its leg's ray a foot reaches."""
_PUFF_TIME, _MODELS_KEPT = 1.0, 4
_PORTRAIT_TABLE, _PORTRAIT_VIEW, _PORTRAIT_ZOOM = -70.0, (55.0, 11.0), 1.08
"""The sun is then behind the camera, which sees the nose and the left side."""


def _floor(start: LPoint3, end: LPoint3, mask: BitMask32 | None = None) -> Hit | None:
    """All of it carries a foot round as the turntable does, which is the frame's only prop."""
    if start.z <= 0 or end.z > 0:
        return None
    return Hit(start + (end - start) * (start.z / (start.z - end.z)), LVector3.up(), "tarmac", 0)


class Workshop:
    def __init__(
        self, window: Window, looks: LookStore, trophies: Callable[[], Sequence[Trophy]] = tuple
    ) -> None:
        """It builds nothing until it is drawn."""
        self._window, self.looks, self.camera, self.revs = window, looks, OrbitCamera(), FreeRevs()
        self.vehicle: Blueprint | None = None
        self.pedal, self.closer = 0.0, 1.0
        """For the next frame only: how hard the engine is revved, and a zoom on top of the camera's."""
        self.other_shot: Shot | None = None
        """For the next frame only, like `is_switched_off`: in place of the camera that circles the table."""
        self.is_switched_off, self._trophies = False, trophies
        self.scene: Scene | None = None
        self._look, self._time, self._puff_until = Look(), 0.0, 0.0
        self._built: tuple[Blueprint, Look] | None = None
        self._seen: set[str] = set()
        self.stood_for = 0.0
        """Seconds since this vehicle came on the table."""

    def show(self, vehicle: Blueprint | None, look: Look | None = None) -> None:
        """With no `look` it wears its own. With no vehicle the table is empty."""
        if (vehicle and vehicle.id) != (self.vehicle and self.vehicle.id):
            self.stood_for = 0.0
        self.vehicle, self._look = vehicle, look or (self.looks.get(vehicle) if vehicle else Look())

    def puff(self) -> None:
        """Of tyre smoke."""
        self._puff_until = self._time + _PUFF_TIME

    @property
    def rig(self) -> Rig | None:
        return self.scene.rigs[0] if self.scene and self._built else None

    def ray(self, across: float, down: float) -> tuple[LPoint3, LVector3]:
        """Through a point of the window, given in shares of its size; in the vehicle's own space."""
        near, far = LPoint3(), LPoint3(0, 1, 0)
        if self.scene and (rig := self.rig):
            self.scene.stage.lens.extrude(LPoint2(2 * across - 1, 1 - 2 * down), near, far)
            near, far = (rig.root.get_relative_point(self.scene.stage.camera, each) for each in (near, far))
        return near, (far - near).normalized()

    def project(self, point: LPoint3) -> tuple[float, float] | None:
        """The way back from `ray`. None for a point that is out of sight."""
        seen = LPoint2()
        if not (self.scene and (rig := self.rig)):
            return None
        in_view = self.scene.stage.lens.project(
            self.scene.stage.camera.get_relative_point(rig.root, point), seen
        )
        return ((1 + seen.x) / 2, (1 - seen.y) / 2) if in_view else None

    def _open(self) -> Scene:
        if self.scene and self.scene.stage.quality == self._window.quality:
            return self.scene
        self.close()
        lamps = _LAMPS * (1, 1, 1, *[_ON_HIGH if self._window.quality == "high" else 1] * 3)
        track = replace(level_ground(), planes=(), lamps=lamps, lamps_by_day=np.ones(len(_LAMPS), bool))
        theme = load_theme(track.theme).model_copy(update={"light": LIGHT, "grade": GRADE})
        try:
            stage = Stage(self._window, track, theme=theme)
        except RefusedError:
            # The window has stepped down to the next quality.
            return self._open()
        self.scene, self._room = Scene(self._window, stage, _floor), Room(stage)
        self._shelves = fill_the_shelves(stage.actors, self._trophies())
        return self.scene

    def _put_on_the_table(self, vehicle: Blueprint, look: Look) -> Scene:
        self._window.catch_up()
        scene = self._open()
        before, self._built = self._built, (vehicle, look)
        if vehicle.id not in self._seen and len(self._seen) >= _MODELS_KEPT:
            self._let_go()
        self._seen.add(vehicle.id)
        if before != self._built:
            scene.set_bodies([vehicle], [look])
            scene.rigs[0].show_closely(True)
            scene.rigs[0].paintwork.draw_each_layer()
        if before is None or before[0] != vehicle:
            self._rest, self.bounds = at_rest(vehicle), _bounds(scene.rigs[0])
            self.camera.fit(*self.bounds)
            self._room.resize(self.camera.room_scale)
            self._shelves.set_scale(self.camera.room_scale)
        return scene

    def _let_go(self) -> None:
        """A look through all the vehicles would otherwise leave every model in memory."""
        self._seen.clear()
        forget_models()
        gc.collect()
        if self._window.is_software:
            software.release_buffers(self._window.output)

    def draw(self, dt: float) -> tuple[Frame, Shot]:
        """Returns what there is to hear, and from where."""
        # A scene needs a body to follow, even one that is not drawn.
        vehicle = self.vehicle or (self._built[0] if self._built else load_shipped(CAR.stock))
        scene, camera = self._put_on_the_table(vehicle, self._look), self.camera
        self._time, self.stood_for = self._time + dt, self.stood_for + dt
        self.revs.update(self.pedal, vehicle.spec.traits.has_wheels, dt)
        shot, shift = camera.update(self._window.size[0] / self._window.size[1], dt, self.closer)
        shot, shift = (self.other_shot, (0.0, 0.0)) if self.other_shot else (shot, shift)
        reading = on_the_table(self._rest, vehicle, self.revs, camera.table, self._time)
        reading = reading._replace(occupied=not self.is_switched_off)
        self.pedal, self.closer, self.other_shot, self.is_switched_off = 0.0, 1.0, None, False
        if self._time < self._puff_until:
            reading = reading._replace(skid=1.0, speed=2.0, state="drift")
        frame = _frame_of(reading._replace(present=bool(self.vehicle)), camera.table)
        scene.update(frame, shot, dt)
        lens, ahead = scene.stage.lens, LVector3(reading.rotation.get_forward())
        lens.set_film_offset(shift[0] * lens.film_size.x, shift[1] * lens.film_size.y)
        scene.stage.renderer.read_the_lens()
        self._room.follow_the_camera()
        self._room.turn_table(camera.table)
        glare = (0.04 + 0.25 * self.revs.rev) * bool(self.vehicle and reading.occupied)
        self._room.shine(LPoint3(ahead * vehicle.spec.size[1] / 2), ahead, glare)
        self._room.shade(*((self.bounds[1] - self.bounds[0]).xy / 2 if self.vehicle else (0, 0)))
        return frame, shot

    def portrait(self, vehicle: Blueprint, look: Look) -> np.ndarray:
        """As `take_portrait` gives it. The next `draw` puts the shown vehicle back."""
        scene, camera = self._put_on_the_table(vehicle, look), OrbitCamera()
        camera.fit(*self.bounds)
        camera.table = _PORTRAIT_TABLE
        camera.aim(*_PORTRAIT_VIEW, zoom=_PORTRAIT_ZOOM)
        shot, _ = camera.update(SIZE[0] / SIZE[1], 0)
        scene.restart()
        scene.update(
            _frame_of(on_the_table(self._rest, vehicle, FreeRevs(), camera.table, 0), camera.table), shot, 1
        )
        self._shelves.hide()
        pixels = take_portrait(scene.stage, shot.field_of_view)
        self._shelves.show()
        scene.restart()
        return pixels

    def close(self) -> None:
        """Frees the room. The next `draw` builds it again."""
        if self.scene:
            self.scene.destroy()
            self._room.destroy()
            del self._room
        if len(self._seen) > 1:
            self._let_go()
        self.scene = self._built = None


def _frame_of(reading: Reading, table: float) -> Frame:
    return Frame([reading], [Pose(LPoint3(), rotation_of(table, 0))], (), 0, None)


def _bounds(rig: Rig) -> tuple[LPoint3, LPoint3]:
    """Of its model and its legs, down to the ground."""
    spec = rig.blueprint.spec
    points = [tuple(each) for each in rig.lean.get_tight_bounds(rig.root) or ()]
    points += (
        [tuple(np.multiply(leg.position, _FEET)) for leg in spec.legs] if isinstance(spec, MoverSpec) else []
    )
    low, high = np.min([(-0.3, -0.3, 0), *points], axis=0), np.max([(0.3, 0.3, 0.3), *points], axis=0)
    return LPoint3(low[0], low[1], -spec.ride_height), LPoint3(*high)
