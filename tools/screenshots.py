"""Makes the README's pictures and the menu's previews: python -m tools.screenshots [NAME ...]

It needs a display of at least 1280x720.
"""

import os
import sys
import tempfile
from pathlib import Path

from panda3d.core import LVector3
from PIL import Image

from game.app.app import App
from game.app.driving_screen import Driving
from game.app.navigator import Navigator
from game.config.blueprint import load_vehicle
from game.config.settings_stack import SettingsStack
from game.files.paths import MODELS
from game.race.setup import Setup, usual_opponents
from game.replay.run_options import RunOptions
from game.track.loading import Plan
from game.view.director import looking_at

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
# By track: mode, seconds to drive first, and where the camera stands: right, ahead and above the vehicle.
POSED = {
    "docks": ("race", 34, (-3, -9, 2.6)),
    "pass": ("race", 8, (3, -9.5, 3.2)),
    "canyon": ("race", 22, (-2, -9, 3)),
    "city": ("race", 8, (-2, -9, 2.8)),
    "glacier": ("relay", 46, (11, -2, 3.6)),
    "archipelago": ("race", 12, (-3, -10, 3.2)),
    "playground": ("drift", 6, (-4, -8, 2.6)),
}
IN_THE_README = ("pass", "docks", "glacier", "city", "archipelago", "garage")


def drive_to(app: App, track: str, mode: str, seconds: float) -> Driving:
    """On to the first full drift after so many seconds."""
    plan = Plan(track)
    setup = Setup(plan.outline(False), load_vehicle("coupe"), mode, 3, usual_opponents(mode), level="hard")
    screen = Navigator(app).drive(plan, setup, RunOptions(autopilot=True))
    session, view = screen.session, screen.view
    while session.simulation.clock < seconds - 2:
        session.advance(0.1)
    while session.simulation.clock < seconds + 15:
        session.advance(1 / 40)
        view.catch_up(True)
        view.show(view.frame, app.settings, 1 / 40)
        posing = not view.vehicle.spec.traits.has_wheels or abs(view.frame.readings[view.body].slip) >= 30
        if posing and session.simulation.clock >= seconds:
            break
    return screen


def grab(app: App, folder: str) -> Image.Image:
    app.window.save_screenshot(Path(folder) / "shot.png")
    with Image.open(Path(folder) / "shot.png") as picture:
        return picture.copy()


def posed(app: App, track: str, mode: str, seconds: float, offset: tuple[float, ...]) -> None:
    screen = drive_to(app, track, mode, seconds)
    view, roster = screen.view, screen.session.simulation.roster
    reading = view.frame.readings[view.body]
    ahead, up = LVector3(reading.velocity.xy.normalized(), 0), LVector3.up()
    position = reading.position + ahead.cross(up) * offset[0] + ahead * offset[1] + up * offset[2]
    shot = looking_at(position, reading.position + ahead * 2.5 + up * 1.6, 46)
    view.loaded_track.show(view.frame, roster.blueprints, roster.paints(), shot, 0)
    for canvas in (app.hud, app.canvas, app.notes):
        canvas.blank()
    app.window.draw()


def garage(app: App) -> None:
    screen = drive_to(app, "canyon", "trial", 8)
    screen.view.xray.toggle()
    screen.open_garage()
    while screen.session.simulation.clock < 15 or screen.view.frame.readings[screen.view.body].slip > -30:
        app.frame(0.1)


def main(names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SIDESTEP_HOME": folder, "ALSOFT_DRIVERS": "null"}
        app = App(SettingsStack(None, ["graphics.quality=high"]))
        for each in (PICTURES, MODELS / "previews"):
            each.mkdir(parents=True, exist_ok=True)
        for name in names or [*POSED, "garage"]:
            if name in POSED:
                posed(app, name, *POSED[name])
                grab(app, folder).resize((416, 234), Image.LANCZOS).save(
                    MODELS / "previews" / f"{name}.jpg", quality=88
                )
            else:
                garage(app)
            if name in IN_THE_README:
                grab(app, folder).save(PICTURES / f"{name}.jpg", quality=90)
        app.close()


if __name__ == "__main__":
    main(sys.argv[1:])
