"""The one screen on which a run is played or watched: a source of ticks, seen through one to four views."""

from collections.abc import Sequence

from game.app.app import App, Scenery
from game.app.loaded_track import LoadedTrack
from game.app.play.player_view import PlayerView
from game.app.play.tick_source import TickSource
from game.app.player_camera import next_camera
from game.audio.mixer import AudioFrame
from game.audio.music.director import Stakes
from game.input.inputs import Inputs
from game.ui.hud.hud import Hud
from game.ui.hud.key_card import KeyCard
from game.ui.hud.race_panels import RacePanels
from game.ui.shell import Screen
from game.ui.style import INK, PANEL, PAPER, SPEED_UNITS, words
from game.ui.widgets.canvas import Box
from game.view.panes import panes_for

_VOLUME_UNDER_A_MENU, _VOLUME_IN_A_REWIND = 0.5, 0.3


class Activity:
    """What the play screen is used for. It has the keys beyond driving, the menus, and the way to the end.

    `top` is the topmost screen, which may be a menu over the play screen.
    """

    def __init__(self, app: App) -> None:
        self.app, self.screen = app, PlayScreen(app, self)

    def pause(self) -> None:
        """The player asks for the menu."""

    def interact(self, dt: float) -> None:
        """Reads the keys, while no menu is open."""

    def before_ticks(self, top: Screen) -> None: ...

    def after_ticks(self, top: Screen, dt: float) -> None:
        """The views have their new frames, and are about to be drawn."""

    def after_drawing(self, top: Screen, dt: float) -> None: ...

    def watch_files(self) -> None: ...

    def close(self) -> None: ...


class PlayScreen(Scenery):
    drives, has_menu = True, False

    def __init__(self, app: App, activity: Activity) -> None:
        super().__init__(app)
        self.activity, self._pointing_for = activity, 0.0
        self.views: list[PlayerView] = []

    def start(self, source: TickSource, loaded_track: LoadedTrack, devices: Sequence[Inputs] = ()) -> None:
        """`devices` are for a split screen, one for each of the source's racers."""
        app, simulation, before = self.app, source.simulation, self.views
        self.source, self.loaded_track, self.views = source, loaded_track, []
        for racer, inputs in zip(source.racers, devices or [app.inputs], strict=True):
            panels = RacePanels(simulation, racer, inputs) if simulation else None
            hud = Hud(panels, KeyCard(inputs, app.keys_used))
            self.views.append(PlayerView(source, racer, inputs, hud, loaded_track))
        for view, old in zip(self.views, before, strict=False):
            view.camera_mode = old.camera_mode
        loaded_track.scene.restart()
        # The vehicles' models load now, and not in the run's first frame.
        self.draw_world(0)

    def cut(self) -> None:
        """Call it when time has jumped: skid marks and smoke go, and the cameras do not glide."""
        self.loaded_track.scene.restart()
        for view in self.views:
            view.camera.chase.cut()

    def interact(self, dt: float) -> None:
        if not self.has_menu and ("pause" in self.app.inputs.pressed or self._pause_button(dt)):
            self.activity.pause()
        else:
            self.activity.interact(dt)

    def _pause_button(self, dt: float) -> bool:
        """Shown while the mouse moves, so that the mouse alone reaches every menu."""
        app = self.app
        self._pointing_for = 2.0 if app.pointer_moved else self._pointing_for - dt
        box = Box(app.canvas.width / 2 - 24, app.canvas.height - 62, 48, 44)
        if self._pointing_for > 0 or box.holds(app.pointer):
            app.canvas.box(box, PANEL)
            for x in (15, 27):
                app.canvas.box(Box(box.x + x, box.y + 12, 6, 20), PAPER, 2)
        pressed = app.inputs.keyboard.pressed
        return "mouse3" in pressed or ("mouse1" in pressed and box.holds(app.pointer))

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        dt = 0.0 if top.pauses else dt
        self.activity.before_ticks(top)
        self._read_devices(top, dt)
        played = 0.0 if top.pauses else self.source.advance(dt, [view.controls for view in self.views])
        for view in self.views:
            view.take_frame(played, top.drives)
        self.activity.after_ticks(top, dt)
        in_front = top.drives or top is self
        audio = self.draw_world(played, with_huds=in_front)
        self.activity.after_drawing(top, dt)
        volume = _VOLUME_IN_A_REWIND if audio.rewinding else 1.0 if in_front else _VOLUME_UNDER_A_MENU
        return audio._replace(volume=volume) if played else None

    def _read_devices(self, top: Screen, dt: float) -> None:
        app, is_alone = self.app, len(self.views) == 1
        app.inputs.rumbles = is_alone
        for view in self.views:
            if not is_alone:
                view.inputs.poll(app.settings.controls, top.has_menu, top.drives, dt)
            view.read_device(top.drives, top.has_menu, app.window.size[1], dt)
            if top.drives and "camera" in view.inputs.pressed:
                mode = next_camera(view.camera_mode or app.settings.camera.mode)
                view.hud.announce("", f"Camera: {words(mode).lower()}", seconds=1.2)
                if is_alone:
                    app.stack.change("camera.mode", mode)
                else:
                    view.camera_mode = mode

    def draw_world(self, dt: float, with_huds: bool = False) -> AudioFrame:
        """Each view's frame, in its pane. Returns what there is to hear."""
        app, settings, first, bodies = self.app, self.app.settings, self.views[0], self.source.bodies()
        panes = panes_for(len(self.views), app.window.size[0] / app.window.size[1])
        viewpoints = [
            view.aim(settings.camera, pane, dt) for view, pane in zip(self.views, panes, strict=False)
        ]
        audio = self.loaded_track.show(
            first.frame, bodies.blueprints, bodies.paints, first.shot, dt, bodies.trims, viewpoints
        )
        scene, has_overview = self.loaded_track.scene, len(panes) > len(self.views)
        scene.speed_unit = SPEED_UNITS[settings.player.units][1]
        for view, viewpoint in zip(self.views, viewpoints, strict=True):
            if view is not first:
                # That draws the pane before. The last one is drawn with the window.
                app.window.draw_off_screen()
            scene.look_from(viewpoint, dt)
            if with_huds:
                view.hud.in_cockpit, view.hud.map_is_elsewhere = scene.shows_instruments, has_overview
                canvas = app.hud.part(viewpoint.pane)
                view.hud.draw(canvas, scene.stage, view.frame, bodies.blueprints, bodies.paints, settings, dt)
        scene.show_ghosts(first.hud.ghosts, dt)
        if has_overview and first.hud.race:
            first.hud.race.draw_overview(app.hud, app.hud.box_of(panes[-1]), first.frame, bodies.paints)
        for pane in panes if len(panes) > 1 else ():
            app.hud.box(app.hud.box_of(pane).inset(-2), INK, 0, 4)
        if simulation := self.source.simulation:
            audio = audio._replace(stakes=Stakes.of(simulation, first.racer))
        companions = tuple(view.frame.focus for view in self.views[1:])
        return audio._replace(companions=companions, rewinding=first.is_rewinding)

    def watch_files(self) -> None:
        self.activity.watch_files()

    def close(self) -> None:
        self.app.inputs.rumbles = True
        self.activity.close()
