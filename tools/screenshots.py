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
from game.app.play_session import Drive
from game.config.blueprint import load_vehicle
from game.config.settings_stack import SettingsStack
from game.files.paths import MODELS
from game.race.setup import Setup, usual_opponents
from game.replay.run_options import RunOptions
from game.track.loading import Plan
from game.ui.garage.garage import Garage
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


def drive_to(app: App, track: str, mode: str, seconds: float) -> Drive:
    """On to the first full drift after so many seconds."""
    venue, blueprint = app.visit(Plan(track)), load_vehicle("coupe")
    setup = Setup(venue.track, blueprint, mode, 3, usual_opponents(mode), level="hard")
    drive = Drive(app, venue, setup, blueprint, RunOptions(autopilot=True))
    app.begin(Driving(app, drive))
    while drive.simulation.clock < seconds - 2:
        drive.advance(0.1, False)
    while drive.simulation.clock < seconds or (
        drive.vehicle.spec.kind == "car"
        and abs(drive.frame.readings[0].slip) < 30
        and drive.simulation.clock < seconds + 15
    ):
        drive.advance(1 / 40, False)
        drive.show(drive.frame, 1 / 40)
    return drive


def grab(app: App, folder: str) -> Image.Image:
    app.window.save_screenshot(Path(folder) / "shot.png")
    with Image.open(Path(folder) / "shot.png") as picture:
        return picture.copy()


def posed(app: App, track: str, mode: str, seconds: float, offset: tuple[float, ...]) -> None:
    drive = drive_to(app, track, mode, seconds)
    reading = drive.frame.readings[drive.frame.focus]
    ahead, up = LVector3(reading.velocity.xy.normalized(), 0), LVector3.up()
    position = reading.position + ahead.cross(up) * offset[0] + ahead * offset[1] + up * offset[2]
    shot = looking_at(position, reading.position + ahead * 2.5 + up * 1.6, 46)
    drive.venue.show(drive.frame, drive.blueprints, "stock", len(drive.simulation.racers), shot, 0)
    for canvas in (app.hud, app.canvas, app.notes):
        canvas.blank()
    app.window.draw()


def garage(app: App) -> None:
    drive = drive_to(app, "canyon", "trial", 8)
    drive.xray.toggle()
    Garage.open(app, drive)
    while drive.simulation.clock < 15 or drive.frame.readings[0].slip > -30:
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
