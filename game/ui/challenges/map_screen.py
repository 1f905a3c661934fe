"""The large map of free roam. It sets a waypoint, and travels."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.config.tracks.challenges import PlaceSpec
from game.input.unbound import axis, button_label, new_buttons
from game.language import _
from game.physics.scalars import clamp, easing
from game.ui.challenges.atlas import Atlas, Bearings
from game.ui.challenges.map_drawing import Signs, draw_map, laid_out, site_of
from game.ui.challenges.map_panel import Pin, draw_counts, draw_details
from game.ui.challenges.marks import MapView, Point
from game.ui.gui import Gui, Screen
from game.ui.style import ACCENT, INK, PAPER, faded
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.focus import WAYS
from game.ui.widgets.prompts import draw_prompts

_PANEL, _MOST_ZOOM = 316, 4.0
_CURSOR_SPEED, _REACH, _DRAG_FROM = 420.0, 20.0, 5.0  # units a second, and units


class MapActions(NamedTuple):
    set_waypoint: Callable[[Point | Pin | None], None]
    travel: Callable[[PlaceSpec], None]
    call: Callable[[], None] | None
    """Opens the list of vehicles."""


class MapScreen(Screen):
    busy = True
    # The letters move the cursor freely, and only the arrows step from sign to sign.
    typing = True

    def __init__(self, gui: Gui, atlas: Atlas, bearings: Bearings, actions: MapActions, pauses: bool) -> None:
        super().__init__(gui)
        self._atlas, self._bearings, self._actions, self.pauses = atlas, bearings, actions, pauses
        self.cursor: Point = bearings.player.position.x, bearings.player.position.y
        self.picked: Pin | None = None
        self.zoom, self._centre = 1.0, atlas.chart.centre
        self.places: Signs = {}
        self._laid_out_for: object = None
        self._pressed_at: Point | None = None
        self._held: Point | None = None
        """The place that the mouse drags the map by."""
        self._lay_out()

    @property
    def _view(self) -> MapView:
        canvas = self.gui.canvas
        box = Box(_PANEL + 16, 0, canvas.width - _PANEL - 16, canvas.height - 40)
        return MapView(
            box, self._centre, 1.12 * self.zoom * min(box.width, box.height) / self._atlas.chart.side
        )

    def interact(self, dt: float) -> None:
        gui, inputs = self.gui, self.gui.inputs
        is_clicked = self._use_the_mouse()
        self._use_keys_and_sticks(dt)
        self._lay_out()
        self._draw_map()
        buttons = self._draw_panel()
        is_fresh = gui.screens.age == 0
        if "back" in inputs.moves or "close" in buttons or ("map" in inputs.pressed and not is_fresh):
            gui.sounds.cue("menu_back")
            gui.screens.pop()
        elif self._actions.call and ("call" in inputs.pressed or "call" in buttons):
            gui.screens.pop()
            self._actions.call()
        elif "accept" in inputs.moves or is_clicked or "space" in inputs.keyboard.pressed:
            self._choose()
        elif inputs.tapped("interact") or "face_y" in new_buttons(inputs):
            self._toggle_the_waypoint()

    @property
    def _destination(self) -> PlaceSpec | None:
        pin = self.picked
        return pin if isinstance(pin, PlaceSpec) and pin in self._atlas.visited else None

    def _choose(self) -> None:
        if place := self._destination:
            self.gui.sounds.cue("menu_select")
            self.gui.screens.close_menus()
            self._actions.travel(place)
        else:
            self._toggle_the_waypoint()

    @property
    def _is_on_the_waypoint(self) -> bool:
        waypoint, place = self._bearings.waypoint, site_of(self.picked) if self.picked else self.cursor
        reach = 1.0 if self.picked else _REACH / self._view.scale
        return waypoint is not None and math.dist(waypoint.xy, place) < reach

    def _toggle_the_waypoint(self) -> None:
        self.gui.sounds.cue("menu_back" if self._is_on_the_waypoint else "menu_select")
        self._actions.set_waypoint(None if self._is_on_the_waypoint else self.picked or self.cursor)

    def _use_the_mouse(self) -> bool:
        """Returns whether the map was clicked, and not dragged."""
        gui, view, keyboard = self.gui, self._view, self.gui.inputs.keyboard
        if (pointer := gui.pointer) is None:
            return False
        is_over = view.box.holds(pointer)
        if is_over and "mouse1" in keyboard.pressed:
            self._pressed_at = pointer
        if self._pressed_at and not self._held and math.dist(pointer, self._pressed_at) > _DRAG_FROM:
            self._held = view.in_world(*self._pressed_at)
        if self._held:
            self._put(self._held, pointer)
        elif is_over and (gui.pointer_moved or self._pressed_at or gui.scroll):
            self._move_to(view.in_world(*pointer))
            self._zoom_by(0.8**gui.scroll)
        is_clicked = bool(self._pressed_at and not self._held) and "mouse1" not in keyboard.held
        if "mouse1" not in keyboard.held:
            self._pressed_at = self._held = None
        return is_clicked

    def _use_keys_and_sticks(self, dt: float) -> None:
        inputs = self.gui.inputs
        down = {*inputs.keyboard.held, *inputs.keyboard.pressed}
        east = ("d" in down) - ("a" in down) + axis(inputs, "left_x")
        north = ("w" in down) - ("s" in down) + axis(inputs, "left_y")
        closer = (
            bool(down & {"e", "=", "+"})
            - bool(down & {"q", "-"})
            + inputs.pad("accelerate")
            - inputs.pad("brake")
        )
        if east or north:
            step = _CURSOR_SPEED * dt / self._view.scale
            self._move_to((self.cursor[0] + east * step, self.cursor[1] + north * step))
        for move in (each for each in inputs.moves if each in WAYS):
            self._step(*WAYS[move])
        self._zoom_by(math.exp(2.2 * closer * dt))
        if east or north or not (self.gui.pointer and self._view.box.holds(self.gui.pointer)) or self.picked:
            self._follow_the_cursor(dt)

    def _move_to(self, place: Point) -> None:
        self.cursor = self._on_the_chart(place, 0.5)
        at = self._view.on_map(*self.cursor)
        gaps = {pin: math.dist(each, at) for pin, each in self.places.items()}
        self.picked = min((pin for pin in gaps if gaps[pin] < _REACH), key=gaps.__getitem__, default=None)

    def _step(self, right: int, down: int) -> None:
        """To the next sign that way."""
        x, y = self.places[self.picked] if self.picked else self._view.on_map(*self.cursor)
        costs = {}
        for pin, (to_x, to_y) in self.places.items():
            ahead, aside = (to_x - x) * right + (to_y - y) * down, abs((to_x - x) * down + (to_y - y) * right)
            if ahead > 0.5:
                costs[pin] = ahead + aside + 2 * max(aside - ahead, 0)
        if costs:
            self.picked = min(costs, key=costs.__getitem__)
            self.cursor = site_of(self.picked)
            self.gui.sounds.cue("menu_move")

    def _on_the_chart(self, place: Point, share: float) -> Point:
        (x, y), reach = self._atlas.chart.centre, share * self._atlas.chart.side
        return clamp(place[0], x - reach, x + reach), clamp(place[1], y - reach, y + reach)

    def _put(self, place: Point, at: Point) -> None:
        """Moves the map so that the place lies there, as far as its edges allow."""
        (x, y), (east, north) = self._view.in_world(*at), self._centre
        self._centre = self._on_the_chart(
            (east + place[0] - x, north + place[1] - y), 0.5 * (1 - 1 / self.zoom)
        )

    def _zoom_by(self, factor: float) -> None:
        if factor != 1:
            at, self.zoom = self._view.on_map(*self.cursor), clamp(self.zoom * factor, 1, _MOST_ZOOM)
            self._put(self.cursor, at)

    def _follow_the_cursor(self, dt: float) -> None:
        if self.gui.pointer_moved or self._held:
            return
        (x, y), inner, share = self._view.on_map(*self.cursor), self._view.box.inset(70), easing(12, dt)
        wanted = clamp(x, inner.x, inner.right), clamp(y, inner.y, inner.bottom)
        if math.dist(wanted, (x, y)) > 1:
            self._put(self.cursor, (x + (wanted[0] - x) * share, y + (wanted[1] - y) * share))

    def _lay_out(self) -> None:
        atlas = self._atlas
        pins: list[Pin] = [*filter(atlas.is_known, atlas.challenges), *atlas.track.places]
        if (wanted := (self._view, len(pins))) != self._laid_out_for:
            self._laid_out_for, self.places = wanted, laid_out(pins, self._view)

    def _draw_map(self) -> None:
        canvas, view = self.gui.canvas, self._view
        draw_map(canvas, self._atlas, view, self._bearings, self.places, self.picked)
        x, y = self.places[self.picked] if self.picked else view.on_map(*self.cursor)
        for colour, width in ((INK, 6), (PAPER, 2.5)):
            canvas.disc(round(x), round(y), 19 + width / 2, colour, width)

    def _draw_panel(self) -> set[str]:
        """Returns the buttons that were clicked."""
        gui, canvas, inputs, view = self.gui, self.gui.canvas, self.gui.inputs, self._view
        panel = Box(16, 16, _PANEL - 16, canvas.height - 32)
        canvas.box(panel, INK, 16)
        inner, here = panel.inset(20), self._bearings.player.position
        top = draw_counts(canvas, self._atlas, inner)
        away = math.dist(here.xy, site_of(self.picked)) if self.picked else 0.0
        draw_details(
            canvas, self._atlas, self.picked, away, Box(inner.x, top, inner.width, inner.bottom - 50 - top)
        )
        rows = [("call", inputs.label("call"), _("Call a vehicle"))] if self._actions.call else []
        clicked, y = set(), inner.bottom - 26
        for name, key, words in (("close", inputs.menu_label("back"), _("Close")), *rows):
            button = Box(inner.x, y, inner.width, 30)
            canvas.box(button, ACCENT if button.holds(gui.pointer) else faded(PAPER, 0.1), 8)
            colour = INK if button.holds(gui.pointer) else PAPER
            canvas.text(
                f"{key} {words}",
                button.centre_x,
                button.centre_y,
                16,
                colour,
                CENTRE,
                room=button.width - 12,
            )
            clicked |= {name} if button.holds(gui.pointer) and "mouse1" in inputs.keyboard.pressed else set()
            y -= 36
        draw_prompts(canvas, self._prompts(), view.box._replace(height=canvas.height - 10).inset(4))
        return clicked

    def _prompts(self) -> list[tuple[str, str]]:
        inputs, attempt = self.gui.inputs, self._bearings.attempt
        waypoint = _("Remove the waypoint") if self._is_on_the_waypoint else _("Set a waypoint")
        prompts = [(inputs.menu_label("accept"), waypoint)]
        if self._destination:
            travel = (
                _("Give up the try, and travel") if attempt and attempt.is_under_way else _("Travel here")
            )
            prompts = [
                (prompts[0][0], travel),
                (button_label(inputs, "face_y") or inputs.label("interact"), waypoint),
            ]
        if inputs.on_pad:
            return [
                *prompts,
                (inputs.labels("left", "right"), _("Move")),
                (inputs.labels("brake", "accelerate"), _("Zoom")),
            ]
        free, zoom = ("".join(map(inputs.keyboard.label, keys)) for keys in ("wasd", "qe"))
        return [*prompts, (_("Arrows"), _("Next sign")), (free, _("Move")), (" ".join(zoom), _("Zoom"))]
