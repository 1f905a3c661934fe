"""Finds the nearest of many discs strung along paths, for many places at once, in near-linear time."""

import numpy as np

from game.track.geometry import Floats, Indices

_BRANCHES = 6
_BATCH = 2048  # places looked up at a time, few enough to stay in the processor's cache


class DiscTree:
    """Runs of consecutive discs are grouped, and a group that cannot hold the nearest is never opened."""

    def __init__(self, centres: Floats, radii: Floats) -> None:
        self._centres, self._radii, self._count = centres, radii, len(centres)
        depth = max(1, int(np.ceil(np.log(self._count) / np.log(_BRANCHES))))
        members = np.minimum(np.arange(_BRANCHES**depth), self._count - 1)
        x, y, radius = centres[members, 0], centres[members, 1], radii[members]
        self._levels = []
        for level in range(1, depth + 1):
            xs, ys, rs = (values.reshape(_BRANCHES**level, -1) for values in (x, y, radius))
            middle = xs.shape[1] // 2
            spread = np.hypot(xs - xs[:, middle, None], ys - ys[:, middle, None]) + rs - rs[:, middle, None]
            # Groups made only of padding are moved out of reach.
            padding = np.arange(len(xs)) * xs.shape[1] >= self._count
            columns = (xs[:, middle] + 1e7 * padding, ys[:, middle], rs[:, middle], spread.max(axis=1))
            # A row for each branch, since numpy is slow along so short an axis.
            self._levels.append([each.reshape(-1, _BRANCHES).T.astype(np.float32, "C") for each in columns])

    def nearest(self, places: Floats) -> Indices:
        """For each place, the disc whose edge is nearest."""
        owners, discs = self.near(places, 0.0)
        return discs[_firsts(owners)]

    def gaps(self, places: Floats, limit: float) -> Floats:
        """From each place to the nearest edge, but at most `limit`. A small limit is much quicker."""
        owners, discs = self.near(places, 0.0, limit + 1)
        firsts, gaps = _firsts(owners), np.full(len(places), limit, float)
        owners, discs = owners[firsts], discs[firsts]
        gaps[owners] = np.hypot(*(places[owners, :2] - self._centres[discs, :2]).T) - self._radii[discs]
        return np.asarray(np.minimum(gaps, limit))

    def near(self, places: Floats, slack: float, limit: float = np.inf) -> tuple[Indices, Indices]:
        """Pairs of a place and a disc, by place, for every disc within `slack` of being its nearest.

        Discs that are further away than `limit` are left out.
        """
        starts = range(0, max(len(places), 1), _BATCH)
        owners, discs = zip(
            *(self._near(places[at : at + _BATCH], slack, limit) for at in starts), strict=True
        )
        owners = tuple(some + at for some, at in zip(owners, starts, strict=True))
        return np.concatenate(owners), np.concatenate(discs)

    def _near(self, places: Floats, slack: float, limit: float) -> tuple[Indices, Indices]:
        x, y = places[:, 0].astype(np.float32), places[:, 1].astype(np.float32)
        owners = np.arange(len(places))
        groups = np.zeros(len(places), np.intp)
        for xs, ys, radii, spreads in self._levels:
            # In place, since most of the time would go into making arrays.
            gaps, along = xs.take(groups, axis=1), ys.take(groups, axis=1)
            gaps -= x.take(owners)
            along -= y.take(owners)
            gaps *= gaps
            gaps += np.square(along, out=along)
            np.sqrt(gaps, out=gaps)
            gaps -= radii.take(groups, axis=1)
            best = np.full(len(places), limit, np.float32)
            np.minimum.at(best, owners, gaps.min(axis=0) + np.float32(slack))
            gaps -= spreads.take(groups, axis=1)
            is_open = np.empty(gaps.shape[::-1], bool)
            np.less_equal(gaps, best.take(owners), out=is_open.T)
            found = np.flatnonzero(is_open)
            rows = found // _BRANCHES
            owners, groups = owners.take(rows), (groups.take(rows) - rows) * _BRANCHES + found
        return owners, np.minimum(groups, self._count - 1)


def _firsts(owners: Indices) -> Indices:
    return np.flatnonzero(np.diff(owners, prepend=-1))


def gaps_to_discs(discs: Floats, places: Floats, limit: float) -> Floats:
    """`DiscTree.gaps` for scattered discs: rows of x, y and radius."""
    if not len(discs):
        return np.full(len(places), limit, float)
    # DiscTree groups consecutive discs, so they are sorted by nested squares to keep neighbours together.
    discs = discs[
        np.lexsort([discs[:, axis] // size for size in (20, 50, 125, 375, 1125) for axis in (0, 1)])
    ]
    return DiscTree(discs, discs[:, 2]).gaps(places, limit)
