"""Shows the opening flight of one run, its finish in slow motion, and its best moments. It changes no run."""

from game.app.ceremony.reel import Clip, Reel
from game.app.play.screen import PlayScreen
from game.app.play.session import PlaySession
from game.config.settings import Settings
from game.replay.moments import REACH, MomentKind, best_moments
from game.ui.ceremony import captions
from game.ui.ceremony.captions import Billing, Ending
from game.ui.ceremony.skipping import asks_to_skip
from game.ui.gui import Gui
from game.view.cameras.flight import OVER_THE_PLACE, Flight
from game.view.cameras.tracking import Angle

_ANGLES: dict[MomentKind, Angle] = {
    "drift": Angle((8, 34), (8, 5)),
    "jump": Angle((24, 62), (5, 2), (1.1, 1.0)),
    "overtake": Angle((16, 4), (13, 9), (1.5, 1.3)),
    "near": Angle((160, 178), (7, 9), (0.9, 0.9)),
    "crash": Angle((150, 170), (16, 20), (1.3, 1.3)),
    "speed": Angle((28, 10), (3, 5), (0.9, 0.9)),
}
_WINNER, _FINISHER = Angle((6, 42), (2, 6), (1.05, 0.85)), Angle((4, 20), (9, 7), (1.2, 1.0))
_LOSER = Angle((172, 178), (8, 15), (0.9, 2.0))
"""A winner is met from in front, and a loser is watched driving away."""
_BEFORE_THE_LINE, _AFTER_THE_LINE, _AT_THE_LINE, _AT_A_MOMENT = 0.4, 0.25, 0.24, 0.4  # s, s, and paces


class RunCeremony:
    def __init__(self, gui: Gui, screen: PlayScreen, session: PlaySession) -> None:
        self._gui, self._screen, self._session, (self._view,) = gui, screen, session, screen.views
        self._opening: tuple[Flight, Billing] | None = None
        self._ending: Ending | None = None
        self._age, self._last_tick, screen.pace = 0.0, 0, 1.0
        self.reel: Reel | None = None

    @property
    def is_opening(self) -> bool:
        return self._opening is not None

    @property
    def is_showing(self) -> bool:
        """Whether the picture is its own, with no HUD."""
        return bool(self._opening or self.reel)

    @property
    def holds_the_results(self) -> bool:
        return bool(self._ending and self.reel and self.reel.left > 0)

    def open(self, billing: Billing) -> None:
        """The run waits at its first tick meanwhile."""
        session, view, loaded = self._session, self._view, self._screen.loaded_track
        if route := session.setup.route:
            vehicles = session.bodies().blueprints
            flight = Flight(loaded.track, route, loaded.world.probe, view.frame, vehicles, view.shot)
            self._opening, session.is_held = (flight, billing), True
            view.other_camera = lambda _: flight.shot(self._age)

    def end_the_opening(self) -> None:
        if self._opening:
            self._opening, self._session.is_held, self._view.other_camera = None, False, None

    def finish(self, ending: Ending) -> None:
        """Call it as the player crosses the line."""
        self._last_tick = self._session.run.pose_recording.last_tick
        angle = {"won": _WINNER, "lost": _LOSER}.get(ending.mood, _FINISHER)
        self._ending = ending
        self._play([Clip(self._last_tick, _BEFORE_THE_LINE, _AFTER_THE_LINE, _AT_THE_LINE, angle)], False)
        self._gui.sounds.cue("slow_motion")
        if ending.mood != "lost":
            self._gui.sounds.cue("cheer" if ending.mood == "won" else "applause")

    def look_back(self, settings: Settings) -> None:
        """Behind the results."""
        session, recording = self._session, self._session.run.pose_recording
        vehicles, probe = session.bodies().blueprints, self._screen.loaded_track.world.probe
        names = [each.name for each in session.setup.entrants]
        clips = [
            Clip(
                each.tick,
                REACH,
                REACH,
                _AT_A_MOMENT,
                _ANGLES[each.kind],
                captions.of_moment(each, names, settings),
            )
            for each in best_moments(recording, vehicles, self._last_tick or recording.last_tick, probe)
        ]
        self._ending = None
        self._play(clips, True)

    def _play(self, clips: list[Clip], off_centre: bool) -> None:
        self.reel = Reel(self._screen, self._session, clips, off_centre) if clips else None
        self._view.other_camera, self._screen.pace = self.reel.shot if self.reel else None, 1.0

    def before_ticks(self, is_top: bool) -> None:
        if self._opening and (not is_top or asks_to_skip(self._gui) or self._age >= Flight.seconds):
            self.end_the_opening()

    def after_ticks(self, dt: float) -> None:
        self._age += dt
        if self.reel:
            self._view.frame, self._screen.pace = self.reel.advance(self._view.frame, dt), self.reel.pace

    def draw(self) -> None:
        gui, reel = self._gui, self.reel
        if self._opening:
            captions.draw_opening(gui, self._opening[1], self._age, OVER_THE_PLACE, Flight.seconds)
        elif reel and self._ending:
            captions.draw_finish(gui, self._ending, reel.age)
        elif reel:
            captions.draw_moment(gui.hud, reel.clip.caption, min(reel.age, reel.left))
