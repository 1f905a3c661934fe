"""A centre line with all that varies along it, sampled evenly: what roads and trails are swept from."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.config.tracks.surfaces import PAVED
from game.config.tracks.track import MAX_LENGTH, PointSpec
from game.language import translatable
from game.language.remarks import Remark
from game.track.build.shapes import spread
from game.track.geometry import Flags, Floats, Indices

STEP = 2.0
VERGE = 2.5
SHORTEST = 120.0
ROAD_WIDTH, WATER_WIDTH = 13, 26
"""In metres, until a point sets another."""
ON_A_FLOOR = ("deck", "roof")
"""The spans that a way is given in a building and on top of one. No file names them."""
BUILT = (*ON_A_FLOOR, "ramp")
RAISED = (*BUILT, "bridge")
"""The spans that do not lie on the land."""
_FULL_BANK_RADIUS = 45.0
_KICKER_LENGTH = 11.0
"""The length of each of a jump's two slopes, per metre of its height."""
_KICKER_TOP = 2.5
Names = NDArray[np.str_]


class LayoutError(Exception):
    """A centre line that cannot be built; `point` is the one to blame."""

    def __init__(self, cause: str, point: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.point = cause, point


@dataclass(frozen=True)
class Ribbon:
    points: Floats
    lefts: Floats
    """Horizontal unit vectors that point to the road's left."""
    half_widths: Floats
    curvatures: Floats
    """1 / radius, positive to the left."""
    tilts: Floats
    """Rise per metre toward the left."""
    kickers: Floats
    """The metres of each sample's height that a jump adds."""
    rubble: Floats
    surfaces: Names
    barriers: Names
    spans: Names
    kinds: Names
    corners: Indices
    """The point of the file that each sample follows."""
    closed: bool
    verge: float = VERGE
    openings: Flags | None = None
    """Of a road among others: where a junction opens its left edge and its right, and where it gives way."""

    @property
    def opened(self) -> Flags:
        """Its `openings`, of which a road by itself has none."""
        return np.zeros((len(self.points), 3), bool) if self.openings is None else self.openings

    def at_junctions(self, margin: int) -> Flags:
        """The samples within so many of an opening."""
        return spread(np.asarray(self.opened.any(axis=1)), margin, self.closed)

    @property
    def is_paved(self) -> Flags:
        return np.isin(self.surfaces, PAVED)

    @property
    def distances(self) -> Floats:
        return path_distances(self.points)

    @property
    def forwards(self) -> Floats:
        return np.column_stack([self.lefts[:, 1], -self.lefts[:, 0]])

    @property
    def headings(self) -> Floats:
        return headings_of(self.forwards)

    def gaps_to(self, at: Sequence[float]) -> Floats:
        """From each sample to a file's `at`. A height counts only if it has one."""
        return np.asarray(np.linalg.norm(self.points[:, : len(at)] - at, axis=1))

    def corner_of(self, sharpest: int) -> int:
        """The point whose bend has this sharpest sample, which may lie just before its apex."""
        return int(self.corners[min(sharpest + 2, len(self.corners) - 1)])

    def beside(self, offsets: Floats | float, lift: Floats | float = 0.0) -> Floats:
        """Points this far to the left. The banking ends at the road's edge."""
        offsets = np.broadcast_to(offsets, len(self.points))
        rise = self.tilts * np.clip(offsets, -self.half_widths, self.half_widths) + lift
        return self.points + np.column_stack([self.lefts * offsets[:, None], rise])

    def part(self, samples: Indices) -> "Ribbon":
        """An open ribbon of these samples."""
        arrays: dict[str, Any] = {field.name: getattr(self, field.name) for field in fields(self)}
        chosen = {name: array[samples] for name, array in arrays.items() if isinstance(array, np.ndarray)}
        return replace(self, closed=False, **chosen)  # type: ignore[arg-type]

    def turned_round(self) -> "Ribbon":
        """The same ground, travelled the other way. A loop keeps its first sample."""
        back = self.part(np.roll(np.arange(len(self.points))[::-1], int(self.closed)))
        back = back if back.openings is None else replace(back, openings=back.openings[:, [1, 0, 2]])
        return replace(
            back, closed=self.closed, lefts=-back.lefts, curvatures=-back.curvatures, tilts=-back.tilts
        )


def end_to_end(ribbons: Sequence[Ribbon]) -> Ribbon:
    """An open ribbon with the samples of them all."""
    names = [name for name, value in vars(ribbons[0]).items() if isinstance(value, np.ndarray)]
    arrays: dict[str, Any] = {name: np.concatenate([vars(each)[name] for each in ribbons]) for name in names}
    return replace(ribbons[0], closed=False, **arrays)


def path_distances(points: Floats) -> Floats:
    return np.concatenate([[0.0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])


def headings_of(forwards: Floats) -> Floats:
    """In degrees: 0 toward +Y, and 90 toward -X."""
    return np.asarray(np.degrees(np.arctan2(-forwards[:, 0], forwards[:, 1])))


def interpolated(wanted: Floats, known: ArrayLike, rows: Floats) -> Floats:
    """`np.interp` for rows of several columns, such as points."""
    return np.column_stack([np.interp(wanted, np.asarray(known), column) for column in rows.T])


def resampled(points: Floats, step: float, closed: bool) -> Floats:
    """Points about `step` metres apart in x and y. Any further columns are interpolated."""
    path = np.vstack([points, points[:1]]) if closed else points
    along = path_distances(path[:, :2])
    stretches = max(3, round(along[-1] / step))
    wanted = np.linspace(0, along[-1], stretches if closed else stretches + 1, endpoint=not closed)
    return interpolated(wanted, along, path)


def smoothed(values: Floats, sigma: float, closed: bool) -> Floats:
    """Gaussian, with sigma in samples. An open line keeps its ends and its slope there."""
    reach = int(np.ceil(3 * sigma))
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    columns = [
        np.pad(column, reach, "wrap") if closed else np.pad(column, reach, "reflect", reflect_type="odd")
        for column in np.atleast_2d(values.T * 1.0)
    ]
    result = np.column_stack([np.convolve(column, kernel / kernel.sum(), "valid") for column in columns])
    return result.reshape(values.shape)


def directions(points: Floats, closed: bool) -> tuple[Floats, Floats]:
    """The unit vector to the left and the curvature at each point of an evenly spaced line."""
    steps = np.diff(np.vstack([points, points[:1]]) if closed else points, axis=0)[:, :2]
    before = np.roll(steps, 1, axis=0) if closed else np.vstack([steps[:1], steps])
    after = steps if closed else np.vstack([steps, steps[-1:]])
    turn = np.arctan2(before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0], (before * after).sum(axis=1))
    heading = np.arctan2(before[:, 1], before[:, 0]) + turn / 2
    lengths = (np.hypot(*before.T) + np.hypot(*after.T)) / 2
    return np.column_stack([-np.sin(heading), np.cos(heading)]), turn / np.maximum(lengths, 1e-6)


def lay_ribbon(
    points: Sequence[PointSpec], closed: bool, surface: str, kind: str = "car", shortest: float = SHORTEST
) -> Ribbon:
    plan, marks = _rounded(points, closed)
    length = float(path_distances(np.vstack([plan, plan[:1]]) if closed else plan)[-1])
    if not shortest <= length <= MAX_LENGTH:
        raise LayoutError(
            Remark(
                f"is {length:.0f} m long, but should be {shortest:.0f} to {MAX_LENGTH:.0f} m.",
                translatable("It is {length} m long, but should be {least} to {most} m."),
                length=length,
                least=shortest,
                most=MAX_LENGTH,
            )
        )
    plan = resampled(plan, STEP, closed)
    along = np.linspace(0, length, len(plan), endpoint=not closed)
    plan = smoothed(plan, 1.0, closed)
    lefts, curvatures = directions(plan, closed)
    corners = np.searchsorted(marks, along, "right") - 1

    def held(key: str, value: Any) -> NDArray[Any]:
        values = [value := value if getattr(point, key) is None else getattr(point, key) for point in points]
        return np.array(values)[corners]

    known = [index for index, point in enumerate(points) if len(point.at) == 3]
    given = [points[index].at[2] for index in known]
    heights = np.interp(along, marks[known or [0]], given or [0.0], period=length if closed else None)
    kickers = np.zeros(len(plan))
    for mark, point in zip(marks, points, strict=True):
        if point.jump:
            gaps = np.abs((along - mark + length / 2) % length - length / 2 if closed else along - mark)
            share = np.clip(1 - (gaps - _KICKER_TOP) / (_KICKER_LENGTH * point.jump), 0, 1)
            kickers = np.maximum(kickers, point.jump * share**1.4)
    leaning = np.clip(smoothed(curvatures, 6, closed) * _FULL_BANK_RADIUS, -1, 1)
    widths = np.interp(corners + _progress(along, marks, corners, length), *_widths(points, closed))
    return Ribbon(
        points=np.column_stack([plan, smoothed(heights, 6, closed) + kickers]),
        lefts=lefts,
        half_widths=smoothed(widths / 2, 3, closed),
        curvatures=curvatures,
        tilts=-leaning * np.tan(np.radians(smoothed(held("bank", 0.0), 6, closed))),
        kickers=kickers,
        rubble=held("rubble", 0.0),
        surfaces=np.where(held("rubble", 0.0) > 0, "rock", held("surface", surface)),
        barriers=held("barrier", "auto"),
        spans=held("span", "ground").astype("U6"),
        kinds=held("vehicle", kind),
        corners=corners,
        closed=closed,
    )


def _progress(along: Floats, marks: Floats, corners: Indices, length: float) -> Floats:
    return np.asarray((along - marks[corners]) / np.maximum(np.diff(marks, append=length)[corners], 1e-6))


def _widths(points: Sequence[PointSpec], closed: bool) -> tuple[Floats, Floats]:
    width: float = ROAD_WIDTH
    widths = [width := point.width or width for point in points]
    widths += widths[:1] if closed else []
    return np.arange(len(widths), dtype=float), np.array(widths, float)


class _Corners(NamedTuple):
    places: Floats
    before: Floats
    """The direction of the side that leads to each."""
    turns: Floats
    reaches: Floats
    radii: Floats


def corner_radii(points: Sequence[PointSpec], closed: bool) -> Floats:
    """The radius that each corner gets, which is endless where the line hardly turns."""
    corners = _corners(points, closed)
    return np.where(np.abs(corners.turns) < np.radians(5), np.inf, corners.radii)


def _corners(points: Sequence[PointSpec], closed: bool) -> _Corners:
    corners = np.array([point.at[:2] for point in points])
    after = np.roll(corners, -1, axis=0) - corners
    sides = np.hypot(*after.T)
    if (repeated := np.flatnonzero(sides[: None if closed else -1] < 0.01)).size:
        cause = Remark(
            "is in the same place as its neighbour. Remove it: a loop closes by itself.",
            translatable("Two of its points are in the same place. Move or delete one."),
        )
        raise LayoutError(cause, min(int(repeated[0]) + 1, len(points) - 1))
    after /= np.maximum(sides, 0.01)[:, None]
    before = np.roll(after, 1, axis=0)
    turns = np.arctan2(before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0], (before * after).sum(axis=1))
    if not closed:
        turns[[0, -1]] = 0
    if (reversals := np.flatnonzero(np.abs(turns) > np.radians(175))).size:
        raise LayoutError(
            Remark(
                "turns straight back. Give a hairpin two corners.",
                translatable("It turns straight back. Give a hairpin two corners."),
            ),
            int(reversals[0]),
        )
    tangents = np.tan(np.abs(turns) / 2) + 1e-9
    reaches = _arc_reaches(np.array([point.radius or np.inf for point in points]) * tangents, tangents, sides)
    return _Corners(corners, before, turns, reaches, reaches / tangents)


