"""Photo mode: one frozen frame, a camera to fly round it, a lens, and the time of day."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from panda3d.core import LPoint3, LVector3

from game.app.play.flying import Flying
from game.app.play.screen import PlayScreen
from game.config.symbols import MOUSE_LEFT
from game.config.tracks.weather import Time
from game.files.errors import InputError
from game.files.paths import player_folder
from game.files.storage import dated_path, write_atomically
from game.language import _, amount, number, pgettext
from game.physics.scalars import clamp
from game.ui.gui import Gui, Screen, WorldScreen
from game.ui.style import MUTED, PAPER, SOLID, faded
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row, chooser
from game.view.cameras.chase import Shot
from game.view.cameras.director import FreeCamera
from game.view.render.optics import Optics, field_of_view_of, focal_length_of
from game.view.render.photograph import ENLARGEMENT, photograph
from game.view.render.pipeline import RefusedError
from game.view.render.window import QUALITIES

_FOCAL_LENGTHS = (14, 16, 18, 20, 24, 28, 35, 42, 50, 60, 70, 85, 105, 135, 200)  # mm
_FOCUSES = tuple(round(0.5 * 1.12**step, 2) for step in range(60))  # m
_F_NUMBERS = (1.0, 1.4, 2.0, 2.8, 4.0, 5.6, 8.0, 11.0, 16.0, math.inf)
_SHUTTERS = (0.0, 1 / 500, 1 / 250, 1 / 125, 1 / 60, 1 / 30, 1 / 15)  # s
_ROW_HEIGHT, _WIDTH, _ABOUT_HEIGHT = 28, 400, 44
_MARKED_FOR = 0.7  # s


class _CancelledError(Exception):
    pass


class PhotoMode(WorldScreen):
    # It `drives`, so that the menu leaves the driving keys free to fly the camera.
    pauses = drives = takes_photos = True

    def __init__(self, gui: Gui, play: PlayScreen) -> None:
        """It starts from the picture of the play screen's first pane."""
        super().__init__(gui)
        view, self._loaded, self._bodies = play.views[0], play.loaded_track, play.source.bodies()
        self._frame, self._start = view.frame._replace(events=()), view.shot
        self.menu, self._is_hidden = Menu(gui, _ROW_HEIGHT, 16), False
        self._mark: tuple[tuple[float, float], float] | None = None
        """Where the player clicked to focus, and for how much longer that is shown."""
        self._wants_a_photo = False
        self._loaded.window.is_at_full_scale = True
        self._reset()

    def _reset(self) -> None:
        self._flying = Flying(self.gui, FreeCamera(self._loaded.world.probe, self._start))
        self._circles, self.optics = not self._start.on_board, Optics(f_number=4.0, shutter=1 / 250)

    @property
    def shot(self) -> Shot:
        shot, start = self._flying.camera.shot._replace(optics=self.optics), self._start
        # It stays in the cabin until it is flown out.
        is_on_board = start.on_board and (shot.position - start.position).length() < 0.5
        return shot._replace(inside=start.inside and is_on_board, on_board=is_on_board)

    @property
    def _subject(self) -> LPoint3:
        return self._frame.readings[self._frame.focus].position

    def rows(self) -> list[Row]:
        camera, stage, (width, height) = (
            self._flying.camera,
            self._loaded.scene.stage,
            self._loaded.window.size,
        )
        size = f"{ENLARGEMENT * width} × {ENLARGEMENT * height}"
        shortcut = _("{key} saves one of the window's size.").format(key=self.gui.inputs.label("screenshot"))
        turning = {True: _("Round the vehicle"), False: _("On the spot")}.__getitem__
        relight, time = _("The scenery is lit anew, which takes a moment."), stage.daylight.sky.time
        return [
            Row(_("Take a photo"), partial(setattr, self, "_wants_a_photo", True), size, shortcut),
            *self._lens_rows(stage.quality == "high"),
            _scale(_("Tilt"), range(-88, 89, 2), camera.pitch, self._tilt, _degrees),
            _scale(
                pgettext("camera", "Roll"),
                range(-45, 46),
                camera.roll,
                partial(setattr, camera, "roll"),
                _degrees,
            ),
            chooser(
                pgettext("camera", "Turning"),
                (True, False),
                self._circles,
                partial(setattr, self, "_circles"),
                turning,
            ),
            chooser(_("Time of day"), get_args(Time), time, self._choose_time, _time_name, relight),
            chooser(
                _("Quality"),
                QUALITIES,
                stage.quality,
                self._choose_quality,
                _quality_name,
                _("Only for photos."),
            ),
            Row(_("Reset the camera"), self._reset),
            Row(_("Hide the controls"), partial(setattr, self, "_is_hidden", True)),
            Row(_("Back"), self.gui.screens.pop),
        ]

    def _lens_rows(self, blurs: bool) -> list[Row]:
        camera, optics, shot = self._flying.camera, self.optics, self.shot
        distance = optics.focus or (self._subject - shot.position).dot(shot.rotation.get_forward())

        def zoom(focal_length: float) -> None:
            camera.field_of_view = field_of_view_of(focal_length)

        def change(name: str, value: Any) -> None:
            self.optics = self.optics._replace(**{name: value})

        lens = _scale(
            _("Focal length"),
            _FOCAL_LENGTHS,
            focal_length_of(shot.field_of_view),
            zoom,
            partial(amount, unit="mm"),
        )
        focus = _scale(_("Focus"), _FOCUSES, distance, partial(change, "focus"), _metres)
        focus.act, focus.value = partial(change, "focus", None), focus.value if optics.focus else _("Vehicle")
        aperture = _scale(_("Aperture"), _F_NUMBERS, optics.f_number, partial(change, "f_number"), _f_stop)
        shutter = _scale(_("Shutter"), _SHUTTERS, optics.shutter, partial(change, "shutter"), _shutter_time)
        lens.about = _("A long lens, from further away, blurs the background most.")
        focus.about = _("{key} puts it back on the vehicle.").format(key=self.gui.inputs.menu_label("accept"))
        aperture.about = _("A lower number blurs more of what is out of focus.")
        shutter.about = _("The camera travels with the vehicle. A longer time smears all else.")
        for row in () if blurs else (focus, aperture, shutter):
            row.about = _("It shows only when the quality is high.")
        return [lens, focus, aperture, shutter]

    def _tilt(self, pitch: float) -> None:
        camera = self._flying.camera
        camera.turn(0, pitch - camera.pitch, self._subject if self._circles else None)

    def _choose_time(self, time: Time) -> None:
        self.gui.show_progress(_time_name(time), 0.5)
        self._loaded.relight(time, self._loaded.window.chosen_quality)

    def _choose_quality(self, quality: str) -> None:
        self.gui.show_progress(_quality_name(quality), 0.5)
        self._loaded.relight(self._loaded.held_time, quality)

    def interact(self, dt: float) -> None:
        gui, canvas, rows = self.gui, self.gui.canvas, self.rows()
        height = 16 + _ROW_HEIGHT * len(rows) + _ABOUT_HEIGHT
        box = Box(24, canvas.height - 24 - height, _WIDTH, height)
        self._flying.fly(dt, None if self._is_hidden else box, self._subject if self._circles else None)
        if self._is_hidden:
            self._is_hidden = not (gui.inputs.moves or self._flying.clicked)
            return
        if self._flying.clicked:
            self._focus_on(self._flying.clicked)
        self._draw_the_mark(dt)
        self._flying.draw_keys((MOUSE_LEFT, _("Focus")))
        canvas.box(box, SOLID, 12)
        row = self.menu.run(rows, box.inset(8)._replace(height=_ROW_HEIGHT * len(rows)), dt)
        canvas.paragraph(
            row.about, Box(box.x + 24, box.bottom - _ABOUT_HEIGHT - 4, _WIDTH - 48, 40), 14, MUTED
        )
        if self.is_on_top and ("back" in gui.inputs.moves or "pause" in gui.inputs.pressed):
            gui.screens.pop()

    def _focus_on(self, pointer: tuple[float, float]) -> None:
        """On the vehicle or the solid scenery that is seen there, or else far away."""
        shot, canvas = self.shot, self.gui.canvas
        slope = math.tan(math.radians(self._loaded.scene.stage.lens.get_vfov() / 2)) / (canvas.height / 2)
        right, up = (pointer[0] - canvas.width / 2) * slope, (canvas.height / 2 - pointer[1]) * slope
        sight, ahead = LVector3(shot.rotation.xform((right, 1, up))), shot.rotation.get_forward()
        hit = self._loaded.world.probe(shot.position, shot.position + sight * _FOCUSES[-1])
        depths = [(hit.point - shot.position).dot(ahead) if hit else _FOCUSES[-1]]
        for reading, vehicle in zip(self._frame.readings, self._bodies.blueprints, strict=True):
            way = reading.position - shot.position
            depth = way.dot(ahead)
            if (
                reading.present
                and depth > 0
                and (way - sight * depth).length() < 0.4 * max(vehicle.spec.size)
            ):
                depths.append(depth)
        self.optics, self._mark = (
            self.optics._replace(focus=max(min(depths), _FOCUSES[0])),
            (pointer, _MARKED_FOR),
        )

    def _draw_the_mark(self, dt: float) -> None:
        self.busy = self._mark is not None
        if self._mark:
            (x, y), left = self._mark
            self.gui.canvas.box(Box(x - 22, y - 22, 44, 44), faded(PAPER, min(3 * left, 1.0)), 6, 2)
            self._mark = ((x, y), left - dt) if left > dt else None

    def advance(self, top: Screen, dt: float) -> None:
        self._show()
        if self._wants_a_photo:
            self._wants_a_photo = False
            self._take_a_photo()

    def _show(self) -> None:
        # A tree in the foreground is the photographer's choice.
        self._loaded.show(self._frame, *self._bodies, self.shot._replace(keeps_trees=True), 0)
        self._loaded.scene.show_ghosts((), 0)

    def _take_a_photo(self) -> None:
        gui = self.gui
        try:
            picture = photograph(self._loaded.scene.stage.renderer, self._report)
            # The name is chosen last, when no other picture can take it any more.
            path = dated_path(player_folder() / "screenshots", "photo", ".png")
            write_atomically(path, picture)
        except _CancelledError:
            gui.toasts.show(_("The photo was cancelled."), important=False)
        except RefusedError as error:
            words = _("The photo was not saved. The graphics driver refused this: {what}")
            gui.toasts.show(words.format(what=error))
        except InputError as error:
            gui.toasts.show(_("The photo was not saved. {error}").format(error=error))
        else:
            gui.toasts.show(_("Saved {path}").format(path=path), important=False)

    def _report(self, share: float) -> None:
        """Without a graphics card a photo can take minutes, so it can be given up."""
        gui, inputs = self.gui, self.gui.inputs
        gui.show_progress(_("Taking the photo. {key} cancels.").format(key=inputs.menu_label("back")), share)
        inputs.poll(inputs.settings, True, True, 0)
        if "back" in inputs.moves or self._loaded.window.closed:
            raise _CancelledError

    def close(self) -> None:
        self._loaded.window.is_at_full_scale = False
        self._loaded.relight(None, None)


