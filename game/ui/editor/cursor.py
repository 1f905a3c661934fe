"""One cursor for the plan, moved by the mouse, by keys or by a pad's stick. It also pans and zooms."""

import numpy as np

from game.config.symbols import MOUSE_LEFT
from game.input.unbound import axis, control_is_held, new_buttons, wheel_turns
from game.physics.scalars import clamp
from game.track.model import Floats
from game.ui.editor.viewport import Point, Viewport
from game.ui.gui import Gui

_STICK_SPEED, _PAN_SPEED = 560.0, 700.0  # canvas units a second
_WHEEL_ZOOM, _TRIGGER_ZOOM = 1.25, 4.0
_EDGE = 24.0
_SLOWEST, _FASTEST_AFTER = 0.15, 0.7  # of the stick's speed; s for which a key is held
CURSOR_KEYS, PAN_KEYS = "ijkl", "wasd"
"""Up, left, down and right."""


class Cursor:
    def __init__(self, gui: Gui, viewport: Viewport) -> None:
        self._gui, self._viewport = gui, viewport
        self.on_pad, self.on_keys, self._keys_held_for = gui.inputs.on_pad, False, 0.0
        self.point: Point = viewport.middle if self.on_pad else gui.pointer or viewport.middle
        self.before = self.point
        """Where it was in the last frame."""
        self.pressed = self.held = False
        self.in_the_menu = False
        """Whether the D-pad was used after the stick, so that the pad's button acts on the chosen row."""

    @property
    def place(self) -> Floats:
        return self._viewport.place(self.point)

    @property
    def is_on_the_plan(self) -> bool:
        return self._viewport.box.holds(self.point)

    @property
    def is_steered(self) -> bool:
        """Whether it is apart from the mouse's pointer, and so has to be drawn."""
        return self.on_pad or self.on_keys

    @property
    def press_label(self) -> str:
        inputs = self._gui.inputs
        return (
            inputs.menu_label("accept")
            if self.on_pad
            else inputs.key_label("space")
            if self.on_keys
            else MOUSE_LEFT
        )

    def _way_of(self, keys: str) -> Floats:
        """Right and down."""
        inputs = self._gui.inputs
        up, left, down, right = (
            key in inputs.keyboard.held or key in inputs.keyboard.pressed for key in keys
        )
        return np.zeros(2) if control_is_held(inputs) else np.array([right - left, down - up], float)

    @property
    def reach(self) -> float:
        """How near it must come to a handle."""
        return 20 if self.is_steered else 12

    def update(self, dt: float) -> None:
        gui, keyboard, self.before = self._gui, self._gui.inputs.keyboard, self.point
        stick = np.array([axis(gui.inputs, "left_x"), -axis(gui.inputs, "left_y")])
        clicked, way = "mouse1" in keyboard.pressed, self._way_of(CURSOR_KEYS)
        self._keys_held_for = self._keys_held_for + dt if way.any() else 0.0
        if gui.pointer and (gui.pointer_moved or clicked):
            self.point, self.on_pad, self.on_keys = gui.pointer, False, False
        elif way.any() or "space" in keyboard.pressed:
            self._push(way * min(_SLOWEST + self._keys_held_for / _FASTEST_AFTER, 1) * _STICK_SPEED * dt)
            self.on_pad, self.on_keys, self.in_the_menu = False, True, False
        elif stick.any() or (new_buttons(gui.inputs) and not self.on_pad):
            self._push(stick * np.hypot(*stick) * _STICK_SPEED * dt)
            self.on_pad, self.on_keys, self.in_the_menu = True, False, False
        if any(button.startswith("dpad") for button in new_buttons(gui.inputs)):
            self.in_the_menu = True
        if self.on_pad:
            self.pressed = "face_a" in new_buttons(gui.inputs) and not self.in_the_menu
            down = any("face_a" in pad.buttons for pad in gui.inputs.live_pads)
        elif self.on_keys:
            self.pressed, down = "space" in keyboard.pressed, "space" in keyboard.held
        else:
            self.pressed, down = clicked and self.is_on_the_plan, "mouse1" in keyboard.held
        self.held = down and (self.held or self.pressed)
        self._move_the_view(dt)

    def _push(self, step: Floats) -> None:
        """At the plan's edge it pushes the view along."""
        box, (x, y) = self._viewport.box.inset(_EDGE), self.point
        x, y = clamp(x, box.x, box.right) + step[0], clamp(y, box.y, box.bottom) + step[1]
        self.point = clamp(x, box.x, box.right), clamp(y, box.y, box.bottom)
        self._viewport.pan(x - self.point[0], y - self.point[1])

    def _move_the_view(self, dt: float) -> None:
        gui, keyboard, viewport = self._gui, self._gui.inputs.keyboard, self._viewport
        squeeze = axis(gui.inputs, "right_trigger") - axis(gui.inputs, "left_trigger")
        steps = wheel_turns(gui.inputs, viewport.box.holds(gui.pointer))
        steps += keyboard.typed.count("+") + keyboard.typed.count("=") - keyboard.typed.count("-")
        factor = _TRIGGER_ZOOM ** (squeeze * dt) * _WHEEL_ZOOM**steps
        if factor != 1:
            viewport.zoom(factor, self.point if self.is_on_the_plan else viewport.middle)
        viewport.pan(*self._way_of(PAN_KEYS) * _PAN_SPEED * dt)