def _rounded(points: Sequence[PointSpec], closed: bool) -> tuple[Floats, Floats]:
    """The polygon with an arc in each corner, starting at the first; and how far along each apex lies."""
    corners, before, turns, reaches, radii = _corners(points, closed)
    counts = 2 * np.ceil(np.minimum(np.abs(turns) * 8, reaches)).astype(int) + 1
    owners = np.repeat(np.arange(len(points)), counts)
    apexes = np.cumsum(counts) - counts // 2 - 1
    angles = np.abs(turns[owners]) * (
        0.5 + (np.arange(len(owners)) - apexes[owners]) / (counts[owners] - 1 + 1e-9)
    )
    radii, ahead = radii[owners], before[owners]
    inward = np.column_stack([-ahead[:, 1], ahead[:, 0]]) * np.sign(turns[owners, None])
    forward = np.where(counts[owners] > 1, radii * np.sin(angles) - reaches[owners], 0)
    plan = corners[owners] + ahead * forward[:, None] + inward * (radii * (1 - np.cos(angles)))[:, None]
    plan = np.roll(plan, -apexes[0], axis=0)
    return plan, path_distances(plan)[apexes - apexes[0]]


def _arc_reaches(wanted: Floats, tangents: Floats, sides: Floats) -> Floats:
    """How far each arc reaches along its two sides. Arcs that would overlap shrink to the same radius."""
    wanted = np.where(tangents < 1e-6, 0.0, wanted)

    def room(shift: int, side: Floats) -> Floats:
        fair = side * tangents / (tangents + np.roll(tangents, shift))
        return np.maximum(fair, side - np.roll(wanted, shift))

    return np.minimum(wanted, np.minimum(room(-1, sides), room(1, np.roll(sides, 1))))
