"""What free roam asks of its rivals."""

from collections.abc import Iterator
from functools import lru_cache

from game.config.vehicles.kinds import CLASS_LAPS
from game.physics.controls import Controls
from game.race.ai.pilot import PLAN_TICKS
from game.race.ai.style import STYLES, in_manner
from game.race.entrants import LEVELS
from game.race.field.context import RunContext
from game.race.field.racer import Racer
from game.race.residents.cruising import Cruising
from game.race.residents.duels import Duels
from game.race.residents.pilots import CruisePilot, DuelTandemPilot, WayPilot
from game.race.residents.state import Company, DuelKind
from game.race.residents.ways import Legs, Ways
from game.track.network.graph import Network

_CLASSES = sorted(CLASS_LAPS, key=CLASS_LAPS.__getitem__)
"""The fastest first."""


class Residents:
    """It has no running state: that is the `Company`, which the mode keeps."""

    def __init__(self, context: RunContext, network: Network) -> None:
        track, self._context = context.world.track, context
        self.ways = Ways(network, "clear" if track.day and not track.day.holds_weather else track.weather)
        self.cruising = Cruising(context, self.ways)
        self.duels = Duels(context, self.ways, self.cruising)
        self._pilot = lru_cache(maxsize=16)(self._make_pilot)

    def controls(self, company: Company, tick: int) -> Iterator[tuple[Racer, Controls]]:
        for rival, cruise in sorted(company.cruises.items()):
            if not (tick + rival) % PLAN_TICKS:
                self._drive(company, rival, tick)
            yield self._context.roster.racers[rival], cruise.pilot.controls

    def _drive(self, company: Company, rival: int, tick: int) -> None:
        cruise = company.cruises[rival]
        for player, duel in company.duels.items():
            if duel.rival == rival and not duel.outcome:
                pilot = self._pilot(rival, cruise.legs, (duel.kind, duel.slowness, self._class_of(player)))
                if isinstance(pilot, DuelTandemPilot):
                    pilot.seen = self.duels.seen(company, player)
                pilot.drive(cruise, duel, tick)
                return
        self._pilot(rival, cruise.legs, None).drive(cruise, None, tick)

    def _class_of(self, racer: int) -> int:
        """Higher is slower. A walker or a hover craft counts as the slowest."""
        roster = self._context.roster
        class_id = roster.bodies[roster.racers[racer].body].spec.class_id
        return _CLASSES.index(class_id) if class_id in _CLASSES else len(_CLASSES) - 1

    def _make_pilot(self, rival: int, legs: Legs, role: tuple[DuelKind, float, int] | None) -> WayPilot:
        context, entrant = self._context, self._context.roster.entrants[rival]
        if role is None:
            return CruisePilot(context, rival, self.ways.course(legs), entrant.manner)
        kind, slowness, players_class = role
        level = LEVELS.index(entrant.driver if entrant.driver in LEVELS else "medium")
        if kind == "tandem":
            return DuelTandemPilot(context, rival, self.ways.section(legs, slowness), STYLES[LEVELS[level]])
        # In a faster car than the player's they drive a level lower, and in a slower one a level higher.
        level = min(max(level + self._class_of(rival) - players_class, 0), len(LEVELS) - 1)
        return WayPilot(
            context, rival, self.ways.course(legs), in_manner(STYLES[LEVELS[level]], entrant.manner)
        )
