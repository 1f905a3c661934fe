"""A loaded track with all that shows it. It outlives runs, which makes a restart instant."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from panda3d.core import LPoint3

from game.app.memory import release_free_memory
from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.config.tracks.weather import Time
from game.physics.reading import Hit
from game.race.field.spawning import surface_at
from game.race.field.world import World
from game.race.frame import Frame
from game.track.day import Sky
from game.track.model import Track
from game.view.cameras.chase import Shot
from game.view.render.pipeline import RefusedError
from game.view.render.window import Window
from game.view.scene import Scene, Viewpoint
from game.view.world.chart import Chart, chart_of
from game.view.world.landscape import Landscape
from game.view.world.markers.mode_markers import ModeMarkers
from game.view.world.stage import Stage

_TIDIES_EVERY = 3.0  # s


class LoadedTrack:
    def __init__(
        self, window: Window, track: Track, world: World | None = None, landscape: Landscape | None = None
    ) -> None:
        self.window, self.track, self.world = window, track, world or World(track)
        self.is_closed = self._is_relit = False
        self._untidy_for = 0.0
        self._lit_track = track
        """At the time of day that is shown, which photo mode may change."""
        self.held_time: Time | None = None
        """What photo mode has chosen."""
        self._markers = ModeMarkers(partial(surface_at, self.world))
        self._build_scene(landscape)

    @cached_property
    def chart(self) -> Chart:
        """For free roam's maps."""
        return chart_of(self.window, self.track)

    def _build_scene(self, landscape: Landscape | None = None) -> None:
        try:
            self.scene = Scene(self.window, Stage(self.window, self._lit_track, landscape), self.world.probe)
        except RefusedError:
            # The window has stepped down to the next quality.
            self._build_scene()
        self._shown_bodies: object = None

    def show(
        self,
        frame: Frame,
        blueprints: Sequence[Blueprint],
        looks: Sequence[Look],
        shot: Shot,
        dt: float,
        viewpoints: Sequence[Viewpoint] = (),
    ) -> AudioFrame:
        """Draws the frame, and returns what there is to hear of it."""
        self.window.catch_up()
        before = self.scene
        if before.stage.quality != self.window.quality or before.stage.track.time != self._lit_track.time:
            self.scene.destroy()
            self._build_scene()
        if (bodies := (*blueprints, *looks)) != self._shown_bodies:
            self._shown_bodies = bodies
            self.scene.set_bodies(blueprints, looks)
        if self._is_relit and self.scene is not before:
            self.scene.take_over(before)
        self._is_relit = False
        if self.held_time and self.track.day:
            sky = frame.sky or Sky.still(self.track.time, self.track.weather)
            frame = frame._replace(sky=sky._replace(times=(self.held_time,) * 2, turned=0.0))
        self._markers.show(self.scene.stage, frame, blueprints, dt)
        footfalls = self.scene.update(frame, shot, dt, viewpoints)
        self._tidy(dt)
        frame = frame._replace(events=[*frame.events, *footfalls]) if footfalls else frame
        audio = AudioFrame(frame, blueprints, shot.position, shot.rotation, shot.inside, self.track.theme)
        return audio._replace(
            time=self.track.time,
            weather=self.track.weather,
            hazards=self.track.crossings + self.track.vents,
            breakables=self.track.breakables,
            district=self.track.theme_at(shot.position.x, shot.position.y),
            under_roof=self.track.shelter.covers(*shot.position),
        )

    def _tidy(self, dt: float) -> None:
        """An island is built and freed round the camera all the time, which leaves holes in the heap."""
        self._untidy_for += dt
        if self.track.coasts and self._untidy_for > _TIDIES_EVERY:
            self._untidy_for = 0.0
            release_free_memory()

    def relight(self, time: Time | None, quality: str | None) -> None:
        """From the next frame on. Unset, the time is the run's and the quality that of the settings."""
        self.held_time, self._lit_track = time, self.track
        if time and time != self.track.time and not self.track.day:
            self._lit_track = replace(self.track, time=time)
        self.window.chosen_quality, self._is_relit = quality, True

    def ground_at(self, x: float, y: float) -> Hit | None:
        """The highest that is there."""
        return self.world.probe(LPoint3(x, y, 1e4), LPoint3(x, y, -1e4))

    def reload_models(self) -> None:
        """A model's file has changed."""
        self.scene.set_bodies([], [])
        self._shown_bodies = None

    def close(self) -> None:
        self.is_closed = True
        self.scene.destroy()
        self.world.close()
