"""Makes the README's pictures: python -m tools.screenshots [NAME ...]

It needs a display of at least 1280x720.
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from panda3d.core import LVector3
from PIL import Image

from game.app.app import App
from game.app.navigator import Navigator
from game.app.play.driving import Driving
from game.config.blueprint import load_vehicle
from game.config.settings_stack import SettingsStack
from game.profile.figures import find_figures
from game.race.checks.figures import trials_for
from game.race.jobs import run_to_end
from game.race.modes import MODES
from game.race.setup import solo
from game.replay.run_options import RunOptions
from game.track.editing.draft import open_track
from game.track.editing.values import with_value
from game.track.loading import Plan
from game.ui.navigation import MenuName
from game.view.cameras.director import looking_at

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
# By track: mode, seconds to drive first, and where the camera stands: right, ahead and above the vehicle.
POSED = {
    "docks": ("race", 8, (-3, -9, 2.6)),
    "pass": ("race", 8, (3, -9.5, 3.2)),
    "city": ("race", 8, (-2, -9, 2.8)),
    "glacier": ("relay", 42, (7, -8, 3.8)),
    "volcano": ("race", 12, (-3, -10, 3.6)),
    "paddies": ("race", 14, (3, -10, 4.2)),
    "island": ("race", 10, (-3, -12, 5.5)),
}
CLIP_SIZE, CLIP_RATE, CLIP_FRAMES, CLIP_FADE = (448, 252), 20, 36, 4


def advance(driving: Driving, dt: float) -> None:
    """The run, the camera and the smoke, with no frame drawn."""
    driving.view.take_frame(driving.session.bodies().looks, driving.session.advance(dt), False)
    driving.screen.draw_world(dt)


def start(app: App, track: str, mode: str) -> Driving:
    """With the autopilot in the coupe."""
    plan = Plan(track)
    setup = solo(
        plan.outline(False),
        load_vehicle("coupe"),
        mode,
        laps=3,
        opponents=MODES[mode].usual_rivals,
        level="hard",
    )
    Navigator(app).drive(plan, setup, RunOptions(autopilot=True))
    return app.screens[-1].activity


def drive_to(app: App, track: str, mode: str, seconds: float) -> Driving:
    """On to the first full drift after so many seconds."""
    driving = start(app, track, mode)
    session, view = driving.session, driving.view
    while session.simulation.clock < seconds - 2:
        session.advance(0.1)
    while session.simulation.clock < seconds + 15:
        advance(driving, 1 / 40)
        posing = not view.vehicle.spec.traits.has_wheels or abs(view.frame.readings[view.body].slip) >= 30
        if posing and session.simulation.clock >= seconds:
            break
    return driving


def grab(app: App, above: int = 0) -> Image.Image:
    app.window.draw(above)
    shot = app.window.output.get_screenshot()
    pixels = bytes(shot.get_ram_image_as("RGB"))
    return Image.frombytes("RGB", app.window.size, pixels).transpose(Image.FLIP_TOP_BOTTOM)


def frame_the_vehicle(app: App, driving: Driving, offset: tuple[float, ...]) -> None:
    """From so many metres to its right, ahead of it and above it."""
    view, roster = driving.view, driving.session.simulation.roster
    reading = view.frame.readings[view.body]
    ahead, up = LVector3(reading.velocity.xy.normalized(), 0), LVector3.up()
    position = reading.position + ahead.cross(up) * offset[0] + ahead * offset[1] + up * offset[2]
    shot = looking_at(position, reading.position + ahead * 2.5 + up * 1.6, 46)
    hide_the_hud(app)
    # Water, smoke and wet roads read the frame before.
    still = view.frame._replace(events=()), roster.blueprints, roster.looks(), shot, 0
    app.loaded_track.show(*still)
    app.window.draw()
    app.loaded_track.show(*still)


def hide_the_hud(app: App) -> None:
    for canvas in (app.hud, app.canvas, app.notes):
        canvas.blank()


def cockpit(app: App) -> None:
    app.stack.change("camera.mode", "first_person")
    driving = drive_to(app, "pass", "race", 9)
    app.window.draw()
    advance(driving, 0)
    hide_the_hud(app)
    app.stack.change("camera.mode", "third_person")


def clip(app: App) -> None:
    """Its end fades into its start, so that it loops."""
    app.stack.change("graphics.size", CLIP_SIZE)
    app.window.apply(app.settings.graphics)
    while app.window.size != CLIP_SIZE:
        app.window.poll_events()
    driving, frames = drive_to(app, "pass", "race", 8), []
    for _ in range(CLIP_FRAMES + CLIP_FADE):
        advance(driving, 1 / CLIP_RATE)
        hide_the_hud(app)
        frames.append(grab(app))
    for at in range(CLIP_FADE):
        ending = CLIP_FRAMES + at
        frames[ending] = Image.blend(frames[ending], frames[at], (at + 1) / (CLIP_FADE + 1))
    first, *rest = frames[CLIP_FADE:]
    timing = {"duration": 1000 // CLIP_RATE, "loop": 0}
    first.save(PICTURES / "drift.webp", save_all=True, append_images=rest, quality=35, **timing)


def menu(app: App, name: MenuName) -> None:
    navigator = Navigator(app)
    navigator.home()
    navigator.open_menu(name)
    for _ in range(4):
        app.frame(0.2)


def garage(app: App) -> None:
    menu(app, "garage")


def tour(app: App) -> None:
    menu(app, "tour")


def tuning(app: App) -> None:
    garage(app)
    next(row for row in app.screens[-1].rows() if row.label == "Tuning").act()
    screen = app.screens[-1]
    screen.menu.index = 2
    screen.rows()[2].step(2)
    vehicle = screen.panel.editor.vehicle
    for trial in trials_for(vehicle):
        run_to_end(find_figures(vehicle, trial))
    for _ in range(3):
        app.frame(0.3)


def editor(app: App) -> None:
    Navigator(app).edit(draft := open_track("pass"))
    screen, hairpin = app.screens[-1], ("main", "points", "4")
    draft.change(with_value(draft.data, (*hairpin, "radius"), 5))
    screen.state.selected = hairpin
    while screen.builder.land is None or screen.has_news() or screen.busy:
        app.frame(0.1)


OTHERS = {"cockpit": cockpit, "garage": garage, "tour": tour, "tuning": tuning, "editor": editor}


@contextmanager
def studio(*settings: str) -> Iterator[App]:
    """The game on `high`, with an empty player folder."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SIDESTEP_HOME": folder, "ALSOFT_DRIVERS": "null"}
        app = App(SettingsStack(None, ["graphics.quality=high", "player.language=en", *settings]))
        yield app
        app.close()


def main(names: list[str]) -> None:
    with studio() as app:
        for name in names or [*POSED, *OTHERS, "drift"]:
            if name == "drift":
                clip(app)
                continue
            if name in POSED:
                mode, seconds, offset = POSED[name]
                frame_the_vehicle(app, drive_to(app, name, mode, seconds), offset)
            else:
                OTHERS[name](app)
            grab(app).save(PICTURES / f"{name}.webp", quality=76, method=6)


if __name__ == "__main__":
    main(sys.argv[1:])
