"""What will spoil a drive on a track that can still be built, and where."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple

import numpy as np

from game.config.tracks.track import LandmarkSpec, PointSpec, TrackSpec
from game.files.document import KeyPath
from game.language import percent, translatable
from game.language.remarks import Remark
from game.track.build import kit
from game.track.build.open_land.outlines import is_inside, within_box
from game.track.build.paddies.land import FURTHEST
from game.track.build.shapes import distance_to, distinct_rows, in_world, spread
from game.track.layout.crossings import place_name
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import STEP, Ribbon, corner_radii, end_to_end
from game.track.layout.ways import WAYS, is_road, path_of, road_key, way_words, ways_of
from game.track.model import Flags, Floats
from game.track.network.joining import JOINS_WITHIN
from game.track.network.junctions import Neighbours

ProblemKind = Literal[
    "radius",
    "height",
    "tight",
    "steep",
    "flooded",
    "step",
    "landmark",
    "unseen",
    "unjoined",
    "error",
    "failure",
]
STEEPEST = {"car": 0.25, "walker": 0.5, "hover": 0.25}
TIGHTEST = 6.5
"""The least radius in metres that a car can take without reversing."""
_FITTED = 0.7  # of the radius that was asked for
_HEADROOM = 5.0
_NEAR_MISS = 30.0
_OVERHANG = 10.0  # m by which a prop may be solid beyond what is drawn of it
_STEP = 0.6  # m between two ways that meet, which still makes no wall


class Problem(NamedTuple):
    kind: ProblemKind
    key: KeyPath
    """What to change in the track's file."""
    words: str
    """A clause, with no capital and no full stop. As a `Remark`, it has a sentence for the window."""
    place: tuple[float, float] | None
    route: str = ""

    def __str__(self) -> str:
        near = f" near {place_name(np.array(self.place))}" if self.place else ""
        return f"{'.'.join(self.key)}{near}: {self.words}."

    @property
    def stops_vehicles(self) -> bool:
        return self.kind not in ("radius", "height", "unseen", "unjoined")


def problems_of(
    spec: TrackSpec, ribbons: Mapping[str, Ribbon], neighbours: Sequence[Neighbours] = ()
) -> list[Problem]:
    """`neighbours` are each road's, once the roads have been joined."""
    found: list[Problem] = []
    roads = [ribbon for name, ribbon in ribbons.items() if is_road(name)]
    for name, ribbon in ribbons.items():
        points, way = ways_of(spec)[name].points, way_words(spec, name)
        # A relay's first corners are moved to join the road.
        if name != "relay":
            found += _unfitted_radii(name, points, ribbon.closed)
        if name == "main":
            found += _lone_height(points)
        found += _along_the_way(name, way, ribbon, spec.land.water)
        found += _into_cliffs(spec, name, way, ribbon)
        if not is_road(name) and roads:
            found += _steps(name, ribbon, end_to_end(roads))
        for index, landmark in enumerate(spec.landmarks):
            if _blocks(landmark, ribbon):
                words = Remark(
                    f"the {landmark.name.replace('_', ' ')} stands on the {way}",
                    translatable("It stands on the road or a course."),
                )
                found.append(Problem("landmark", ("landmarks", str(index)), words, landmark.at, name))
    found += _unjoined(spec, roads, neighbours)
    for index, area in enumerate(spec.paddies):
        if all(distance_to(area, ribbon.points).min() > FURTHEST for ribbon in ribbons.values()):
            words = Remark(
                f"the terraces are not built, since no way passes within {FURTHEST:.0f} m",
                translatable("It is not built, since no road passes within {distance} m."),
                distance=FURTHEST,
            )
            found.append(Problem("unseen", ("paddies", str(index)), words, area.at))
    return found


def _at_point(name: str, index: int) -> KeyPath:
    return *path_of(name), "points", str(index)


def _unfitted_radii(name: str, points: tuple[PointSpec, ...], closed: bool) -> Iterator[Problem]:
    if any(point.radius for point in points):
        for index, (point, radius) in enumerate(zip(points, corner_radii(points, closed), strict=True)):
            if point.radius and radius < _FITTED * point.radius:
                words = Remark(
                    f"its radius of {point.radius:g} m does not fit, so it is {radius:.0f} m",
                    translatable("A radius of {wanted} m does not fit, so it is {radius} m."),
                    wanted=point.radius,
                    radius=radius,
                )
                yield Problem("radius", _at_point(name, index), words, (point.at[0], point.at[1]), name)


