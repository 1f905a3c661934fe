"""A screen that has the workshop behind it, and the controls of its camera and its engine."""

import math

from panda3d.core import LPoint3, LVector3

from game.audio.mixer import AudioFrame
from game.config.symbols import MOUSE_LEFT, MOUSE_WHEEL, RIGHT_STICK
from game.input.unbound import axis, button_label, wheel_turns
from game.language import _
from game.ui.gui import Gui, Screen, WorldScreen
from game.ui.style import ACCENT, FAINT, PAPER, SOLID
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.prompts import Prompt
from game.view.workshop.workshop import Workshop

_TURN, _TILT, _ZOOM = 110.0, 55.0, 2.6  # degrees, and times, a second
_DRAG, _NOTCH = 0.3, 1.15  # degrees for each unit of the canvas; times for each step of the wheel
_REV_KEY, _STARTS_AFTER = "r", 0.5  # s
_OUTSIDE = "playground"
"""The place whose evening is heard through the door. It is the title's."""


def _needle(dial: Box, rev: float) -> tuple[float, float]:
    turn = math.radians(-135 + 270 * round(rev, 2))
    return dial.centre_x + 15 * math.sin(turn), dial.centre_y - 15 * math.cos(turn)


class WorkshopScreen(WorldScreen):
    def __init__(self, gui: Gui, workshop: Workshop) -> None:
        super().__init__(gui)
        self.workshop = workshop
        self._dragged_from: tuple[float, float] | None = None

    def frame_in(self, box: Box) -> None:
        """The vehicle is fitted into it."""
        self.workshop.camera.frame = self.gui.canvas.pane_of(box)

    def ray(self, pointer: tuple[float, float]) -> tuple[LPoint3, LVector3]:
        """From the eye through a point of the canvas, in the vehicle's own space."""
        return self.workshop.ray(*self.gui.canvas.pane_of(Box(*pointer, 0, 0))[:2])

    def project(self, point: LPoint3) -> tuple[float, float] | None:
        canvas, seen = self.gui.canvas, self.workshop.project(point)
        return seen and (seen[0] * (canvas.width + 2 * canvas.bleed) - canvas.bleed, seen[1] * canvas.height)

    def steer_camera(
        self, box: Box, dt: float, mouse: bool = True, sticks: bool = True, keys: bool = True
    ) -> None:
        """The mouse counts within `box`. Call it before a menu runs, which would take the wheel."""
        inputs, workshop, held = self.gui.inputs, self.workshop, self.gui.inputs.keyboard.held
        turn = tilt = zoom = 0.0
        if keys:
            turn, tilt = ("e" in held) - ("q" in held), ("page_up" in held) - ("page_down" in held)
            zoom, workshop.pedal = bool(held & {"=", "+"}) - ("-" in held), float(_REV_KEY in held)
        if sticks:
            turn, tilt = turn + axis(inputs, "right_x"), tilt + axis(inputs, "right_y")
            workshop.pedal = max(workshop.pedal, inputs.pad("accelerate"))
            workshop.closer = 1 + 1.4 * inputs.pad("brake")
        workshop.camera.orbit(turn * _TURN * dt, tilt * _TILT * dt)
        workshop.camera.zoom_by(_ZOOM ** (zoom * dt))
        if mouse:
            self._drag_the_camera(box)

    def _drag_the_camera(self, box: Box) -> None:
        pointer, keyboard, camera = self.gui.pointer, self.gui.inputs.keyboard, self.workshop.camera
        camera.zoom_by(_NOTCH ** wheel_turns(self.gui.inputs, box.holds(pointer)))
        if pointer and (start := self._dragged_from):
            camera.orbit((start[0] - pointer[0]) * _DRAG, (pointer[1] - start[1]) * _DRAG)
        grabs = "mouse1" in keyboard.pressed and box.holds(pointer)
        self._dragged_from = pointer if "mouse1" in keyboard.held and (grabs or self._dragged_from) else None

    def rev_button(self, corner: Box) -> None:
        """For the mouse, at the bottom right of the box. Call it after `steer_camera`."""
        gui, canvas, button = self.gui, self.gui.canvas, Box(corner.right - 56, corner.bottom - 56, 56, 56)
        if not gui.inputs.on_pad:
            if button.holds(gui.pointer) and "mouse1" in gui.inputs.keyboard.held:
                self.workshop.pedal, self._dragged_from = 1.0, None
            canvas.disc(button.centre_x, button.centre_y, 28, SOLID)
            for share, colour in ((1.0, FAINT), (max(round(self.workshop.revs.rev, 2), 0.02), ACCENT)):
                canvas.arc(button.centre_x, button.centre_y, 22, (-135, -135 + 270 * share), colour, 4)
            canvas.line((button.centre_x, button.centre_y), _needle(button, self.workshop.revs.rev), PAPER, 3)
            if button.holds(gui.pointer):
                canvas.tag(_("Rev the engine"), button.x - 6, button.centre_y, 15, align=RIGHT)

    def camera_prompts(self) -> list[Prompt]:
        inputs, key = self.gui.inputs, self.gui.inputs.key_label
        if inputs.on_pad:
            keys = (
                RIGHT_STICK * bool(button_label(inputs, "rstick")),
                *map(inputs.label, ("brake", "accelerate")),
            )
        elif inputs.by_mouse:
            keys = MOUSE_LEFT, MOUSE_WHEEL, ""
        else:
            keys = f"{key('q')} {key('e')}", f"{key('-')} {key('=')}", key(_REV_KEY)
        return list(zip(keys, (_("Look around"), _("Zoom"), _("Rev the engine")), strict=True))

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        workshop = self.workshop
        frame, shot = workshop.draw(dt)
        # An engine's sound takes a while to make, which a vehicle that is only passed over can be spared.
        if not workshop.vehicle or (workshop.stood_for < _STARTS_AFTER and not workshop.revs.throttle):
            return None
        heard = AudioFrame(frame, [workshop.vehicle], shot.position, shot.rotation, False, _OUTSIDE)
        volume = min(0.4 + 2 * workshop.revs.rev, 1.0)
        return heard._replace(volume=volume, time="dusk", stakes=None, under_roof=True)
