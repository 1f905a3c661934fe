"""The words for what the game gives as codes, and sentences that several screens share."""

import math
from collections.abc import Sequence

from game.language import _, amount, ngettext, number, translatable
from game.profile.contest import Void
from game.race.checks.gear_chart import KMH
from game.race.field.score import CLIP_POINTS, LANDING_POINTS
from game.race.modes import Mode
from game.race.readouts import Figure, Message
from game.race.reasons import Reason
from game.race.watchers.goals import Goal
from game.ui.ceremony.captions import DOT
from game.ui.style import SPEED_UNITS, UNIT_SYMBOLS, clock_text

TUNED_RUNS = translatable("Tuned runs have records and ghosts of their own, and no medals.")
OWN_VEHICLE = translatable("Race medals are for the shipped vehicles.")
OWN_COURSES = {
    "rough": translatable("The walkers' course. Jump and bound from the green arrows, for a boost."),
    "water": translatable("The hover craft's course. Carve the turns, and let go for a surge."),
}

MESSAGES: dict[str, str] = {
    Reason.EDGE_OF_THE_WORLD: translatable("There is nothing further out."),
    Reason.NO_GETTING_OUT: translatable("You can get out in free roam."),
    Reason.TOO_HIGH: translatable("Too high to get out."),
    Reason.TOO_DEEP: translatable("The water is too deep to get out. Find the shore."),
    Reason.NO_ROOM: translatable("No room to get out."),
    Reason.NO_CALLING: translatable("No vehicle can be called here. Find open ground."),
    Reason.NO_LEVEL_GROUND: translatable("There is no level ground for it nearby."),
    Reason.NO_WAY_IN: translatable("It has no way to get here. Find open ground."),
    Reason.BOTH_TAKEN: translatable("Friends are in both of your vehicles."),
    Reason.A_PASSENGER: translatable("The driver chooses where to go."),
    Reason.WENT_ROUND: translatable("Going round an obstacle costs a stumble."),
    Reason.FELL: translatable("Jump from the green arrows."),
    Reason.FELL_SHORT: translatable("Too slow for the gap. Come faster, or take the catwalk."),
    Reason.LANDED_CROOKED: translatable("Land straight for a boost."),
    Reason.LANDED_LONG: translatable("Too fast. Land on the green slope for a boost."),
    Reason.LANDED: translatable("Clean landing"),
    # Translators: The points of a chain of drifts are added to the score.
    Reason.BANKED: translatable("Banked"),
    Reason.CLIPPING_POINT: translatable("Clipping point"),
    Reason.CRASHED: translatable("Crashed"),
    Reason.FINISHED: translatable("Finish"),
    Reason.LEFT_THE_ROAD: translatable("Left the road"),
    Reason.NO_LINK: translatable("Missed a corner"),
    Reason.RESET: translatable("Put back on the road"),
    Reason.SPUN: translatable("Spun out"),
    Reason.TOO_SLOW: translatable("Too slow to link"),
    Reason.WIGGLED: translatable("Wiggling"),
    Reason.BRAKE_TEST: translatable("Slowed in front of the chaser"),
    Reason.DID_NOT_START: translatable("Did not start"),
    Reason.FELL_BEHIND: translatable("Fell far behind"),
    Reason.OVERTOOK: translatable("Overtook the leader"),
    Reason.PUSHED: translatable("Pushed the leader into a fault"),
    Reason.RAMMED: translatable("Rammed the leader"),
    Reason.RAN_AWAY: translatable("Ran away from the chaser"),
    Reason.REVERSED: translatable("Went backwards"),
    Reason.STOPPED: translatable("Stopped"),
    Reason.STRAIGHTENED: translatable("Straightened in a bend"),
    Reason.TOO_SLOW_TO_CHASE: translatable("Too slow to be chased"),
    "time": translatable("Time"),
    "score": translatable("Score"),
    "total": translatable("Total"),
    "lap": translatable("Lap"),
    "best lap": translatable("Best lap"),
    "off course": translatable("Off course"),
    "wrong way": translatable("Wrong way"),
    # Drift
    "combo": "{number} × {second}",
    # Translators: Points and their multiplier, with a bonus for drifting close to a wall.
    "wall combo": translatable("{number} × {second}  Wall"),
    "multiplier": "× {number}",
    "hold the drift": translatable("No wiggling: hold each drift through a corner"),
    # Elimination
    Reason.ELIMINATED: translatable("Out\nYou were last when the time ran out"),
    # Translators: The heading over the time for which each racer stayed in.
    "lasted": translatable("Lasted"),
    "distance": translatable("Distance"),
    # Translators: A countdown follows, at the end of which the last racer is out.
    "next out": translatable("Next out in"),
    "final round": translatable("Final round"),
    "still in": translatable("Still in: {number}"),
    "last is": translatable("Last: {name}"),
    "is out": translatable("{name} is out"),
    "you are last": translatable("You are last: pass someone!"),
    # Tag
    Reason.FLAG_DROPPED: translatable("Dropped\nThe flag is back in the middle"),
    Reason.FLAG_LOST: translatable("Tagged\nGo and take it back"),
    Reason.FLAG_TAKEN: translatable("Flag!\nRun, and drift for double"),
    # Translators: The heading over the seconds for which each racer held the flag.
    "held": translatable("Held"),
    "flag is free": translatable("Get the flag"),
    "you have the flag": translatable("Your flag"),
    "drift bonus": translatable("Drift × 2"),
    "has the flag": translatable("Catch {name}"),
    "how to tag": translatable("Get the flag in the middle, and keep it"),
    "outside the arena": translatable("Back into the arena"),
    "too high": translatable("Back to the ground"),
    "keep moving": translatable("Keep moving"),
    # Free roam
    Reason.RESET_AGAIN: translatable("Press it again for the nearest road."),
    Reason.RIVAL_WAITS: translatable(
        "They will wait. Pull alongside to race, or tuck in behind for a tandem."
    ),
    Reason.NO_BENDS: translatable("No bends ahead for a tandem, so it is a race."),
    Reason.ROAD_ENDS: translatable("This road ends soon. Signal again when you have both turned round."),
    Reason.CALLED_OFF: translatable("Called off."),
    Reason.GAVE_UP: translatable("You gave up"),
    Reason.DUEL_WON: translatable("You win"),
    Reason.DUEL_LOST: translatable("You lose"),
    # Translators: What a key does: it challenges a rival.
    "offer race": translatable("Race {name}"),
    "offer tandem": translatable("Tandem with {name}, or pull alongside to race"),
    "offer to wait": translatable("Signal to {name}"),
    "race with": translatable("Race {name}"),
    "ahead by": translatable("{number} m ahead"),
    "behind by": translatable("{number} m behind"),
    "won by": translatable("You beat {name} by {number} s"),
    "lost by": translatable("{name} beat you by {number} s"),
    "follow the arrows": translatable("Stay level, then follow the arrows to the flag"),
    "back to the arrows": translatable("Back to the arrows: {number} s"),
    "pass to lead": translatable("Your turn to lead: pass {name}"),
    "fall in behind": translatable("Fall in behind {name}"),
    # Relay
    "into the walker": translatable("Into the walker"),
    "into the hover": translatable("Into the hover craft"),
    # Tandem
    "you lead": translatable("You lead"),
    "you chase": translatable("You chase"),
    "run": translatable("Run {number}, {second} m to go"),
    # Translators: The points of the player, and those of the rival.
    "totals": translatable("You {number}, {other} {second}"),
    "near tie": translatable("You {number}, {other} {second}. Too close to call: once more!"),
    "fault": translatable("{name} lost a run"),
    "how to lead": translatable("Drift every bend, through the rings"),
    "how to chase": translatable("Stay close to {name}, and do not pass"),
    "drift now": translatable("Drift!"),
    "wait for the chaser": translatable("Ease off: wait for the chaser"),
    "drive forward": translatable("Forward! Going backwards loses the run"),
    "get going": translatable("Go! Standing still loses the run"),
    "back off": translatable("Back off: do not push the leader"),
    "catch up": translatable("Catch up, or you lose the run"),
    "speed up": translatable("Faster: you are holding up the chaser"),
    # Translators: A line of the judges' card in a tandem, with the most points that it can give.
    "mark speed": translatable("Lead: speed / {number}"),
    "mark angle": translatable("Lead: angle / {number}"),
    "mark steadiness": translatable("Lead: steadiness / {number}"),
    "mark transitions": translatable("Lead: transitions / {number}"),
    "mark zones": translatable("Lead: zones / {number}"),
    "mark nearness": translatable("Chase: nearness / {number}"),
    "mark match": translatable("Chase: same angle / {number}"),
    "mark timing": translatable("Chase: timing / {number}"),
    "won on speed": translatable("Speed in the lead decided it."),
    "won on angle": translatable("Angle in the lead decided it."),
    "won on steadiness": translatable("Steadiness in the lead decided it."),
    "won on transitions": translatable("Transitions in the lead decided it."),
    "won on zones": translatable("The zones in the lead decided it."),
    "won on nearness": translatable("Nearness in the chase decided it."),
    "won on match": translatable("Matching the angle in the chase decided it."),
    "won on timing": translatable("Timing in the chase decided it."),
    "lost a run": translatable("{name} lost a run"),
}
"""The labels of the modes' figures, and their messages.

`{number}` and `{second}` are a message's numbers, and `{name}` and `{other}` its racers.
That of a gain or a setback has a title, and a second line.
"""
_TO_THE_READER = {
    "last is": translatable("You are last"),
    "has the flag": translatable("Your flag"),
    "fault": translatable("You lost a run"),
    "lost a run": translatable("You lost a run"),
}
"""In place of a message whose first racer is the one who reads it."""
_IN_TENTHS = "won by", "lost by"
_BONUSES: dict[str, float] = {Reason.LANDED: LANDING_POINTS, Reason.CLIPPING_POINT: CLIP_POINTS}

