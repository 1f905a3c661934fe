"""Draws an environment from behind its vehicle, in a window or into an array."""

import time
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GraphicsEngine, GraphicsPipe

from game.app.loaded_track import LoadedTrack
from game.app.player_camera import PlayerCamera
from game.config.settings import CameraSettings, GraphicsSettings
from game.physics.reading import Event
from game.race.clock import TICK
from game.race.frame import Frame
from game.race.simulation import Simulation
from game.track.model import Track
from game.view.render.display import has_display, open_pipe, open_pipe_without_display
from game.view.render.window import Window

_CAMERA = CameraSettings()


@cache
def _pipe(with_display: bool) -> GraphicsPipe:
    """It is shared and kept, because EGL ends for the whole process when any one of its pipes goes."""
    return open_pipe() if with_display else open_pipe_without_display()


class Picture:
    def __init__(self, track: Track, size: tuple[int, int], in_a_window: bool) -> None:
        """Where there is no display, there is no window either."""
        # A copy is not validated, and so may be smaller than the least window that has room for the menus.
        graphics = GraphicsSettings(quality="low", vsync=False).model_copy(update={"size": size})
        self._window = Window(_pipe(has_display()), graphics, in_a_window and has_display(), GraphicsEngine())
        self.track, self._loaded, self._shown_at = track, LoadedTrack(self._window, track), 0.0
        self.restart()

    def show_track(self, track: Track) -> None:
        self._loaded.close()
        self.track, self._loaded = track, LoadedTrack(self._window, track)

    def restart(self) -> None:
        self._loaded.scene.restart()
        self._camera = PlayerCamera(self._loaded)

    def draw(self, simulation: Simulation, events: Sequence[Event], dt: float) -> None:
        """`events` and `dt` are since it last drew. A window that has been closed stays so."""
        if self._window.closed:
            return
        racer, roster = simulation.racers[0], simulation.roster
        frame = Frame(simulation.readings(), simulation.world.prop_poses(), events, racer.body, racer.seat)
        frame = frame._replace(time=simulation.tick * TICK, breaks=simulation.breakage.breaks)
        shot = self._camera.follow(_CAMERA, frame, roster.blueprints, dt)
        self._loaded.show(frame, roster.blueprints, roster.looks(), shot, dt)
        self._window.draw()

    def keep_pace(self, dt: float) -> None:
        """Waits until `dt` has passed since it last did."""
        if not self._window.closed:
            time.sleep(max(self._shown_at + dt - time.perf_counter(), 0.0))
            self._shown_at = time.perf_counter()

    def pixels(self) -> NDArray[np.uint8]:
        """Rows from the top, of red, green and blue."""
        shot = self._window.output.get_screenshot()
        rows = np.frombuffer(shot.get_ram_image_as("RGB").get_data(), np.uint8)
        return rows.reshape(shot.get_y_size(), shot.get_x_size(), 3)[::-1].copy()

    def close(self) -> None:
        self._loaded.close()
        self._window.close()
