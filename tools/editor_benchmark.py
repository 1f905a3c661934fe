"""How soon the editor answers: python -m tools.editor_benchmark [TRACK ...]

On `low` at 1280×720, by the wall clock. Each figure is the median of three rounds.
"""

import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from game.app.app import App
from game.app.editor.screen import EditorScreen
from game.app.navigator import Navigator
from game.config.settings_stack import SettingsStack
from game.track.editing import points
from game.track.editing.draft import TrackDraft, blank_track, open_track
from game.track.editing.drawing import with_drawn_route

_ROUNDS, _FRAMES = 3, 8
_DRIVE_AIM = 2.0


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def measure(app: App, screen: EditorScreen) -> dict[str, float]:
    state, found = screen.state, defaultdict(list)

    def frame() -> None:
        app.screens.age = 0  # so that it is drawn
        app.frame(0.05)

    def nudge() -> None:
        place = np.add(state.layout.spec.main.points[2].at[:2], (1, 0))
        state.change(points.moved(state.layout, "main", 2, place, 40), "drag")

    def catch_up() -> None:
        longest, app.screens.age = 0.0, 1.0
        while screen.builder.is_behind:
            longest = max(longest, timed(lambda: app.frame(0.05)))
        found["The longest frame of that"].append(longest)

    def rest() -> None:
        frame()
        while screen.builder.is_drawing:
            time.sleep(0.05)

    def press_drive() -> None:
        screen.panel.commands()[-1].act()
        frame()

    def come_back() -> None:
        app.screens[-1].activity.scenario.on_tuning_key()
        frame()

    catch_up()
    for _ in range(_ROUNDS):
        rest()
        found["A frame at rest"].append(statistics.median(timed(frame) for _ in range(_FRAMES)))
        dragged = (timed(lambda: (nudge(), frame())) for _ in range(_FRAMES))
        found["A frame of a drag"].append(statistics.median(dragged))
        found["From letting go to the new scenery"].append(timed(catch_up))
        rest()
        found["To drive"].append(timed(press_drive))
        found["To come back"].append(timed(come_back))
        nudge()
        found["To drive straight after a change"].append(timed(press_drive))
        come_back()
    return {name: statistics.median(times) for name, times in found.items()}


def drawn_loop() -> TrackDraft:
    """1.3 km long."""
    draft, turns = blank_track(), np.linspace(0, 2 * np.pi, 100)
    line = np.column_stack([np.cos(turns), np.sin(turns)]) * (190 + 40 * np.sin(3 * turns))[:, None]
    draft.change(with_drawn_route(draft.layout, "main", line, draft.file.path) | {"seed": 1})
    return draft


def main(tracks: list[str]) -> int:
    app = App(
        SettingsStack(None, ["graphics.quality=low", "graphics.size=[1280,720]", "graphics.vsync=false"])
    )
    missed = False
    for track in tracks or ["drawn", "docks", "pass"]:
        Navigator(app).edit(drawn_loop() if track == "drawn" else open_track(track))
        print(track)
        for name, seconds in measure(app, app.screens[-1]).items():
            print(f"  {name:36}{seconds:5.2f} s")
            missed |= name.startswith("To drive") and seconds > _DRIVE_AIM
    app.close()
    return int(missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SIDESTEP_HOME=home, ALSOFT_DRIVERS="null")
        sys.exit(main(sys.argv[1:]))
