"""What a replay's poses show of its result. They can be read on any platform, unlike its controls."""

from itertools import pairwise

import numpy as np
from panda3d.core import LPoint3

from game.race.clock import COUNTDOWN, TICK
from game.race.field.score import CLIP_POINTS, LANDING_POINTS, MAX_MULTIPLIER, DriftSample, Score
from game.race.road.course import Course
from game.race.road.progress import Progress
from game.replay.columns import STATES, BodyRow
from game.replay.pose_recording import SAMPLE_TICKS
from game.replay.replay_file import Replay

_STEP = SAMPLE_TICKS * TICK
_FASTEST = 130.0  # m/s
_JUMP = 10.0  # m between two samples: a reset
_SLACK = 20.0  # m


def _driven(replay: Replay) -> list[BodyRow]:
    """Whatever the first player was in, at each sample."""
    poses = replay.pose_recording
    return [poses.row(sample, poses.focus(sample * SAMPLE_TICKS)[0]) for sample in range(len(poses))]


def time_in_poses(replay: Replay, course: Course) -> float | None:
    """When the first player crosses the line. None if they do not, or not by driving the road."""
    rows, distances = _driven(replay), np.array(replay.pose_recording.distances())
    whole = course.length * (replay.header.laps if course.closed else 1)
    speeds = np.linalg.norm([(row.vx, row.vy, row.vz) for row in rows], axis=1)
    # A ghost's recording ends with the last sample before the line.
    reaching = np.flatnonzero(distances + 2 * _STEP * speeds >= whole)
    if not len(reaching) or speeds[: reaching[0] + 1].max() > _FASTEST:
        return None
    last = int(reaching[0])
    places = [LPoint3(row.x, row.y, row.z) for row in rows[: last + 1]]
    start = Progress.at(course, places[0])
    here, along, moved = start.position, start.distance, 0.0
    for before, place in pairwise(places):
        step, was = (place - before).length(), here
        here = course.locate(place, here.sample)
        if step > _JUMP and here.astray > 0:
            here = course.locate(place, course.nearest(place))
        along, moved = along + course.gain(was.along, here.along), moved + step * (step <= _JUMP)
    by_speed = float(speeds[: last + 1].sum()) * _STEP
    if abs(start.distance) > 4 * _SLACK or along < whole - _SLACK or moved < 0.6 * whole:
        return None
    if moved > 1.02 * by_speed + _SLACK:
        return None
    return float(last * _STEP + (whole - distances[last]) / max(speeds[last], 1.0) - COUNTDOWN)


def most_drift_points(replay: Replay, course: Course) -> float:
    """What its drifts would earn if each had brushed a wall, and none had been lost."""
    rows, score, most = _driven(replay), Score(), 0.0
    progress = Progress.at(course, LPoint3(rows[0].x, rows[0].y, rows[0].z))
    for row, distance in zip(rows, replay.pose_recording.distances(), strict=True):
        place, before = LPoint3(row.x, row.y, row.z), progress.position
        here = course.locate(place, before.sample)
        progress.position = course.locate(place, course.nearest(place)) if here.astray > _SLACK else here
        progress.distance, speed = distance, float(np.linalg.norm((row.vx, row.vy, row.vz)))
        moment = DriftSample.at(progress, course, row.slip, speed, STATES[int(row.state)] == "drift")
        if verdict := score.judge(moment._replace(wall_gap=0.0), _STEP):
            most += abs(verdict.points)
    landings = sum(piece.kind == "big_jump" for piece in course.route.pieces)
    extras = (CLIP_POINTS * len(course.clips) + LANDING_POINTS * landings) * replay.header.laps
    return most + score.combo * score.multiplier + extras * MAX_MULTIPLIER