def _scale(
    label: str,
    stops: range | tuple[float, ...],
    now: float,
    change: Callable[[float], object],
    name: Callable[[float], str],
) -> Row:
    """A slider with stops, in rising order. `now` may lie between two."""
    last = len(stops) - 1
    below, above = sum(each < now - 1e-3 for each in stops) - 1, sum(each <= now + 1e-3 for each in stops)
    return Row(
        label,
        value=name(now),
        step=lambda by: change(stops[max(below, 0) if by < 0 else min(above, last)]),
        share=clamp((below + above) / 2 / last, 0.0, 1.0),
        drag=lambda share: change(stops[round(share * last)]),
    )


def _degrees(angle: float) -> str:
    return amount(angle, "°")


def _metres(distance: float) -> str:
    return amount(distance, "m", (distance < 100) + (distance < 10))


def _f_stop(stop: float) -> str:
    return _("All sharp") if math.isinf(stop) else f"f/{number(stop, int(stop % 1 > 0))}"


def _shutter_time(seconds: float) -> str:
    return f"1/{amount(1 / seconds, 's')}" if seconds else pgettext("shutter", "Frozen")


def _time_name(time: str) -> str:
    return {"dawn": _("Dawn"), "day": _("Day"), "dusk": _("Dusk"), "night": _("Night")}[time]


def _quality_name(quality: str) -> str:
    names = pgettext("graphics", "Low"), pgettext("graphics", "Medium"), pgettext("graphics", "High")
    return names[QUALITIES.index(quality)]
