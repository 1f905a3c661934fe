"""Flies a free camera with the driving keys, a pad's sticks, or the mouse."""

from panda3d.core import LPoint3, LVector3

from game.config.symbols import MOUSE_LEFT, MOUSE_MOVE
from game.input.pad_names import control
from game.language import _, translatable
from game.ui.gui import Gui
from game.ui.hud.key_card import draw_keys
from game.ui.widgets.canvas import Box
from game.view.cameras.director import FreeCamera

_FLYING_SPEED, _TURNING_SPEED = 8.0, 70.0  # m/s, and degrees a second
_DRAG = 0.2  # degrees for each unit of the canvas
_CLICK = 6.0  # units that the pointer may move, and still not drag
_WHEEL = ("wheel_up", "wheel_down")
_PAIRS = (
    ("accelerate", "brake", translatable("Fly")),
    ("left", "right", translatable("Turn")),
    ("strafe_left", "strafe_right", translatable("Sideways")),
    ("shift_up", "shift_down", translatable("Up, down")),
)


class Flying:
    def __init__(self, gui: Gui, camera: FreeCamera) -> None:
        self._gui, self.camera = gui, camera
        self._pointer: tuple[float, float] | None = None
        """Where it was in the last frame, while it drags the picture."""
        self._dragged = 0.0
        self.clicked: tuple[float, float] | None = None
        """Where the picture was clicked in this frame, on the canvas."""

    def fly(self, dt: float, menu: Box | None, pivot: LPoint3 | None = None) -> None:
        """Call it before the menu runs. With a `pivot`, turning takes the camera round that."""
        gui, inputs = self._gui, self._gui.inputs
        axes = (("strafe_right", "strafe_left"), ("accelerate", "brake"), ("shift_up", "shift_down"))
        move = LVector3(*(inputs.amount(more) - inputs.amount(less) for more, less in axes))
        move *= _FLYING_SPEED * dt
        left = (inputs.amount("left") - inputs.amount("right")) * _TURNING_SPEED * dt
        up = self._stick_up() * 0.6 * _TURNING_SPEED * dt
        is_on_the_picture = gui.pointer is not None and not (menu and menu.holds(gui.pointer))
        if is_on_the_picture:
            move.y -= gui.scroll
            # The menu would move its choice with the wheel too.
            inputs.keyboard.pressed[:] = [each for each in inputs.keyboard.pressed if each not in _WHEEL]
        right, down = self._drag(is_on_the_picture)
        if pivot is None:
            # The picture follows the pointer, and a long lens is turned more finely.
            fine = self.camera.field_of_view / 60
            self.camera.turn((left + right * _DRAG / 2) * fine, (up + down * _DRAG / 2) * fine)
        else:
            self.camera.turn(left - right * _DRAG, up - down * _DRAG, pivot)
        self.camera.move(move)

    def _stick_up(self) -> float:
        inputs = self._gui.inputs
        up, down = (
            max(
                (pad.amount(control(way), inputs.settings.dead_zone) for pad in inputs.live_pads), default=0.0
            )
            for way in ("left_y+", "left_y-")
        )
        return up - down

    def _drag(self, is_on_the_picture: bool) -> tuple[float, float]:
        keyboard, pointer, before = self._gui.inputs.keyboard, self._gui.pointer, self._pointer
        self.clicked = None
        if is_on_the_picture and "mouse1" in keyboard.pressed:
            before, self._dragged = pointer, 0.0
        if before is None or pointer is None:
            self._pointer = None
            return 0.0, 0.0
        right, down = pointer[0] - before[0], pointer[1] - before[1]
        self._dragged += abs(right) + abs(down)
        self._pointer = pointer if "mouse1" in keyboard.held else None
        if self._pointer is None and self._dragged < _CLICK:
            self.clicked = pointer
        return right, down

    def draw_keys(self, *more: tuple[str, str]) -> None:
        inputs = self._gui.inputs
        keys = [(inputs.labels(one, other), _(what)) for one, other, what in _PAIRS]
        mouse = [] if inputs.on_pad else [(MOUSE_LEFT + MOUSE_MOVE, _("Turn and tilt")), *more]
        draw_keys(self._gui.canvas, [*keys, *mouse], 24, 24)
