"""Turns a few points of rpm and torque into a smooth curve over the whole rev range."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Points = Sequence[tuple[float, float]]
Floats = NDArray[np.float64]

# However steeply a curve ends, its extension keeps this share of the last torque, so the car still drives.
_EXTENSION_FLOOR = 0.4


def smooth_torque(points: Points, idle: float, redline: float, revs: Floats) -> Floats:
    """The torque at each of `revs`: a cubic through the points that never leaves the span of two neighbours.

    The slopes are Fritsch and Butland's.
    """
    rpm, torque = np.array(_extended(points, idle, redline), dtype=np.float64).T
    widths = np.diff(rpm)
    slopes = np.diff(torque) / widths
    before, after = slopes[:-1], slopes[1:]
    early, late = 2 * widths[1:] + widths[:-1], widths[1:] + 2 * widths[:-1]
    inner = np.divide(
        (early + late) * before * after,
        early * after + late * before,
        out=np.zeros_like(before),
        where=before * after > 0,
    )
    tangents = np.concatenate([slopes[:1], inner, slopes[-1:]])
    index = np.clip(np.searchsorted(rpm, revs, side="right") - 1, 0, len(widths) - 1)
    along = np.clip((revs - rpm[index]) / widths[index], 0, 1)
    rise = (torque[index + 1] - torque[index]) * along**2 * (3 - 2 * along)
    bow = widths[index] * along * (1 - along) * (tangents[index] * (1 - along) - tangents[index + 1] * along)
    curve: Floats = np.maximum(torque[index] + rise + bow, 0)
    return curve


def extension_notices(points: Points, idle: float, redline: float) -> list[str]:
    """Says where the points stop short of the rev range, and what is assumed there."""
    extended, (first, _), (last, _) = _extended(points, idle, redline), points[0], points[-1]
    notices = []
    if first > idle:
        notices.append(
            f"the torque curve starts at {first:g} rpm, so it was extended down to idle "
            f"({extended[0][1]:.0f} Nm at {idle:g} rpm)."
        )
    if last < redline:
        notices.append(
            f"the torque curve stops at {last:g} rpm, so it was extended to the red line "
            f"({extended[-1][1]:.0f} Nm at {redline:g} rpm)."
        )
    return notices


def _extended(points: Points, idle: float, redline: float) -> Points:
    start = [_beyond(points, idle)] if points[0][0] > idle else []
    end = [_beyond(points[::-1], redline)] if points[-1][0] < redline else []
    return [*start, *points, *end]


def _beyond(points: Points, rpm: float) -> tuple[float, float]:
    """Carries on the trend of the first points, but never upwards: that would invent torque."""
    edge_rpm, edge = points[0]
    # The trend is taken over as long a stretch as it must bridge, so that a noisy last row cannot set it.
    far = (point for point in points[1:] if abs(point[0] - edge_rpm) >= abs(rpm - edge_rpm))
    inner_rpm, inner = next(far, points[-1])
    trend = edge + (edge - inner) * (rpm - edge_rpm) / (edge_rpm - inner_rpm)
    return rpm, min(edge, max(trend, edge * _EXTENSION_FLOOR))
