"""Draws what has given way: all that still moves as one mesh, and all that lies still by squares."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

import numpy as np
from panda3d.core import GeomNode, LPoint3, LVector3, NodePath

from game.config.tracks.breakables import breakable_kinds
from game.physics.ground import SEES_WALLS, WATER_MASK
from game.physics.reading import Event
from game.race.clock import TICK
from game.race.field.breakage import Break
from game.track.build import kit
from game.track.build.shapes import Geometry, boxes_round, joined, turned
from game.track.model import Copies
from game.view.probe import MaskedProbe
from game.view.render import draw_order
from game.view.render.geometry import make_geom
from game.view.render.passes.surroundings import SURROUNDINGS_MASK
from game.view.world.painter import Painter
from game.view.world.squares import Key, SquareTree
from game.view.world.stage import Stage
from game.view.wreckage.flights import RATE, fly, topple
from game.view.wreckage.pieces import pieces_of

_SQUARE, _REACH = 48.0, 150.0  # m
_NEW_PIECES = 14
"""About so many flights are worked out in one frame. The rest of a stack follows in the next ones."""
_SINKING = ("metal", "pottery")
_SAME_PLACE = 0.05  # m
_LONGEST_FRAME = 0.3  # s: a longer step is a seek, in which nothing is heard to land


class Wreck:
    """One broken thing, at any age."""

    def __init__(
        self, copies: Copies, index: int, throw: LVector3, painter: Painter, world: MaskedProbe
    ) -> None:
        kind, shape = breakable_kinds()[copies.prop], kit.part(copies.prop, "near")
        geometry = painter.props(copies, "near", np.array([index]))
        assert shape is not None and geometry is not None
        # It meets only what is fixed, since the movable props are elsewhere while a replay is shown.
        probe = partial(world, mask=SEES_WALLS if kind.material in _SINKING else SEES_WALLS | WATER_MASK)
        self._rows, self._triangles = geometry
        painter.add_lamplight(self._rows)
        # The wind no longer bends it. Like a tree, it dissolves where it would hide the player.
        self._rows["lamplight"][:, 3] = 1
        # What stood in the ground stays there.
        places = np.maximum(shape.vertices * copies.scales[index], (-np.inf, -np.inf, 0))
        foot, facing = copies.positions[index], turned(np.eye(3), copies.headings[index])
        self._pieces = pieces_of(copies.prop) if kind.goes == "shatter" else np.zeros(len(places), np.intp)
        lows, highs = boxes_round(places, self._pieces)
        if kind.goes == "topple":
            self._flight = topple(foot, highs[0] - lows[0], facing, throw, probe)
        else:
            middles, random = (lows + highs) / 2, Random(round(foot[0] * 10) * 7919 + round(foot[1] * 10))
            places -= middles[self._pieces]
            self._flight = fly(middles @ facing + foot, highs - lows, facing, throw, kind.mass, probe, random)
        self._local = np.stack([places, shape.normals], axis=1)
        self.seconds, self.lands_at = (len(self._flight.centres) - 1) / RATE, self._flight.lands_at
        self.piece_count = len(lows)
        self.weight = min(math.sqrt(kind.mass / 600), 1.0)

    def at(self, age: float) -> Geometry:
        centres, turns, _ = self._flight
        moment = min(max(age * RATE, 0), len(centres) - 1)
        first = min(int(moment), len(centres) - 2)
        centres, turns = (
            each[first] + (each[first + 1] - each[first]) * (moment - first) for each in (centres, turns)
        )
        moved, rows = self._local @ turns[self._pieces], self._rows.copy()
        rows["vertex"], rows["normal"] = moved[:, 0] + centres[self._pieces], moved[:, 1]
        return rows, self._triangles


class Wreckage:
    def __init__(self, stage: Stage, probe: MaskedProbe) -> None:
        self._stage, self._probe, self._things = stage, probe, stage.track.breakables
        self._copies = [each for each in stage.landscape.scenery if each.first_number is not None]
        self._firsts = [each.first_number or 0 for each in self._copies]
        finishes = stage.landscape.finishes
        self._state, self._dissolving = (finishes.state(each, draw_order.NEAR) for each in ("", "props"))
        # Not under the backdrop, so that above `low` it has a shadow as the vehicles do.
        self.root: NodePath = stage.root.attach_new_node("wreckage")
        self.root.hide(SURROUNDINGS_MASK)
        self._flying, self._tree = GeomNode("flying"), SquareTree()
        self.root.attach_new_node(self._flying)
        self._tree.root.reparent_to(self.root)
        self._breaks: Sequence[Break] = ()
        self._things_of: dict[Break, int | None] = {}
        self._moving: dict[Break, int] = {}
        self._resting: dict[Break, tuple[Key, float]] = {}
        """Each with its square, and the tick at which it came to rest."""
        self._last_rest, self._tick = -math.inf, 0.0
        self._squares: dict[Key, dict[Break, Geometry]] = defaultdict(dict)
        self._paths: dict[Key, NodePath] = {}
        self._gone: set[int] = set()
        self._wrecks: dict[tuple[int, float, float], Wreck] = {}
        """Of those that move, by thing and throw."""
        self._budget = 0

    def show(self, breaks: Sequence[Break], tick: float) -> list[Event]:
        """Returns what has landed since the last call."""
        before, self._tick = self._tick, tick
        if breaks is self._breaks and tick >= self._last_rest and not self._moving:
            return []
        changed = self._take(breaks) if breaks is not self._breaks else set()
        if tick < self._last_rest:
            changed |= self._lift([each for each, (_, since) in self._resting.items() if since > tick])
            self._last_rest = max((since for _, since in self._resting.values()), default=-math.inf)
        events = self._move(before, changed)
        for key in changed:
            self._rebuild(key)
        return events

    def _move(self, tick_before: float, changed: set[Key]) -> list[Event]:
        """Adds the squares in which something has come to rest to `changed`."""
        flying, events, standing, step = [], [], set(), (self._tick - tick_before) * TICK
        self._budget = _NEW_PIECES
        for each, thing in reversed(list(self._moving.items())):
            age = (self._tick - each.tick) * TICK
            if (wreck := self._wreck(each, thing)) is None:
                standing |= {thing} if age < _LONGEST_FRAME else set()
                continue
            geometry = wreck.at(age)
            if each.material and age - step < wreck.lands_at <= age and step < _LONGEST_FRAME:
                place = LPoint3(*geometry[0]["vertex"].mean(axis=0))
                events.append(Event("clatter", each.body, place, wreck.weight, each.material))
            if age < wreck.seconds:
                flying.append(geometry)
            else:
                changed.add(self._lay_down(each, geometry, each.tick + wreck.seconds / TICK))
        self._stage.leave_out(self._gone - standing if standing else self._gone)
        self._flying.remove_all_geoms()
        if flying:
            self._flying.add_geom(make_geom(*joined(flying), changing=True), self._dissolving)
        return events

    def clear(self) -> None:
        """Frees all the geometry, for good."""
        self._tree.clear()
        self._flying.remove_all_geoms()
        self._squares.clear()
        self._wrecks.clear()

    def _take(self, breaks: Sequence[Break]) -> set[Key]:
        """Returns the squares that have changed."""
        known, self._breaks = self._things_of, breaks
        self._things_of = {each: known[each] if each in known else self._find(each) for each in breaks}
        changed = self._lift([each for each in self._resting if each not in self._things_of])
        broken = {each: thing for each, thing in self._things_of.items() if thing is not None}
        self._moving = {each: thing for each, thing in broken.items() if each not in self._resting}
        self._gone = set(broken.values())
        self._wrecks = {key: wreck for key, wreck in self._wrecks.items() if key[0] in self._gone}
        return changed

    def _find(self, broken: Break) -> int | None:
        """By its place, since another version of the game may number a replay's things otherwise."""
        feet, place, thing = self._things.feet, (broken.x, broken.y, broken.z), broken.thing
        if not (0 <= thing < len(feet) and math.dist(feet[thing], place) < _SAME_PLACE):
            (close,) = np.nonzero(np.linalg.norm(feet - place, axis=1) < _SAME_PLACE)
            if not len(close):
                return None
            thing = int(close[0])
        at = bisect_right(self._firsts, thing) - 1
        is_drawn = at >= 0 and thing - self._firsts[at] < len(self._copies[at].positions)
        return thing if is_drawn else None

    def _wreck(self, broken: Break, thing: int) -> Wreck | None:
        """None if it is new, and this frame has already worked out enough."""
        if (key := (thing, broken.vx, broken.vy)) not in self._wrecks:
            if self._budget <= 0:
                return None
            at, throw = bisect_right(self._firsts, thing) - 1, LVector3(broken.vx, broken.vy or 1e-3, 0)
            copies, painter = self._copies[at], self._stage.landscape.painter
            wreck = Wreck(copies, thing - self._firsts[at], throw, painter, self._probe)
            self._wrecks[key], self._budget = wreck, self._budget - wreck.piece_count - 3
        return self._wrecks[key]

    def _lay_down(self, broken: Break, geometry: Geometry, since: float) -> Key:
        key = int(broken.x // _SQUARE), int(broken.y // _SQUARE)
        del self._wrecks[self._moving.pop(broken), broken.vx, broken.vy]
        self._squares[key][broken], self._resting[broken] = geometry, (key, since)
        self._last_rest = max(self._last_rest, min(since, self._tick))
        return key

    def _lift(self, breaks: Iterable[Break]) -> set[Key]:
        """Takes these out of their squares. Those that are still broken move again."""
        keys = set()
        for each in breaks:
            keys.add(key := self._resting.pop(each)[0])
            del self._squares[key][each]
            if (thing := self._things_of.get(each)) is not None:
                self._moving[each] = thing
        return keys

    def _rebuild(self, key: Key) -> None:
        if path := self._paths.pop(key, None):
            path.remove_node()
        if pieces := list(self._squares[key].values()):
            node, (rows, triangles) = GeomNode("wrecks"), joined(pieces)
            node.add_geom(make_geom(rows, triangles), self._state)
            self._paths[key] = self._tree.add(
                LPoint3(*np.median(rows["vertex"][::16], axis=0)), [node], [_REACH]
            )
