"""A track as it is drawn: its land, water, sky, light and shadows, at one quality."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from panda3d.core import (
    AntialiasAttrib,
    BitMask32,
    Camera,
    LPoint3,
    LVecBase4f,
    LVector3,
    NodePath,
    PerspectiveLens,
    PTA_LMatrix4f,
    Shader,
)

from game.track.build.shapes import grid
from game.track.looks import look_of
from game.track.model import Plane, Track
from game.view.render import draw_order
from game.view.render.bloom import Bloom, Upscale
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import shader, vectors
from game.view.render.panes import WHOLE
from game.view.render.shadows import SHADOW_MASK, ShadowMap
from game.view.render.window import Window
from game.view.world.finishes import Finishes, is_wet
from game.view.world.landscape import QUALITIES, Landscape
from game.view.world.moving_scenery import WATCHED_VEHICLES
from game.view.world.painter import LAMP_REACH, lamp_strength
from game.view.world.reflections import add_reflections
from game.view.world.sky import make_sky, sky_dip, sun_direction
from game.view.world.subject import Subject
from game.view.world.water import add_water
from game.view.world.weather import FallingSpecks

FAR = 1500.0
_BAKED_REACH = 560.0
_OVERVIEW_REACH = 1.8
_BAKED_MARGIN = 170.0
_WIND = {"clear": 0.55, "rain": 0.9, "fog": 0.25, "snow": 0.7}
"""Metres that the most supple plant sways."""
_DRIFTS = 0.25
_NO_VEHICLE = LVecBase4f(0)
_EYE_MASK = BitMask32.bit(0)


class Stage:
    def __init__(self, window: Window, track: Track, landscape: Landscape | None = None) -> None:
        landscape = landscape or Landscape(track, window.quality, window.is_software)
        self._window, self.track, self.quality = window, track, landscape.quality
        self.theme = look_of(track.theme, track.time, track.weather)
        self.notices: list[str] = []
        """Messages for the player. The caller shows them and clears the list."""
        self.root, light, level = NodePath("stage"), self.theme.light, QUALITIES.index(self.quality)
        self._detail_scale = (1.0, 1.25, 3.4)[level]
        self._defines = [f"QUALITY {level}"]
        self.lens = PerspectiveLens()
        self._camera = Camera("eye", self.lens)
        self._camera.camera_mask = _EYE_MASK
        self.camera = self.root.attach_new_node(self._camera)
        self._region = window.output.make_display_region()
        self._region.camera = self.camera
        self.pane = WHOLE
        """Where the camera's picture goes."""
        self.is_overview = False
        """Whether the camera looks over the land from afar, and its pane is the only one."""
        self._picture: Bloom | Upscale | None = None
        if level == 2:
            self._picture = Bloom(window, self._region, self.camera, light.lamps)
            # Without this, Panda3D gives every sample of a pixel the same coverage.
            self.root.set_antialias(AntialiasAttrib.M_multisample)

        self.actors = self.root.attach_new_node("actors")
        """The parent of vehicles and movable props."""
        self.actors.set_shader(self.actor_shader())
        self.backdrop = self.root.attach_new_node("backdrop")
        """The parent of everything that is left out of the near shadow map."""
        self.backdrop.hide(SHADOW_MASK)
        draw_order.set_up_bins(self.backdrop, window.flush)
        sky, self._dip = make_sky(light, self.theme.skyline, track.seed), vectors(1)
        sky.set_shader_input("u_dip", self._dip)
        sky.reparent_to(self.backdrop)
        self._casters, self._ground, self._chunks = landscape.casters, landscape.ground, landscape.chunks
        landscape.root.get_children().reparent_to(self.backdrop)
        finishes = landscape.finishes
        self._specks = FallingSpecks(self.backdrop, track, self.theme.specks)
        self._vehicles, self.subject = vectors(WATCHED_VEHICLES), Subject()
        if light.lamps and is_wet(track, light):
            add_reflections(self.backdrop, track)
        self._lamps: dict[tuple[int, int], list[tuple[LPoint3, LVector3]]] = {}
        for x, y, z, *colour in track.lamps.tolist():
            lamp = LPoint3(x, y, z), LVector3(*colour) * (0.5 * light.lamps)
            for east, north in itertools.product((-1, 0, 1), repeat=2):
                cell = int(x // LAMP_REACH) + east, int(y // LAMP_REACH) + north
                self._lamps.setdefault(cell, []).append(lamp)
        self._planes = [(plane, self._add_plane(plane, finishes)) for plane in track.planes]
        if track.water:
            add_water(self.backdrop, track.water, self.theme.palette)

        sun = LVector3(*sun_direction(light))
        self._eye, self._beam, self._matrices = vectors(1), vectors(2), PTA_LMatrix4f.empty_array(2)
        self._baked_at: LPoint3 | None = None
        self._shadow_centre, reach = self._area_of_routes()
        span = LVector3(2 * reach, 2 * reach + 1600, 2 * reach * sun.z + 150)
        texels = (4096, 4096 if level else 2048) if track.meshes else (64, 64)
        self._far = ShadowMap(window, self._casters, sun, texels, span)
        self._near = ShadowMap(window, self.root, sun, (2048, 2048), LVector3(70, 240, 36)) if level else None
        self._reach = reach
        self.root.set_shader_inputs(
            u_light=self._light_table(),
            u_eye=self._eye,
            u_vehicles=self._vehicles,
            u_subject=self.subject.values,
            u_beam=self._beam,
            u_shadow_matrices=self._matrices,
            u_far_shadows=self._far.texture,
            u_near_shadows=(self._near or self._far).texture,
        )

    def _light_table(self) -> Any:
        """The rows that light.glsl names."""
        light, palette, weather = self.theme.light, self.theme.palette, self.track.weather
        plain = (light.ambient, light.zenith, light.horizon, light.sun_haze, palette.road)
        rows = [
            (*sun_direction(light), light.lamps),
            (*light.sun, 1 / light.haze_distance),
            *((*colour, 0) for colour in plain),
            (*np.mean([palette.rock, palette.rock_band], axis=0), float(palette.strata)),
            (float(weather == "snow"), _DRIFTS if weather == "snow" else palette.fields, _WIND[weather], 0),
        ]
        table = vectors(len(rows))
        for index, row in enumerate(rows):
            table[index] = row
        return table

    def actor_shader(self, *variants: str) -> Shader:
        return shader("actor", None, *self._defines, *variants)

    def _area_of_routes(self) -> tuple[LPoint3 | None, float]:
        """The centre and radius for the baked shadow map. The centre is None if the routes do not fit."""
        if not self.track.routes:
            return LPoint3(), 200.0
        points = np.vstack([route.points for name, route in self.track.routes.items() if name != "water"])
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        reach = float(np.hypot(*(points - middle)[:, :2].T).max()) + 90
        return (LPoint3(*middle), reach) if reach < _BAKED_REACH else (None, _BAKED_REACH)

    def _add_plane(self, plane: Plane, finishes: Finishes) -> NodePath:
        turns = np.linspace(0, math.tau, 33)[:, None]
        radii = np.array([0, 12, 30, 60, 110, 180, 280, 420, 600, 850, 1300])
        x, y = radii * np.cos(turns), radii * np.sin(turns)
        points = np.stack([x, y, -y * plane.normal[1] / plane.normal[2]], axis=-1)
        mesh = grid(points, self.theme.palette.ground)
        colours = to_bytes(np.insert(mesh.colours, 3, 0, axis=1))
        normals = np.tile(plane.normal, (len(colours), 1))
        rows = rows_of(vertex=mesh.vertices, normal=normals, color=colours, lamplight=colours * 0)
        ground = self.backdrop.attach_new_node(make_node(rows, mesh.triangles))
        ground.set_shader(shader("world", None, *finishes.defines, "GRID"))
        return ground

    def lamplight_at(self, place: LPoint3) -> LVector3:
        cell, light = (int(place.x // LAMP_REACH), int(place.y // LAMP_REACH)), LVector3()
        for lamp, colour in self._lamps.get(cell, ()):
            light += colour * lamp_strength((lamp - place).length_squared())
        return light

    def aim_headlights(self, start: LPoint3, way: LVector3, strength: float) -> None:
        self._beam[0], self._beam[1] = (*start, 0), (*way, strength * self.theme.light.lamps)

    def show_vehicles(self, places: Sequence[LPoint3]) -> None:
        """Spectators cheer these vehicles, and step out of their way."""
        for index in range(WATCHED_VEHICLES):
            self._vehicles[index] = LVecBase4f(places[index], 1) if index < len(places) else _NO_VEHICLE

    @property
    def is_off_screen(self) -> bool:
        """Whether the world is drawn into a picture first, and that into the window."""
        return self._picture is not None

    @property
    def _scale(self) -> float:
        """How much smaller things are drawn than in the whole window at full size."""
        if self.is_overview:
            return 1.0
        return self._window.scale * math.sqrt(self.pane.width * self.pane.height)

    def update(self, time: float) -> None:
        """Call it once the camera is in place."""
        eye = self.camera.get_pos()
        self._eye[0] = (*eye, time)
        self._dip[0] = sky_dip(self.track, eye), 0, 0, 0
        # A narrow field of view magnifies distant things, so they keep their detail further out.
        reach = self._detail_scale * min(max(50 / self.lens.get_vfov(), 1.0), 2.5)
        # Fewer pixels show less, so scenery loses its detail sooner.
        reach = max(reach, _OVERVIEW_REACH) if self.is_overview else reach * self._scale
        self._ground.keep_detail(self._scale)
        self._camera.lod_scale = reach**-2  # Panda3D multiplies squared distances by it.
        for plane, ground in self._planes:
            ground.set_pos(eye.x, eye.y, -eye.y * plane.normal[1] / plane.normal[2])
        self._chunks.follow(eye, max(reach, 1.0))
        self._specks.follow(eye)
        stale = self._baked_at is None or (
            self._shadow_centre is None
            and self.pane[:2] == WHOLE[:2]
            and (eye - self._baked_at).length() > self._reach - _BAKED_MARGIN
        )
        if stale:
            self._far.draw_once()
            self._baked_at = LPoint3(eye) if self._shadow_centre is None else self._shadow_centre
            self._matrices[0] = self._far.aim(self._baked_at)
        if self._near:
            self._matrices[1] = self._near.aim(eye + self.camera.get_quat().get_forward() * 26)
        self._fit_picture()

    def _fit_picture(self) -> None:
        """At full scale and without bloom, the world is drawn straight into the window."""
        if self._picture is None and self._scale < 1:
            self._picture = Upscale(self._window, self._region, self.camera)
        elif isinstance(self._picture, Upscale) and self._scale == 1:
            self._picture.destroy()
            self._picture, self._region.camera = None, self.camera
        if self._picture:
            self._picture.fit(self.pane)
        self._region.set_dimensions(*(WHOLE if self._picture else self.pane).dimensions)

    def destroy(self) -> None:
        self._window.output.remove_display_region(self._region)
        for part in (self._far, self._near, self._picture):
            if part:
                part.destroy()
        # A screen may still refer to this stage, so the geometry is detached to free it now.
        self._chunks.clear()
        self._ground.clear()
        for parent in (self._casters, self.backdrop, self.actors, self.root):
            parent.get_children().detach()