VOIDS = {
    Void.FLYING_START: translatable("A flying start sets no record."),
    Void.AUTOPILOT: translatable("The autopilot sets no record."),
    Void.SCRIPT: translatable("A script sets no record."),
    Void.BOT: translatable("A run with a bot sets no record."),
    Void.REWOUND: translatable("A run that was rewound sets no record."),
    Void.RETUNED: translatable("The tune changed during the run. Start over to set a record with it."),
    Void.TUNED: translatable(
        "This event is for the stock tune. Undo your changes in Tuning, and start over."
    ),
    Void.PRACTICE: translatable("A lesson sets no record."),
    Void.CHEAP_RIVALS: translatable("A run with simplified rivals sets no record."),
    Void.SHARED: translatable("A run with several players, or chosen rivals, sets no record."),
}


def say(message: Message, names: Sequence[str] = (), reader: int | None = None) -> str:
    """`names` are the entrants'. The reader, if there is just one, is spoken to and not named."""
    code, is_to_the_reader = message.code, message.racers[:1] == (reader,)
    sentence = _TO_THE_READER[code] if is_to_the_reader and code in _TO_THE_READER else MESSAGES[code]
    numbers = (number(each, int(code in _IN_TENTHS)) for each in message.numbers)
    fields = dict(zip(("number", "second"), numbers, strict=False))
    fields |= zip(("name", "other"), (names[racer] for racer in message.racers), strict=False)
    words = _(sentence).format_map(fields)
    return words + DOT + _(MESSAGES[message.reason]) if message.reason else words


