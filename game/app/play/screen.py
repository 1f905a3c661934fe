"""The one screen on which a run is played or watched: a source of ticks, seen through one to four views."""

from collections.abc import Sequence

from game.app.loaded_track import LoadedTrack
from game.app.play.duel_play import DuelPlay
from game.app.play.player_view import PlayerView
from game.app.play.tick_source import TickSource
from game.app.player_camera import next_camera
from game.audio.mixer import AudioFrame
from game.audio.music.director import Stakes
from game.config.settings_stack import SettingsStack
from game.input.inputs import Inputs
from game.language import _
from game.ui.camera_names import camera_names
from game.ui.gui import Gui, Screen, WorldScreen
from game.ui.hud.hud import Hud
from game.ui.hud.race_panels import RacePanels
from game.ui.style import INK, PANEL, PAPER, SPEED_UNITS
from game.ui.widgets.canvas import Box
from game.view.render.panes import panes_for

_VOLUME_UNDER_A_MENU, _VOLUME_IN_A_REWIND = 0.5, 0.3


class Activity:
    """What the play screen is used for. It has the keys beyond driving, the menus and the results.

    `top` is the topmost screen, which may be a menu over the play screen.
    """

    def __init__(self, gui: Gui, stack: SettingsStack) -> None:
        self.gui, self.screen = gui, PlayScreen(gui, stack, self)

    @property
    def keeps_score(self) -> bool:
        """Whether duels on the road count toward the score with each rival."""
        return False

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