def _lone_height(points: tuple[PointSpec, ...]) -> Iterator[Problem]:
    """It reads as a hill, but a point without a height takes its neighbours', and not 0."""
    given = [index for index, point in enumerate(points) if len(point.at) == 3]
    if len(given) == 1 and (index := given[0]):
        x, y, height = points[index].at
        slope = abs(height) / np.hypot(x - points[index - 1].at[0], y - points[index - 1].at[1])
        if slope > STEEPEST["car"]:
            words = Remark(
                f"only it has a height, so the whole road lies level at {height:g} m. "
                f"From 0 m at the point before it, the climb would be too steep, at {slope:.0%}",
                translatable("Only this point has a height, so the whole road lies level at {height} m."),
                height=height,
            )
            yield Problem("height", _at_point("main", index), words, (x, y), "main")


def _worst_of_each_run(flags: Flags, badness: Floats) -> list[int]:
    found = np.flatnonzero(spread(flags, 6, False))
    runs = np.split(found, np.flatnonzero(np.diff(found) > 1) + 1)
    return [int(run[np.where(flags[run], badness[run], -np.inf).argmax()]) for run in runs if len(run)]


def _at_sample(kind: ProblemKind, words: str, name: str, ribbon: Ribbon, sample: int) -> Problem:
    point = ribbon.corner_of(sample) if kind == "tight" else int(ribbon.corners[sample])
    x, y, _ = ribbon.points[sample].tolist()
    return Problem(kind, _at_point(name, point), words, (x, y), name)


def _along_the_way(name: str, way: str, ribbon: Ribbon, water: float | None) -> Iterator[Problem]:
    cars, dry = ribbon.kinds == "car", ribbon.surfaces != "water"
    bends = np.abs(ribbon.curvatures)
    for at in _worst_of_each_run(cars & (bends > 1 / TIGHTEST), bends):
        words = Remark(
            f"the corner is too tight, with a radius of {1 / bends[at]:.0f} m where a car needs 7",
            translatable("The corner is too tight: its radius is {radius} m, and a car needs 7."),
            radius=1 / bends[at],
        )
        yield _at_sample("tight", words, name, ribbon, at)
    heights = ribbon.points[:, 2] - ribbon.kickers
    slopes = np.abs(np.gradient(heights, STEP)) * ~spread(~dry, 2, False)
    limits = np.where(ribbon.kinds == "walker", STEEPEST["walker"], STEEPEST["car"])
    for at in _worst_of_each_run(slopes > limits, slopes):
        words = Remark(
            f"the slope is too steep, at {slopes[at]:.0%} where {limits[at]:.0%} is the most",
            translatable("The slope is too steep: {slope}, where {most} is the most."),
            slope=partial(percent, slopes[at]),
            most=partial(percent, limits[at]),
        )
        yield _at_sample("steep", words, name, ribbon, at)
    if water is not None:
        depths = (water - heights) * (dry & (ribbon.kinds != "hover"))
        for at in _worst_of_each_run(depths > 0.3, depths):
            words = Remark(
                f"the {way} runs {depths[at]:.1f} m under water",
                translatable("It runs {depth} m under water."),
                depth=depths[at],
            )
            yield _at_sample("flooded", words, name, ribbon, at)


def _steps(name: str, ribbon: Ribbon, road: Ribbon) -> Iterator[Problem]:
    """Where a course crosses the road neither level with it nor well clear of it."""
    nearest = DiscTree(road.points, road.half_widths).nearest(ribbon.points)
    apart = ribbon.points - road.points[nearest]
    on_it, steps = np.hypot(*apart[:, :2].T) < road.half_widths[nearest], np.abs(apart[:, 2])
    banking = np.abs(road.tilts[nearest]) * road.half_widths[nearest]
    for at in _worst_of_each_run(on_it & (steps > _STEP + banking) & (steps < _HEADROOM), steps):
        side = "high" if apart[at, 2] > 0 else "low"
        words = Remark(
            f"the {WAYS[name]} crosses the road {steps[at]:.1f} m too {side}",
            (
                translatable("It crosses the road {height} m too high.")
                if side == "high"
                else translatable("It crosses the road {height} m too low.")
            ),
            height=steps[at],
        )
        yield _at_sample("step", words, name, ribbon, at)


