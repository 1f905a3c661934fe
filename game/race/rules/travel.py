"""What a player may ask for in free roam: to travel to a place, and to call a vehicle."""

from panda3d.core import LPoint3

from game.physics.controls import CALL, TRAVEL
from game.race.clock import TICKS_PER_SECOND
from game.race.field import boarding, spawning
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.modes import Mode
from game.race.reasons import Reason
from game.race.rules.calling import call_spot

_WAIT = TICKS_PER_SECOND // 4
"""Between two requests. A call's search takes time, which a guest must not use up for everyone."""


def may_ask(mode: Mode, racer: Racer) -> bool:
    return bool(mode.context.world.track.places) and mode.may_roam(racer) and not mode.timed


def answer(mode: Mode, racer: Racer, request: int, tick: int) -> None:
    """One that names no place and no vehicle does nothing."""
    context = mode.context
    if not may_ask(mode, racer) or tick < racer.may_ask_at:
        return
    racer.may_ask_at = tick + _WAIT
    if 0 <= request - TRAVEL < len(context.world.track.places):
        refusal = _travel(context, racer, request - TRAVEL)
    elif 0 <= request - CALL < len(context.roster.garage):
        refusal = _call(context, racer, request - CALL)
    else:
        return
    body = mode.body_of(racer)
    if refusal:
        context.emit("hint", body, detail=refusal)
        return
    # As after a reset, a lap or a try that was under way is over.
    racer.resets += 1
    racer.sunk_for = racer.stuck_for = 0.0
    if racer.progress and context.course:
        racer.progress.rejoin(context.course, body.position)
    mode.was_reset(racer)
    context.emit("reset", body)


def _travel(context: RunContext, racer: Racer, index: int) -> Reason | None:
    """In whatever they are in, and with their passenger."""
    world, roster, place = context.world, context.roster, context.world.track.places[index]
    body, ground = roster.bodies[racer.body], spawning.surface_at(world, *place.at)
    if roster.is_passenger(racer):
        return Reason.A_PASSENGER
    spawning.stand(world, body, ground, place.heading)
    if not spawning.is_clear(body, ground, others := roster.in_the_world()):
        free = spawning.close_by(world, body, others)
        spawning.stand(world, body, ground if free is None else free, place.heading)
    racer.safe_place = ground, place.heading
    return None


def where_it_would_come(context: RunContext, racer: Racer, index: int) -> tuple[Body, LPoint3] | Reason:
    """Which of the player's two bodies that vehicle of the garage would take, and where it would stand."""
    roster, vehicle = context.roster, context.roster.garage[index]
    caller = roster.bodies[racer.body]
    taken = {other.body for other in roster.racers if other is not racer}
    own = [
        roster.bodies[each] for each in (racer.spare, racer.index) if each is not None and each not in taken
    ]
    if not own:
        return Reason.BOTH_TAKEN

    def use_to_them(body: Body) -> tuple[bool, bool, bool, float]:
        is_other, near = (
            roster.blueprints[body.index].id != vehicle.id,
            -(body.position - caller.position).length(),
        )
        return is_other, body is caller, roster.present[body.index], near

    body = min(own, key=use_to_them)
    others = [each for each in roster.in_the_world() if each is not body]
    spot = call_spot(context.world, caller, vehicle.spec, others)
    return spot if isinstance(spot, Reason) else (body, spot)


def _call(context: RunContext, racer: Racer, index: int) -> Reason | None:
    """The player is put at its controls. What they were in stays where it is."""
    roster, found = context.roster, where_it_would_come(context, racer, index)
    if isinstance(found, Reason):
        return found
    (body, ground), left = found, roster.bodies[racer.body]
    heading = spawning.heading(left)
    if racer.seat is None:
        roster.hide(left)
    else:
        left.leave(left.seats[racer.seat])
        if not left.occupied:
            left.shove(-left.body.get_linear_velocity())
    if roster.present[body.index]:
        roster.hide(body)
    if roster.blueprints[body.index].id != roster.garage[index].id:
        body = roster.replace(body.index, roster.garage[index], index + 1)
    spawning.stand(context.world, body, ground, heading)
    roster.show(body)
    racer.body, racer.seat = body.index, boarding.take_the_controls(body)
    context.emit("enter", body)
    return None
