"""The ghosts of one run: the player's record, and a friend's, the next rival's or a medal's."""

from game.language import _
from game.profile.contest import Contest
from game.profile.ghosts import Friend, GhostChoice, MedalGhost, ghost_medal
from game.profile.rivals.chase import Chase, Target
from game.profile.rivals.table import RivalTable
from game.race.field.world import World
from game.race.simulation import Simulation
from game.ui.style import COOL, MEDAL_COLOURS, VIOLET, medal_name, paint_colour
from game.view.scene import GhostRig, Scene


class GhostField:
    """It outlasts restarts, so that the AI drives each medal's lap only once."""

    def __init__(
        self, choice: GhostChoice = "next", friend: Friend | None = None, table: RivalTable | None = None
    ) -> None:
        """`table` holds the rivals to beat, unless the contest has its own."""
        self._choice, self.friend, self._table = choice, friend, table
        self._medal_ghost: tuple[object, MedalGhost] | None = None
        self._chase: Chase | None = None
        self.target: Target | None = None
        """As of the last `at`."""

    def prepare(self, contest: Contest, world: World, scene: Scene) -> None:
        """Before each start, so that no rival's ghost costs a frame when its turn comes."""
        table = contest.rival_table or self._table
        if self.friend or contest.setup.rivals or not (table and table.entries):
            return
        if self._chase is None or self._chase.table.entries != table.entries:
            self._chase = Chase(table, world)
        for name, setup in self._chase.setups.items():
            scene.dress_ghost(name, setup.vehicle, setup.entrants[0].look)

    def at(self, tick: float, contest: Contest, simulation: Simulation) -> list[GhostRig]:
        shown = []
        if record := contest.ghost(tick):
            shown.append(GhostRig(_("Your record"), *record, COOL[:3], contest.ghost_look))
        if self.friend:
            if reading := self.friend.reading(tick):
                name, replay, vehicle = self.friend.name, self.friend.replay, self.friend.vehicle_at(tick)
                shown.append(GhostRig(name, vehicle, reading, VIOLET[:3], replay.owners_look))
        elif self._chase:
            shown += self._of_a_rival(tick, contest, simulation, self._chase)
        elif contest.targets and contest.setup.mode_class.has_ghost:
            shown += self._of_a_medal(tick, contest, simulation.world)
        return shown

    def _of_a_rival(
        self, tick: float, contest: Contest, simulation: Simulation, chase: Chase
    ) -> list[GhostRig]:
        racer, best = simulation.racers[simulation.setup.owner], contest.best.figure if contest.best else None
        self.target = target = chase.follow(racer, tick, best)
        if not (target and (reading := target.ghost.reading(tick))):
            return []
        rival, ghost = target.row.rival, target.ghost
        return [GhostRig(rival.name, ghost.vehicle, reading, paint_colour(rival.paint)[:3], ghost.look)]

    def _of_a_medal(self, tick: float, contest: Contest, world: World) -> list[GhostRig]:
        medal = ghost_medal(self._choice, contest.medal_before)
        if medal == "none" or not contest.targets:
            return []
        if self._medal_ghost is None or self._medal_ghost[0] != (contest.event.key, medal):
            ghost = MedalGhost(contest.setup, world, medal, contest.targets)
            self._medal_ghost = (contest.event.key, medal), ghost
        ghost = self._medal_ghost[1]
        reading = ghost.reading(tick)
        colour = MEDAL_COLOURS[medal][:3]
        return [GhostRig(medal_name(medal), ghost.vehicle, reading, colour)] if reading else []