def _unjoined(
    spec: TrackSpec, roads: Sequence[Ribbon], neighbours: Sequence[Neighbours]
) -> Iterator[Problem]:
    """Where a road lies on another with no junction, or ends just short of one."""
    for number, near in enumerate(neighbours[1:], 1):
        ribbon, name = roads[number], road_key(number)
        between = near.gaps - ribbon.half_widths - near.half_widths
        free = (np.abs(near.offsets[:, 2]) < _HEADROOM) & ~ribbon.at_junctions(6)

        for at in _worst_of_each_run(free & (between < 0) & (near.roads < number), -between):
            other = way_words(spec, road_key(near.roads[at]))
            words = Remark(
                f"it overlaps the {other} with no junction. Let it cross more squarely, or keep clear",
                translatable(
                    "It overlaps another road with no junction. Cross more squarely, or keep clear."
                ),
            )
            yield _at_sample("step", words, name, ribbon, at)
        for at in () if ribbon.closed else (0, len(free) - 1):
            if free[at] and (gap := between[at] + ribbon.half_widths[at]) < _NEAR_MISS and gap > 0:
                other = way_words(spec, road_key(near.roads[at]))
                words = Remark(
                    f"it ends {gap:.0f} m from the {other}, and joins it only within {JOINS_WITHIN:g} m",
                    translatable("It ends {gap} m from another road, and joins it only within {most} m."),
                    gap=gap,
                    most=JOINS_WITHIN,
                )
                yield _at_sample("unjoined", words, name, ribbon, at)


def _into_cliffs(spec: TrackSpec, name: str, way: str, ribbon: Ribbon) -> Iterator[Problem]:
    for index, cliff in enumerate(spec.cliffs):
        depths = (cliff.top - ribbon.points[:, 2]) * is_inside(np.array(cliff.through), ribbon.points)
        for at in _worst_of_each_run(depths > 0, depths)[:1]:
            yield _at_sample(
                "step",
                Remark(f"the {way} runs into cliffs.{index}", translatable("It runs into a cliff.")),
                name,
                ribbon,
                at,
            )


@cache
def _solid_outline(landmark: str) -> Floats:
    """Places about a metre apart along the edges of its solid part, with their heights."""
    # The editor asks about a draft with errors too, which may name anything.
    shape = kit.part(landmark, "solid") if landmark in kit.names() and kit.is_scenery(landmark) else None
    if shape is None:
        return np.zeros((0, 3))
    corners = shape.vertices[shape.triangles].astype(float)
    starts, ends = corners.reshape(-1, 3), np.roll(corners, 1, axis=1).reshape(-1, 3)
    counts = np.ceil(np.linalg.norm(ends - starts, axis=1)).astype(int) + 1
    steps = np.arange(counts.sum()) - (np.cumsum(counts) - counts).repeat(counts)
    shares = (steps / np.maximum(counts - 1, 1).repeat(counts))[:, None]
    places = np.repeat(starts, counts, axis=0) + np.repeat(ends - starts, counts, axis=0) * shares
    return distinct_rows(places.round())[0]


def _blocks(landmark: LandmarkSpec, ribbon: Ribbon) -> bool:
    """An arch may span the way, as long as its feet are clear of it."""
    if landmark.name in kit.names() and kit.is_scenery(landmark.name):
        furthest = kit.footprint(landmark.name) * landmark.scale + _OVERHANG
        if not within_box(ribbon.points, np.array([landmark.at]), furthest + ribbon.half_widths.max())[0]:
            return False
    shape = _solid_outline(landmark.name) * landmark.scale
    feet = shape[shape[:, 2] < _HEADROOM / 2, :2]
    if not len(feet):
        return False
    reach = np.hypot(*feet.T).max() + ribbon.half_widths
    close = np.hypot(*(ribbon.points[:, :2] - landmark.at).T) < reach
    close &= ~np.isin(ribbon.spans, ("bridge", "deck"))
    if landmark.level is not None:
        close &= np.abs(ribbon.points[:, 2] - landmark.level) < _HEADROOM
    apart = in_world(feet, landmark)[:, None] - ribbon.points[close, :2]
    return bool((np.hypot(apart[..., 0], apart[..., 1]) < ribbon.half_widths[close] - 1).any())
