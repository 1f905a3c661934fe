"""What a player's HUD shows of a duel."""

from panda3d.core import LVector3

from game.physics.scalars import clamp
from game.race.readouts import Figure, Gauge, Marker, Message, Readouts, Scoreboard, as_point
from game.race.reasons import Reason
from game.race.residents.duels import IN_LINE, OFF_COURSE_FOR, Duels
from game.race.residents.state import Company, Duel
from game.race.tandem.judges import CHASE, LEAD

_WAY_EVERY = 6  # samples
_FLAG_WITHIN = 160.0
"""Metres. From further off, an arrow to it would point away from the road."""


def duel_readouts(duels: Duels, company: Company, player: int) -> Readouts:
    duel = company.duels[player]
    if duel.outcome:
        return Readouts(advice=_result(duel, player))
    course, progress, finish = duels.course(company, duel), duel.progress, duels.finish_of(company, duel)
    last = course.shifted(0, round(finish / course.step))
    samples = range(progress.on_road.sample // _WAY_EVERY * _WAY_EVERY + _WAY_EVERY, last, _WAY_EVERY)
    left = max(finish - progress.distance, 0.0) // 10 * 10
    if duel.kind == "race":
        lead = progress.distance - company.cruises[duel.rival].progress.distance
        gap = Message("ahead by" if lead >= 0 else "behind by", (abs(lead),), (duel.rival,))
        title, gauge = (
            Message("race with", racers=(duel.rival,)),
            Gauge(clamp(progress.distance / finish, 0, 1)),
        )
        board = Scoreboard(Figure("distance", left, "metres"), title, gauge, (gap,))
        advice, markers = Message("follow the arrows") if duel.phase == "rolling" else None, []
        if left < _FLAG_WITHIN:
            markers.append(Marker("flag", as_point(course.point(last))))
    else:
        board, advice, markers = _of_a_tandem(duels, company, player, left)
    warning = Message("wrong way") if progress.wrong_way else None
    if progress.lost_for:
        warning = Message("back to the arrows", (max(OFF_COURSE_FOR - progress.lost_for, 1),))
    way = () if duel.phase == "between" else tuple(as_point(course.point(sample)) for sample in samples)
    return Readouts(scoreboard=board, advice=advice, warning=warning, markers=tuple(markers), way=way)


def _of_a_tandem(
    duels: Duels, company: Company, player: int, left: float
) -> tuple[Scoreboard, Message | None, list[Marker]]:
    duel, (rival, own) = company.duels[player], duels.seen(company, player)
    leads, nearness, both = duel.player_leads, duel.judges.nearness, (player, duel.rival)
    points, advice = sum(duel.judges.points(LEAD if leads else CHASE).values()), None
    notes = [Message("run", (leads + 1, left))]
    if duel.cards:
        notes.append(Message("totals", tuple(map(duel.total_of, both)), both))
    if duel.phase == "between":
        points, advice = duel.cards[-1].points_of(player), _last_run(duel, player)
    elif duel.phase == "rolling":
        gap = (own.metres - rival.metres) * (1 if leads else -1)
        codes = (
            ("pass to lead", "how to lead", "wait for the chaser")
            if leads
            else ("fall in behind", "how to chase", "catch up")
        )
        advice = Message(codes[(gap > IN_LINE[0]) + (gap > IN_LINE[1] - 5)], racers=(duel.rival,))
    elif warning := duel.steward.warning(leads):
        advice = Message(warning)
    gauge = Gauge(nearness, "good" if nearness > 0.75 else "fair" if nearness > 0.4 else "bad")
    title = Message("you lead" if leads else "you chase")
    bends = duels.section(company, duel).bends if leads else []
    rings = [
        Marker("ring", as_point(each.zone + LVector3(0, 0, 0.4)), radius=80)
        for each in bends
        if each.end > own.metres
    ]
    return Scoreboard(Figure("score", points, "points"), title, gauge, tuple(notes)), advice, rings


def _last_run(duel: Duel, player: int) -> Message:
    card, both = duel.cards[-1], (player, duel.rival)
    if card.fault:
        culprit = player if card.fault.by_leader == (card.leader == player) else duel.rival
        return Message("fault", racers=(culprit,), reason=card.fault.why)
    return Message("totals", tuple(map(duel.total_of, both)), both)


def _result(duel: Duel, player: int) -> Message | None:
    if not duel.is_decided or duel.outcome == Reason.GAVE_UP:
        return None
    if duel.kind == "race":
        return Message("won by" if duel.is_won else "lost by", (duel.margin,), (duel.rival,))
    both = player, duel.rival
    totals = Message("totals", tuple(map(duel.total_of, both)), both)
    return _last_run(duel, player) if duel.cards and duel.cards[-1].fault and duel.seconds < 2.5 else totals
