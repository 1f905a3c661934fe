"""Frames a second, and what a frame is made of."""

import os
import statistics
import sys
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path

from panda3d.core import GraphicsEngine

from tools.benchmark.machine import STRETCH, MesaCounter, peak_megabytes, undisturbed
from tools.benchmark.measures.racing import FAST_FRAME, Game

_UNDER_WAY = 2.0  # seconds after the start signal
_COUNTED_AT, _COUNTED_FRAMES = (2, 8, 14), 12


def in_software(track: str, quality: str, scale: str, seconds: float, players: int = 1) -> dict:
    with Game(quality, scale) as game:
        load = game.race(track, players)
        # The automatic scale needs the countdown's frames to settle.
        game.play(3 + _UNDER_WAY) if scale == "auto" else game.hurry_to(_UNDER_WAY)
        work, started = time.process_time(), time.perf_counter()
        found = undisturbed(lambda: game.play(STRETCH), seconds)
        found["cores"] = (time.process_time() - work) / (time.perf_counter() - started)
        return found | {"scale": game.app.window.scale, "megabytes": peak_megabytes(), "load": load}


def by_mesa(tracks: list[str], seconds: float) -> list[dict]:
    """For each track on `high`, alone and on a split screen for two."""
    counter, found = MesaCounter(Path(os.environ["GALLIUM_HUD_DUMP_DIR"])), []

    def stretch() -> float:
        known = len(counter.counts())
        game.play(STRETCH)
        return statistics.mean(counter.counts()[known:])

    with Game("high") as game:
        for track in tracks:
            for players in (1, 2):
                game.race(track, players)
                game.hurry_to(_UNDER_WAY)
                game.play(0.6)  # Until Mesa has written a count that takes in the loading.
                found.append(undisturbed(stretch, seconds) | {"track": track, "players": players})
    return found


def work(races: list[list[str]], quality: str, dt: float, seconds: float) -> list[float]:
    """The processor's milliseconds for a frame of each race, which is a track and a vehicle."""
    found = []
    with Game(quality) as game:
        for track, vehicle in races:
            game.race(track, vehicle=vehicle)
            game.hurry_to(_UNDER_WAY)
            started = time.process_time()
            for _ in range(count := round(seconds / dt)):
                game.app.frame(dt)
            found.append(1000 * (time.process_time() - started) / count)
    return found


def loading(tracks: list[str], quality: str) -> dict:
    with Game(quality) as game:
        seconds = []
        for track in tracks:
            seconds.append(game.race(track))
            for _ in range(5):
                game.app.frame(0.1)
        return {"seconds": seconds, "megabytes": peak_megabytes()}


def counts(tracks: list[str], quality: str) -> dict[str, dict]:
    """Means for a frame of a 144th of a second, at three moments of each race."""
    found = {}
    with Game(quality) as game:
        for track in tracks:
            game.race(track)
            sums: Counter[str] = Counter()
            for clock in _COUNTED_AT:
                game.hurry_to(clock)
                for _ in range(_COUNTED_FRAMES):
                    started = time.thread_time()
                    game.app.frame(FAST_FRAME)
                    sums["microseconds"] += round(1e6 * (time.thread_time() - started))
                for _ in range(_COUNTED_FRAMES):
                    sums["Python calls"] += _calls_in_a_frame(game)
                    sums.update(_drawn(game.app.window.engine))
            found[track] = {key: sums[key] / len(_COUNTED_AT) / _COUNTED_FRAMES for key in sorted(sums)}
    return found


def _calls_in_a_frame(game: Game) -> int:
    """Of functions in Python and in C."""
    events: list[str] = []
    sys.setprofile(lambda _frame, event, _argument: events.append(event))
    game.app.frame(FAST_FRAME)
    sys.setprofile(None)
    return events.count("call") + events.count("c_call")


def _drawn(engine: GraphicsEngine) -> dict[str, int]:
    """From what Panda3D culled for the last frame, in the order in which it was drawn."""
    outputs = [each for each in engine.windows if each.active]
    regions = [each for output in outputs for each in output.active_display_regions if each.camera]
    graphs = [graph for each in regions if (graph := each.make_cull_result_graph())]
    runs = [node for graph in graphs for sorted_bin in graph.children for node in sorted_bin.children]
    scenes = {each.camera.get_top() for each in regions}
    return {
        "nodes": sum(scene.find_all_matches("**").get_num_paths() for scene in scenes),
        "passes": len(regions),
        "draw calls": sum(node.get_num_geoms() for node in runs if node.is_geom_node()),
        "state changes": sum(first.state != second.state for first, second in pairwise(runs)),
    }
