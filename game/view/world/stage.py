"""A track as it is drawn: its land, water, sky, light and shadows, at one quality."""

import itertools
import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import BitMask32, Camera, LPoint3, LVecBase4f, LVector3, NodePath, PerspectiveLens, Shader

from game.physics.reading import Reading
from game.track.build.shapes import grid
from game.track.day import Sky
from game.track.looks import look_of
from game.track.model import Plane, Track
from game.track.themes import Light, Theme
from game.view.render import draw_order, rows
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import shader, vectors
from game.view.render.panes import WHOLE
from game.view.render.passes.lights import LAMP_REACH
from game.view.render.passes.surroundings import SURROUNDINGS_MASK
from game.view.render.pipeline import Contents
from game.view.render.renderer import Renderer
from game.view.render.shadows import SHADOW_MASK
from game.view.render.window import QUALITIES, Window
from game.view.world.daylight import Daylight
from game.view.world.finishes import Finishes
from game.view.world.landscape import Landscape
from game.view.world.life.spectators import WATCHED_VEHICLES
from game.view.world.paddies import add_paddies
from game.view.world.painter import lamp_strength
from game.view.world.sky.dome import sky_dip
from game.view.world.subject import Subject
from game.view.world.volcanic import add_volcanic
from game.view.world.water import add_water

FAR = 1500.0
_SEEN_IN_FOG = 3.4  # haze distances
_OVERVIEW_REACH = 1.8
_NO_VEHICLE = LVecBase4f(0)
_EYE_MASK = BitMask32.bit(0)


