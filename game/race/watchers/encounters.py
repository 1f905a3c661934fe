"""What happened between the player and each rival in a run: who won, by how much, and who hit whom."""

from typing import Literal, NamedTuple

from game.physics.reading import Event
from game.race.cast import CAST, Character
from game.race.field.racer import Racer
from game.race.simulation import Simulation
from game.race.watchers.watcher import RacerStep, Watcher

Margin = Literal["close", "clear", "wide"]
_RAM = 2.5  # m/s that the blow changes the player's speed by
_TO_BLAME = 1.0  # m/s at which the two move on along the blow
_CLOSE_SECONDS, _WIDE_TIME = 1.0, 0.1  # the second is a share of the slower time
_CLOSE_SCORE, _WIDE_SCORE = 0.04, 0.4  # shares of the higher score


class Meeting(NamedTuple):
    """From the player's side."""

    rival: Character
    won: bool
    margin: Margin = "clear"
    rammed: bool = False
    was_rammed: bool = False


def margin_between(one: float, other: float, scored: bool) -> Margin:
    """Of two times, or two scores."""
    gap, larger = abs(one - other), max(one, other)
    if gap <= (_CLOSE_SCORE * larger if scored else _CLOSE_SECONDS):
        return "close"
    return "wide" if gap > (_WIDE_SCORE if scored else _WIDE_TIME) * larger else "clear"


def nearest_first(order: list[int], own: int) -> list[int]:
    """The others of a finishing order. Of two who are equally near, the one ahead comes first."""
    place = order.index(own)
    return sorted((each for each in order if each != own), key=lambda each: abs(order.index(each) - place))


class Encounters(Watcher):
    def __init__(self) -> None:
        self.rammed, self.was_rammed_by = set[int](), set[int]()
        """Racers' indices."""
        self.simulation: Simulation | None = None

    def watch(self, step: RacerStep) -> None:
        self.simulation = step.simulation
        for event in () if step.racer.finished else step.events:
            if event.kind == "impact" and event.detail == "vehicle" and event.strength > _RAM:
                self._blame(step, event)

    def _blame(self, step: RacerStep, impact: Event) -> None:
        """After a blow both move on the way that the one who dealt it was going."""
        other = next((each for each in step.simulation.racers if each.body == impact.other), None)
        if other is None:
            return
        toward_them = (impact.position - step.reading.position).normalized()
        theirs = step.simulation.body_of(other.index).body.get_linear_velocity()
        onward = (step.reading.velocity + theirs).dot(toward_them) / 2
        if abs(onward) > _TO_BLAME:
            (self.rammed if onward > 0 else self.was_rammed_by).add(other.index)

    def meetings(self) -> list[Meeting]:
        """At the player's finish, with each of the cast who took part, the nearest in the order first."""
        simulation = self.simulation
        if simulation is None:
            return []
        setup, order, found = simulation.setup, simulation.standings(), []
        for other in nearest_first(order, setup.owner):
            if other in setup.rivals and (rival := CAST.get(setup.entrants[other].name.lower())):
                won = order.index(setup.owner) < order.index(other)
                margin = _margin(simulation, simulation.racers[setup.owner], simulation.racers[other])
                found.append(Meeting(rival, won, margin, other in self.rammed, other in self.was_rammed_by))
        return found


def _margin(simulation: Simulation, own: Racer, other: Racer) -> Margin:
    mode = simulation.mode
    if mode.scored:
        if not mode.has_finished(other):
            return "clear"
        less, more = sorted((own.score.total, other.score.total))
        if mode.score_unit == "metres" and own.progress and (time := own.progress.finish_time):
            return margin_between(time, time * more / max(less, 1), False)
        return margin_between(less, more, True)
    if not (own.progress and own.progress.finish_time and other.progress):
        return "clear"
    # One who is still on the way is taken to keep their pace.
    time = own.progress.finish_time
    theirs = other.progress.finish_time or time * own.progress.distance / max(other.progress.distance, 1.0)
    return margin_between(time, theirs, False)
