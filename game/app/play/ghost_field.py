"""The ghosts of one run: the player's record, a medal's, and a friend's."""

from game.profile.contest import Contest
from game.profile.ghosts import Friend, GhostChoice, MedalGhost, ghost_medal
from game.race.field.world import World
from game.ui.style import COOL, MEDAL_COLOURS, VIOLET
from game.view.scene import GhostRig


class GhostField:
    """It outlasts restarts, so that the AI drives each medal's lap only once."""

    def __init__(self, choice: GhostChoice = "next", friend: Friend | None = None) -> None:
        self._choice, self.friend = choice, friend
        self._medal_ghost: tuple[object, MedalGhost] | None = None

    def at(self, tick: float, contest: Contest, world: World) -> list[GhostRig]:
        shown = []
        if record := contest.ghost(tick):
            shown.append(GhostRig("Your record", *record, COOL[:3], contest.ghost_look))
        if self.friend:
            if reading := self.friend.reading(tick):
                name, replay, vehicle = self.friend
                shown.append(GhostRig(name, vehicle, reading, VIOLET[:3], replay.owners_look))
        elif contest.targets and contest.setup.mode_class.has_ghost:
            shown += self._of_a_medal(tick, contest, world)
        return shown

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
        return [GhostRig(medal.capitalize(), ghost.vehicle, reading, colour)] if reading else []