class Stage:
    def __init__(
        self, window: Window, track: Track, landscape: Landscape | None = None, theme: Theme | None = None
    ) -> None:
        landscape = landscape or Landscape(track, window.quality, window.is_software)
        self._window, self.track, self.quality = window, track, landscape.quality
        self.theme = theme or look_of(track.theme, track.time, track.weather)
        self.notices: list[str] = []
        """Messages for the player. The caller shows them and clears the list."""
        self.root, light, level = NodePath("stage"), self.theme.light, QUALITIES.index(self.quality)
        self._detail_scale = (1.0, 1.25, 3.4)[level]
        self._has_large_squares = landscape.merged > 1
        is_cut_short = level == 0 and track.weather == "fog" and not track.day
        self.far = _SEEN_IN_FOG * light.haze_distance if is_cut_short else FAR
        """Metres. `low` leaves out what fog hides."""
        self.lens = PerspectiveLens()
        self._camera = Camera("eye", self.lens)
        self._camera.camera_mask = _EYE_MASK
        self.camera = self.root.attach_new_node(self._camera)
        self.pane = WHOLE
        """Where the camera's picture goes."""
        self.is_overview = False
        """Whether the camera looks over the land from afar, and its pane is the only one."""
        self._eye, self._beam, self._dip = vectors(1), vectors(2), vectors(1)
        self._vehicles, self.subject = vectors(WATCHED_VEHICLES), Subject()
        self._followed: LPoint3 | None = None
        daylight = self.daylight = Daylight(track, self.theme)
        gets_wet = bool(daylight.wet or track.day)
        self.renderer = Renderer(
            window,
            self.quality,
            Contents(track, self.theme, daylight.sun, gets_wet, self.root, self.camera, landscape.casters),
            u_light=daylight.table,
            u_eye=self._eye,
            u_vehicles=self._vehicles,
            u_subject=self.subject.values,
            u_beam=self._beam,
        )
        self.shader = self.renderer.pipeline.shader
        """Compiles a shader for this quality. Whatever is drawn on the stage needs one from here."""

        self.actors = self.root.attach_new_node("actors")
        """The parent of vehicles and movable props."""
        self.actors.set_shader(self.actor_shader())
        self.actors.hide(SURROUNDINGS_MASK)
        self.backdrop = self.root.attach_new_node("backdrop")
        """The parent of everything that is left out of the near shadow map."""
        self.backdrop.hide(SHADOW_MASK)
        # A flush costs Panda3D its vertex attribute 1, unless the last shader read it (see on_demand.py).
        # The land's does, except on `high`.
        draw_order.set_up_bins(self.backdrop, window.flushes and level < 2)
        sky = daylight.dome.node
        sky.set_shader(self.shader("sky", "lit_sky" if level == 2 else "plain"))
        sky.set_shader_input("u_dip", self._dip)
        sky.reparent_to(self.backdrop)
        self.landscape = landscape
        self._casters, self._ground, self._chunks = landscape.casters, landscape.ground, landscape.chunks
        self._interiors = landscape.interiors
        landscape.root.get_children().reparent_to(self.backdrop)
        finishes = landscape.finishes
        add_volcanic(self.backdrop, sky, track, self.theme, self.shader, level)
        daylight.add_weather(self.backdrop, self.shader)
        self._lamps: dict[tuple[int, int], list[tuple[LPoint3, LVector3]]] = {}
        # On `high` each pixel finds its own lamps.
        for x, y, z, *colour in track.lamps.tolist() if level < 2 else ():
            lamp = LPoint3(x, y, z), LVector3(*colour) * 0.5
            for east, north in itertools.product((-1, 0, 1), repeat=2):
                cell = int(x // LAMP_REACH) + east, int(y // LAMP_REACH) + north
                self._lamps.setdefault(cell, []).append(lamp)
        self._planes = [(plane, self._add_plane(plane, finishes)) for plane in track.planes]
        if track.water:
            add_water(self.backdrop, track.water, self.theme.palette, level, bool(track.coasts))
        if track.paddies:
            is_raining = track.weather == "rain"
            add_paddies(self.backdrop, track.paddies, self.theme.palette, is_raining, level, finishes.defines)

    @property
    def light(self) -> Light:
        """As it is now."""
        return self.daylight.light

    @property
    def flashes(self) -> bool:
        """Whether anything may blink or flicker."""
        return self._window.flashes

    def show_sky(self, sky: Sky | None) -> None:
        """On a track whose day passes. None is its own time and weather."""
        pipeline, daylight = self.renderer.pipeline, self.daylight
        if not daylight.turn_to(sky):
            return
        sun_has_moved = daylight.sun != pipeline.contents.sun
        pipeline.contents = pipeline.contents._replace(sun=daylight.sun)
        for each in self.renderer.passes:
            each.light_changed(daylight.light)
            if sun_has_moved:
                each.sun_moved()

    def actor_shader(self, *variants: str) -> Shader:
        return self.shader("actor", "lit_actor" if self.quality == "high" else None, *variants)

    def _add_plane(self, plane: Plane, finishes: Finishes) -> NodePath:
        turns = np.linspace(0, math.tau, 33)[:, None]
        radii = np.array([0, 12, 30, 60, 110, 180, 280, 420, 600, 850, 1300])
        x, y = radii * np.cos(turns), radii * np.sin(turns)
        points = np.stack([x, y, -y * plane.normal[1] / plane.normal[2]], axis=-1)
        mesh = grid(points, self.theme.palette.ground)
        colours = to_bytes(np.insert(mesh.colours, 3, 0, axis=1))
        normals = np.tile(plane.normal, (len(colours), 1))
        vertices = rows_of(vertex=mesh.vertices, normal=normals, color=colours, lamplight=colours * 0)
        ground = self.backdrop.attach_new_node(make_node(vertices, mesh.triangles))
        ground.set_shader(shader("world", finishes.scenery, *finishes.defines, "GRID"))
        return ground

    def lamplight_at(self, place: LPoint3) -> LVector3:
        cell, light = (int(place.x // LAMP_REACH), int(place.y // LAMP_REACH)), LVector3()
        for lamp, colour in self._lamps.get(cell, ()):
            light += colour * lamp_strength((lamp - place).length_squared())
        return light * self.light.lamps

    def light_vehicles(self, vehicles: Sequence[tuple[Reading, float]]) -> None:
        """Each with its length, the player's first. Below `high` no other lights the road."""
        lamps, world = self.light.lamps, self.renderer.pipeline.world
        if self.quality != "high":
            # On top of a passing day's last sunshine, a full beam would burn the verges out.
            self._beam[1], lamps = _NO_VEHICLE, lamps**3 if self.track.day else lamps
            for reading, length in vehicles[:1]:
                nose = LVector3(reading.rotation.get_forward())
                self._beam[0] = LVecBase4f(reading.position + nose * (length / 2 - 0.5), 0)
                self._beam[1] = LVecBase4f(nose, 1.1 * lamps * reading.occupied)
            return
        row = rows.HEADLIGHTS
        for reading, length in vehicles:
            if reading.occupied and row < rows.WORLD_ROWS:
                ahead, middle = reading.rotation.get_forward(), reading.position
                braking = 1.0 if reading.brake or reading.handbrake else 0.25
                world[row] = LVecBase4f(middle + ahead * (length / 2), lamps)
                world[row + 1] = LVecBase4f(ahead, 0)
                world[row + 2] = LVecBase4f(middle - ahead * (length / 2), lamps * braking)
                row += 3
        if row < rows.WORLD_ROWS:
            world[row] = _NO_VEHICLE

    def show_vehicles(self, places: Sequence[LPoint3]) -> None:
        """Spectators cheer these vehicles, and step out of their way. The first is the player's."""
        self._followed = places[0]
        for index in range(WATCHED_VEHICLES):
            self._vehicles[index] = LVecBase4f(places[index], 1) if index < len(places) else _NO_VEHICLE

    def leave_out(self, things: set[int]) -> None:
        """Of the track's `Breakables`, exactly these are missing from the scenery and its shadows."""
        if changed := self._chunks.gaps.leave_out(things):
            places = [LPoint3(*self.track.breakables.feet[thing]) for thing in changed]
            for each in self.renderer.passes:
                each.scenery_changed(places)

    @property
    def is_off_screen(self) -> bool:
        """Whether the world is drawn into a picture first, and that into the window."""
        return self.renderer.pipeline.is_off_screen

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
        self._dip[0] = sky_dip(self.track, eye, self.far), 0, 0, 0
        # A narrow field of view magnifies distant things, so they keep their detail further out.
        reach = self._detail_scale * min(max(50 / self.lens.get_vfov(), 1.0), 2.5)
        # Fewer pixels show less, so scenery loses its detail sooner. A large square would lose it too near.
        scale = 1.0 if self._has_large_squares else self._scale
        reach = max(reach, _OVERVIEW_REACH) if self.is_overview else reach * scale
        self._ground.keep_detail(scale)
        self._ground.follow(eye)
        self._camera.lod_scale = reach**-2  # Panda3D multiplies squared distances by it.
        for plane, ground in self._planes:
            ground.set_pos(eye.x, eye.y, -eye.y * plane.normal[1] / plane.normal[2])
        self._chunks.follow(eye, max(reach, 1.0))
        self._interiors.follow(eye, scale, max(reach, 1.0))
        self.daylight.follow(eye)
        followed = None if self.is_overview else self._followed
        self.renderer.aim(self.pane, followed, self._scale, self.is_overview)

    def destroy(self) -> None:
        self.renderer.destroy()
        # A screen may still refer to this stage, so the geometry is detached to free it now.
        self._chunks.clear()
        self._ground.clear()
        self._interiors.clear()
        for parent in (self._casters, self.backdrop, self.actors, self.root):
            parent.get_children().detach()