def reason_text(code: str) -> str:
    """With its points, if it always earns the same."""
    words = _(MESSAGES[code])
    return f"{words} {number(_BONUSES[code], signed=True)}" if code in _BONUSES else words


def figure_text(figure: Figure) -> str:
    if figure.value is None:
        return "…"
    if figure.unit == "clock":
        return clock_text(figure.value)
    value = amount(figure.value, UNIT_SYMBOLS.get(figure.unit, ""))
    return f"{value} / {figure.out_of}" if figure.out_of else value


def goal_text(goal: Goal, units: str) -> str:
    return goal.words_in(*SPEED_UNITS[units])


def goal_so_far(goal: Goal, units: str) -> str:
    """With how far the player has come, where that is worth telling."""
    if goal.amount <= 1 or goal.met:
        return goal_text(goal, units)
    factor = SPEED_UNITS[units][1] / KMH if goal.kind == "speed" else 1.0
    return goal_text(goal, units) + DOT + number(math.floor(goal.count * factor))


def medals_by_place(mode: type[Mode]) -> str:
    if mode.usual_rivals == 1:
        return _("A win is bronze on easy, silver on medium, gold on hard and master on expert.")
    return ngettext(
        "Against {count} rival, a win is bronze on easy, silver on medium, gold on hard "
        "and master on expert. Second or third is one lower.",
        "Against {count} rivals, a win is bronze on easy, silver on medium, gold on hard "
        "and master on expert. Second or third is one lower.",
        mode.usual_rivals,
    ).format(count=mode.usual_rivals)
