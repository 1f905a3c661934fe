"""What the pages share: the look in hand, the focus, the camera, and choices that can be tried on."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from panda3d.core import LPoint3

from game.config.looks.colours import Rgb, brightness
from game.config.looks.look import Look
from game.config.symbols import MOUSE_LEFT
from game.input.unbound import new_buttons
from game.language import _
from game.profile.tour.belongings import Belongings
from game.ui.looks.edits import LookEdits
from game.ui.looks.samples import VehicleSamples
from game.ui.style import INK, MUTED, PAPER, faded
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.focus import TILE, Focus
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.prompts import Prompt
from game.ui.workshop.screen import WorkshopScreen


class Angle(NamedTuple):
    """As `OrbitCamera.aim` takes it, but with the target in shares of the vehicle's half size."""

    yaw: float
    pitch: float
    target: tuple[float, float, float] | None = None
    zoom: float = 1.0


FRONT_QUARTER = Angle(48, 12)


class Page:
    title = ""
    """In English."""
    listens = True
    """Whether keys and pads move the focus."""
    typing = False

    def __init__(self, bench: "Bench") -> None:
        self.bench, self.gui, self.focus = bench, bench.gui, bench.focus

    def enter(self) -> None:
        """Puts the focus and the camera where it starts."""

    def steer(self, view: Box, dt: float) -> None:
        """Reads the input that is meant for the vehicle's part of the screen, and draws there."""
        self.bench.screen.steer_camera(view, dt, keys=not self.typing)

    def run(self, box: Box, dt: float) -> None:
        raise NotImplementedError

    def prompts(self) -> list[Prompt] | None:
        """None for the usual ones."""
        return None

    def back(self) -> None:
        self.bench.close_page()

    def close(self) -> None: ...


class Bench:
    def __init__(self, screen: WorkshopScreen, edits: LookEdits) -> None:
        self.screen, self.gui, self.workshop = screen, screen.gui, screen.workshop
        self.edits, self.vehicle, self.focus = edits, edits.vehicle, Focus(screen.gui)
        self.samples = VehicleSamples(self.vehicle)
        self.by_mouse = False
        """Whether the mouse was used after any key or pad."""
        self.belongings = Belongings(self.gui.load_tour())
        self.locks: dict[tuple[str, str], str] = dict(self.belongings.locks().items())
        """By a prize's kind and value, what earns it."""
        self.pages: list[tuple[Page, Hashable]] = []
        """A tab's page and those opened from it, each with the key of the control that opened it."""
        self.tried: Look | None = None
        """Shown in this frame in place of the look."""
        self.notice = ""
        """Shown in this frame over the vehicle."""
        self._settled_on: Hashable = None
        self._angle: Angle | None = None

    @property
    def look(self) -> Look:
        return self.edits.look

    @property
    def paint(self) -> str:
        """The colour that is shown, which is never `stock`."""
        return (self.tried or self.look).or_painted(self.vehicle.spec.paint).colour

    def begin_frame(self) -> None:
        self.tried, self.notice, self.samples.may_draw, inputs = None, "", True, self.gui.inputs
        if self.gui.pointer_moved or "mouse1" in inputs.keyboard.pressed:
            self.by_mouse = True
        elif new_buttons(inputs) or (set(inputs.moves) - {"back"} and not self.screen.typing):
            self.by_mouse = False

    def open_page(self, page: Page) -> None:
        self.pages.append((page, self.focus.key))
        self._angle = None
        page.enter()

    def close_page(self) -> None:
        page, key = self.pages.pop()
        page.close()
        self.focus.go_to(key)

    def settle(self) -> None:
        """Nothing is tried on until the focus moves, so that an undo is seen."""
        self._settled_on = self.focus.key

    def aim(self, angle: Angle) -> None:
        """Only a new angle moves the camera, so the player can look round from it."""
        if angle != self._angle:
            self._angle, spec = angle, self.vehicle.spec
            halves = spec.size[0] / 2, spec.size[1] / 2, spec.ride_height
            target = angle.target and LPoint3(*(a * b for a, b in zip(angle.target, halves, strict=True)))
            self.workshop.camera.aim(angle.yaw, angle.pitch, target, angle.zoom)

    def offer(self, key: Hashable, box: Box, make: Callable[[], Look], about: str, lock: str = "") -> bool:
        """A choice that is tried on while it has the focus. Returns whether it was taken."""
        focus = self.focus
        spot = focus.spot(key, box, "  ·  ".join(filter(None, (about, lock))))
        if spot.has_focus:
            focus.ring(box)
        if focus.key != self._settled_on:
            self._settled_on = None
        if spot.pressed and not lock:
            self.edits.change(make())
            self.settle()
            return True
        if spot.has_focus and focus.is_pointed_at(key) and key != self._settled_on:
            self.tried = make()
            if self.tried != self.look:
                key = MOUSE_LEFT if focus.by_mouse else self.gui.inputs.menu_label("accept")
                self.notice = lock or _("{key} keeps it").format(key=key)
        return False

    def offer_value(self, name: str, value: Any, box: Box, about: str, lock: str = "") -> bool:
        """For one of the look's own values. Returns whether it is the one that is worn."""
        self.offer((name, value), box, lambda: self.look.changed(**{name: value}), about, lock)
        return bool(getattr(self.look, name) == value)

    def heading(self, box: Box, words: str, value: str = "") -> Box:
        """Returns the room under it."""
        canvas, size = self.gui.canvas, round(17 * self.gui.text_scale)
        canvas.text(words, box.x + 2, box.y + 12, size, room=box.width - text_width(value, size - 2) - 16)
        canvas.text(value, box.right - 2, box.y + 12, size - 2, MUTED, RIGHT)
        return Box(box.x, box.y + 28, box.width, box.height - 28)

    def lock_on(self, kind: str, value: str) -> str:
        """What it takes. Empty if it is owned."""
        return self.locks.get((kind, value), "")

    def draw_tile(self, box: Box, label: str = "", is_worn: bool = False, is_locked: bool = False) -> None:
        """The ground of a picture, with its name at the foot."""
        canvas = self.gui.canvas
        canvas.box(box, faded(PAPER, 0.2) if is_worn else TILE, 8)
        if is_worn:
            canvas.box(box, PAPER, 8, 2)
        size, colour = round(13 * self.gui.text_scale), PAPER if is_worn else MUTED
        canvas.text(label, box.centre_x, box.bottom - 12, size, colour, CENTRE, room=box.width - 6)
        if is_locked:
            self.draw_lock(box._replace(height=14))

    def draw_swatch(self, box: Box, colour: Rgb, is_worn: bool, is_locked: bool = False) -> None:
        canvas, x, y = self.gui.canvas, box.centre_x, box.centre_y
        canvas.box(box, (*colour, 1.0), 7)
        if brightness(colour) < 0.25:
            canvas.box(box, faded(PAPER, 0.25), 7, 1)
        if is_worn:
            draw_icon(canvas, "tick", x, y, 18, INK if brightness(colour) > 0.5 else PAPER)
        elif is_locked:
            self.draw_lock(box)

    def draw_lock(self, box: Box) -> None:
        x, y = box.right - 7, box.bottom - 7
        self.gui.canvas.disc(x, y, 9, INK)
        draw_icon(self.gui.canvas, "lock", x, y - 0.5, 10, PAPER)


def below(box: Box, y: float) -> Box:
    """What is left of the box under that height."""
    return Box(box.x, y, box.width, box.bottom - y)
