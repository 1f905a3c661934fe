"""What an open place costs: its loading, its memory, and its frames from one end to the other."""

import itertools
import math
import time

from panda3d.core import LPoint3

from game.view.cameras.director import looking_at
from tools.benchmark.machine import peak_megabytes
from tools.benchmark.measures.hitches import spread
from tools.benchmark.measures.racing import Game

FULL_SPEED = 70.0  # m/s
_LEAP = 50  # samples of a road, 2 m apart


def loading(track, mode):
    with Game("low") as game:
        return {"load": game.race(track, mode=mode), "megabytes": peak_megabytes()}


def crossing(track, mode, quality, frames_a_second):
    """The camera follows the roads between the two junctions that lie furthest apart, at full speed.

    The run stands still meanwhile, so this is the cost of the picture, with all that is built for it.
    Night begins to fall as it sets off.
    """
    with Game(quality) as game:
        game.race(track, mode=mode)
        app, worked, waited, metres = game.app, [], [], []
        loaded, driving = app.loaded_track, app.screens[-1].activity
        places = [each.position for each in loaded.track.network.junctions]
        route = loaded.track.network.between(
            *max(itertools.combinations(places, 2), key=lambda two: math.dist(*two))
        )
        roster, frame = driving.session.simulation.roster, driving.view.frame._replace(events=())
        sky_at = driving.session.simulation.sky_at
        dusk = next(at for at in itertools.count() if (sky := sky_at(at)).turned and sky.times[1] == "night")
        # The first few stand still: to come there is a journey by the map, and no drive.
        samples = [0.0] * 20 + list(
            itertools.takewhile(
                lambda at: at < len(route.points) - 12, itertools.count(0, FULL_SPEED / frames_a_second / 2)
            )
        )
        for at in samples:
            eye, target = (_point(route, at + ahead, up) for ahead, up in ((0, 3.0), (10, 1.0)))
            frame = frame._replace(sky=sky_at(dusk + 2 * at / FULL_SPEED))
            started, work = time.perf_counter(), time.thread_time()
            loaded.show(
                frame, roster.blueprints, roster.looks(), looking_at(eye, target, 55), 1 / frames_a_second
            )
            app.window.draw()
            if at:
                waited.append(time.perf_counter() - started)
                worked.append(time.thread_time() - work)
                metres.append(2 * at)
        spreads = {"waited": spread(waited, metres), "worked": spread(worked, metres)}
        return spreads | {"metres": route.length, "megabytes": peak_megabytes()}


def roaming(track, mode, rounds):
    """The peak of memory after each round of every road, on a real driver: the no-op one frees no buffer."""
    with Game("low") as game:
        game.race(track, mode=mode)
        loaded, driving, peaks = game.app.loaded_track, game.app.screens[-1].activity, []
        roster, frame = driving.session.simulation.roster, driving.view.frame._replace(events=())
        for _ in range(rounds):
            for way in (road.ribbon for road in loaded.track.network.roads):
                for at in range(0, len(way.points) - 12, _LEAP):
                    shot = looking_at(_point(way, at, 3.0), _point(way, at + 10, 1.0), 55)
                    loaded.show(frame, roster.blueprints, roster.looks(), shot, 2 * _LEAP / FULL_SPEED)
                    game.app.window.draw()
            peaks.append(peak_megabytes())
        return peaks


def _point(route, sample, up):
    before, after = route.points[int(sample) : int(sample) + 2]
    return LPoint3(*(before + (after - before) * (sample % 1) + (0, 0, up)))
