"""One person at the game: their device, their camera, their HUD and the canvas that it is drawn on."""

from game.app.loaded_track import LoadedTrack
from game.app.look_around import LookAround
from game.app.play_session import PlaySession
from game.app.player_camera import PlayerCamera
from game.audio.mixer import AudioFrame
from game.audio.music.director import Stakes
from game.config.blueprint import Blueprint
from game.config.settings import Settings
from game.input.control_mapper import ControlMapper
from game.input.inputs import Inputs
from game.physics.controls import RELEASED, Controls
from game.race.clock import TICK
from game.race.frame import Frame
from game.ui.hud.hud import Hud
from game.ui.hud.key_card import KeyCard
from game.ui.hud.xray import Xray, draw_forces
from game.ui.style import SPEED_UNITS
from game.ui.widgets.canvas import Canvas


class PlayerView:
    def __init__(
        self,
        session: PlaySession,
        racer: int,
        loaded_track: LoadedTrack,
        inputs: Inputs,
        canvas: Canvas,
        xray: Xray,
        key_card: KeyCard,
        hud: type[Hud] = Hud,
    ) -> None:
        self._session, self.racer, self.loaded_track, self.inputs = session, racer, loaded_track, inputs
        self._canvas, self.xray = canvas, xray
        self.camera = PlayerCamera(loaded_track)
        self.look = LookAround(inputs)
        self.hud = hud(canvas, inputs, session.simulation, racer, session.contest, key_card)
        self.frame = session.frame_for(racer)
        self._mapper: ControlMapper | None = None
        """None while a menu has the keys."""
        session.seat(racer, self._controls)
        session.after_each_tick.append(self._sample_controllers)

    @property
    def body(self) -> int:
        """What the player is in."""
        return self._session.simulation.racers[self.racer].body

    @property
    def vehicle(self) -> Blueprint:
        return self._session.tuning.vehicles[self.body]

    def _controls(self) -> Controls:
        controls = self._mapper.controls() if self._mapper else RELEASED
        if self.look.has_the_stick:
            return controls._replace(
                strafe=float(self.inputs.key("strafe_right") - self.inputs.key("strafe_left"))
            )
        return controls

    def _sample_controllers(self) -> None:
        if self.xray.on:
            self.xray.sample(self._session.simulation, self.racer)

    def read_device(self, steering: bool) -> None:
        """Once a frame, before the session advances."""
        self._mapper = (self._mapper or ControlMapper(self.inputs)) if steering else None
        if self._mapper:
            self._mapper.look()

    def look_around(self, window_height: int, listening: bool, dt: float) -> None:
        speed = self.frame.readings[self.frame.focus].speed
        self.look.update(self.vehicle.spec.traits, speed, window_height, listening, dt)

    def catch_up(self, time_passed: bool) -> None:
        """Takes the session's frame, and tells the HUD what has happened to the player."""
        before, frame = self.frame.focus, self._session.frame_for(self.racer)
        self.frame = frame if time_passed else frame._replace(events=())
        session = self._session
        self.hud.rewound = (
            0.0 if session.rewound_to is None else (session.simulation.tick - session.rewound_to) * TICK
        )
        if frame.focus != before:
            self.look.angles = 0.0, 0.0
        for event in self.frame.events:
            if event.body in (before, frame.focus):
                self.hud.note(event)

    def show(self, frame: Frame, settings: Settings, dt: float, back: bool = False) -> AudioFrame:
        """Any frame of this run, through the player's camera and in their paint."""
        session, roster = self._session, self._session.simulation.roster
        shot = self.camera.follow(settings.camera, frame, roster.blueprints, dt, back, self.look.angles)
        if session.options.telemetry and self.racer == session.simulation.setup.owner:
            session.camera_columns = (*shot.position, shot.rotation.get_hpr().x)
        # With friends, each keeps what they entered in.
        alone = len(session.simulation.players) == 1 and session.simulation.seat_here is None
        paints = roster.paints({self.racer: settings.player.paint} if alone else None)
        trims = roster.trims({self.racer: settings.player.trim} if alone else None)
        self.loaded_track.scene.speed_unit = SPEED_UNITS[settings.player.units][1]
        heard = self.loaded_track.show(frame, roster.blueprints, paints, shot, dt, trims)
        self.hud.in_cockpit = self.loaded_track.scene.shows_instruments
        stakes = Stakes.of(session.simulation, self.racer)
        return heard._replace(stakes=stakes, rewinding=session.rewound_to is not None)

    def draw_forces(self, hud_scale: float) -> None:
        body, reading = self._session.simulation.body_of(self.racer), self.frame.readings[self.frame.focus]
        draw_forces(self._canvas, self.loaded_track.scene.stage, reading, body, hud_scale)

    def rumble(self, felt: bool) -> None:
        if not felt:
            self.inputs.rumble(0, 0)
            return
        reading = self.frame.readings[self.frame.focus]
        self.inputs.rumble(
            max(self.camera.chase.shake_strength, 0.4 if reading.scrape else 0), 0.35 * reading.skid
        )