class PlayScreen(WorldScreen):
    drives, has_menu = True, False

    def __init__(self, gui: Gui, stack: SettingsStack, activity: Activity) -> None:
        super().__init__(gui)
        self._stack, self.activity, self._pointing_for = stack, activity, 0.0
        self.views: list[PlayerView] = []
        self.duels: list[DuelPlay] = []
        """One for each view, where rivals cruise."""
        self.pace = 1.0
        """Under 1 while the activity shows its own frames in slow motion. Smoke and legs keep step."""

    def start(self, source: TickSource, loaded_track: LoadedTrack, devices: Sequence[Inputs] = ()) -> None:
        """`devices` are for a split screen, one for each of the source's racers."""
        gui, simulation, before = self.gui, source.simulation, self.views
        self.source, self.loaded_track, self.views = source, loaded_track, []
        for racer, inputs in zip(source.racers, devices or [gui.inputs], strict=True):
            panels = RacePanels(simulation, racer, inputs) if simulation else None
            self.views.append(PlayerView(source, racer, inputs, Hud(panels), loaded_track))
        for view, old in zip(self.views, before, strict=False):
            view.camera_mode = old.camera_mode
        self._remove_the_arrows()
        self.duels = [
            DuelPlay(gui, view, simulation, loaded_track, self.activity.keeps_score)
            for view in self.views
            if simulation and simulation.setup.entrants[-1].cruises
        ]
        loaded_track.scene.restart()
        # The vehicles' models load now, and not in the run's first frame.
        self.draw_world(0)

    def _remove_the_arrows(self) -> None:
        for each in self.duels:
            each.arrows.remove()

    def cut(self) -> None:
        """Call it when time has jumped: skid marks and smoke go, and the cameras do not glide."""
        self.loaded_track.scene.restart()
        for view in self.views:
            view.camera.chase.cut()

    def interact(self, dt: float) -> None:
        if not self.has_menu and ("pause" in self.gui.inputs.pressed or self._pause_button(dt)):
            self.activity.pause()
        else:
            self.activity.interact(dt)

    def _pause_button(self, dt: float) -> bool:
        """Shown while the mouse moves, so that the mouse alone reaches every menu."""
        gui = self.gui
        self._pointing_for = 2.0 if gui.pointer_moved else self._pointing_for - dt
        box = Box(gui.canvas.width / 2 - 24, gui.canvas.height - 62, 48, 44)
        if self._pointing_for > 0 or box.holds(gui.pointer):
            gui.canvas.box(box, PANEL)
            for x in (15, 27):
                gui.canvas.box(Box(box.x + x, box.y + 12, 6, 20), PAPER, 2)
        pressed = gui.inputs.keyboard.pressed
        return "mouse3" in pressed or ("mouse1" in pressed and box.holds(gui.pointer))

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        dt = 0.0 if top.pauses else dt
        self.activity.before_ticks(top)
        self._read_devices(top, dt)
        for duel in self.duels if top.drives else ():
            duel.read_the_key()
        played = 0.0 if top.pauses else self.source.advance(dt, [view.controls for view in self.views])
        looks = self.source.bodies().looks
        for view in self.views:
            view.take_frame(looks, played, top.drives)
        for duel in self.duels:
            duel.follow(played)
        self.activity.after_ticks(top, dt)
        in_front = top.drives or top is self
        audio = self.draw_world(played * self.pace, with_huds=in_front)
        if in_front and self.pace < 1:
            audio = audio._replace(rewinding=True)  # which muffles it
        self.activity.after_drawing(top, dt)
        volume = _VOLUME_IN_A_REWIND if audio.rewinding else 1.0 if in_front else _VOLUME_UNDER_A_MENU
        return audio._replace(volume=volume) if played else None

    def _read_devices(self, top: Screen, dt: float) -> None:
        gui, is_alone = self.gui, len(self.views) == 1
        gui.inputs.rumbles = is_alone
        for view in self.views:
            if not is_alone:
                view.inputs.poll(gui.inputs.settings, top.has_menu, top.drives, dt)
            view.read_device(top.drives, top.has_menu, self.loaded_track.window.size[1], dt)
            if top.drives and "camera" in view.inputs.pressed:
                mode = next_camera(view.camera_mode or self._stack.settings.camera.mode)
                view.hud.announce("", _("Camera: {camera}").format(camera=camera_names()[mode]), seconds=1.2)
                if is_alone:
                    self._stack.change("camera.mode", mode)
                else:
                    view.camera_mode = mode

    def draw_world(self, dt: float, with_huds: bool = False) -> AudioFrame:
        """Each view's frame, in its pane. Returns what there is to hear."""
        gui, settings, first = self.gui, self._stack.settings, self.views[0]
        vehicles, looks = self.source.bodies()
        width, height = self.loaded_track.window.size
        panes = panes_for(len(self.views), width / height)
        viewpoints = [view.aim(settings.camera, panes[at], dt) for at, view in enumerate(self.views)]
        audio = self.loaded_track.show(first.frame, vehicles, looks, first.shot, dt, viewpoints)
        scene, has_overview = self.loaded_track.scene, len(panes) > len(self.views)
        scene.speed_unit = SPEED_UNITS[settings.player.units][1]
        for view, viewpoint in zip(self.views, viewpoints, strict=True):
            if view is not first:
                # That draws the pane before. The last one is drawn with the window.
                self.loaded_track.window.draw_off_screen()
            scene.look_from(viewpoint, dt)
            for duel in self.duels:
                duel.draw(view, with_huds, dt)
            if with_huds:
                view.hud.in_cockpit, view.hud.map_is_elsewhere = scene.shows_instruments, has_overview
                canvas = gui.hud.part(viewpoint.pane)
                view.hud.draw(canvas, scene.stage, view.frame, vehicles[view.frame.focus], settings, dt)
                view.draw_aids(canvas, settings.access.captions, audio.hazards, dt)
                for overlay in view.overlays:
                    overlay(canvas, scene.stage, dt)
        scene.show_ghosts(first.hud.ghosts, dt)
        if has_overview and first.hud.race:
            first.hud.race.draw_overview(gui.hud, gui.hud.box_of(panes[-1]), first.frame)
        for pane in panes if len(panes) > 1 else ():
            gui.hud.box(gui.hud.box_of(pane).inset(-2), INK, 0, 4)
        if simulation := self.source.simulation:
            audio = audio._replace(stakes=Stakes.of(simulation, first.racer))
        companions = tuple(view.frame.focus for view in self.views[1:])
        return audio._replace(companions=companions, rewinding=first.is_rewinding)

    def watch_files(self) -> None:
        self.activity.watch_files()

    def close(self) -> None:
        self.gui.inputs.rumbles = True
        self._remove_the_arrows()
        self.activity.close()
