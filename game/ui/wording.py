"""The words for what the game gives as codes, and sentences that several screens share."""

from collections.abc import Sequence

from game.language import _, translatable
from game.profile.contest import Void
from game.race.field.score import CLIP_POINTS, LANDING_POINTS
from game.race.modes import Mode
from game.race.readouts import Figure, Message
from game.race.reasons import Reason
from game.ui.style import UNIT_SUFFIXES, clock_text

TUNED_RUNS = "Tuned runs have records and ghosts of their own, and no medals."
OWN_VEHICLE = "Race medals are for the shipped vehicles."
OWN_COURSES = {
    "rough": "The walkers' course. Jump and bound from the green arrows, for a boost.",
    "water": "The hover craft's course. Carve the turns, and let go for a surge.",
}

MESSAGES: dict[str, str] = {
    Reason.EDGE_OF_THE_WORLD: "There is nothing further out.",
    Reason.NO_GETTING_OUT: "You can get out in free roam.",
    Reason.TOO_HIGH: "Too high to get out.",
    Reason.TOO_DEEP: "The water is too deep to get out. Find the shore.",
    Reason.NO_ROOM: "No room to get out.",
    Reason.NO_CALLING: translatable("No vehicle can be called here. Find open ground."),
    Reason.NO_LEVEL_GROUND: translatable("There is no level ground for it nearby."),
    Reason.NO_WAY_IN: translatable("It has no way to get here. Find open ground."),
    Reason.BOTH_TAKEN: translatable("Friends are in both of your vehicles."),
    Reason.A_PASSENGER: translatable("The driver chooses where to go."),
    Reason.WENT_ROUND: "Going round an obstacle costs a stumble.",
    Reason.FELL: "Jump from the green arrows.",
    Reason.FELL_SHORT: "Too slow for the gap. Come faster, or take the catwalk.",
    Reason.LANDED_CROOKED: "Land straight for a boost.",
    Reason.LANDED_LONG: "Too fast. Land on the green slope for a boost.",
    Reason.LANDED: f"Clean landing +{LANDING_POINTS}",
    Reason.BANKED: "Banked",
    Reason.CLIPPING_POINT: f"Clipping point +{CLIP_POINTS}",
    Reason.CRASHED: "Crashed",
    Reason.FINISHED: "Finish",
    Reason.LEFT_THE_ROAD: "Left the road",
    Reason.NO_LINK: "Missed a corner",
    Reason.RESET: "Reset",
    Reason.SPUN: "Spun",
    Reason.TOO_SLOW: "Too slow to link",
    Reason.WIGGLED: "Wiggling",
    Reason.BRAKE_TEST: "Slowed in front of the chaser",
    Reason.DID_NOT_START: "Did not start",
    Reason.FELL_BEHIND: "Fell far behind",
    Reason.OVERTOOK: "Overtook the leader",
    Reason.PUSHED: "Pushed the leader into a fault",
    Reason.RAMMED: "Rammed the leader",
    Reason.RAN_AWAY: "Ran away from the chaser",
    Reason.REVERSED: "Went backwards",
    Reason.STOPPED: "Stopped",
    Reason.STRAIGHTENED: "Straightened in a bend",
    Reason.TOO_SLOW_TO_CHASE: "Too slow to be chased",
    "time": "Time",
    "score": "Score",
    "total": "Total",
    "lap": "Lap",
    "best lap": "Best lap",
    "off course": "Off course",
    "wrong way": "Wrong way",
    # Drift
    "combo": "{0:,.0f} × {1:.0f}",
    "wall combo": "{0:,.0f} × {1:.0f}  Wall",
    "multiplier": "× {0:.0f}",
    "hold the drift": "No wiggling: hold each drift through a corner",
    # Elimination
    Reason.ELIMINATED: "Out\nYou were last when the time ran out",
    "lasted": "Lasted",
    "distance": "Distance",
    "next out": "Next out in",
    "final round": "Final round",
    "still in": "{0:.0f} still in",
    "last is": "Last: {names[0]}",
    "is out": "{names[0]} is out",
    "you are last": "You are last: pass someone!",
    # Tag
    Reason.FLAG_DROPPED: "Dropped\nThe flag is back in the middle",
    Reason.FLAG_LOST: "Tagged\nGo and take it back",
    Reason.FLAG_TAKEN: "Flag!\nRun, and drift for double",
    "held": "Held",
    "flag is free": "Get the flag",
    "you have the flag": "Your flag",
    "drift bonus": "Drift × 2",
    "has the flag": "Catch {names[0]}",
    "how to tag": "Get the flag in the middle, and keep it",
    "outside the arena": "Back into the arena",
    "too high": "Back to the ground",
    "keep moving": "Keep moving",
    # Free roam
    Reason.RESET_AGAIN: translatable("Reset again for the nearest road."),
    Reason.RIVAL_WAITS: translatable(
        "They will wait. Pull alongside to race, or tuck in behind for a tandem."
    ),
    Reason.NO_BENDS: translatable("No bends ahead for a tandem, so it is a race."),
    Reason.ROAD_ENDS: translatable("This road ends soon. Signal again when you have both turned round."),
    Reason.CALLED_OFF: translatable("Called off."),
    Reason.GAVE_UP: translatable("You gave up"),
    Reason.DUEL_WON: translatable("You win"),
    Reason.DUEL_LOST: translatable("You lose"),
    "offer race": translatable("Race {names[0]}"),
    "offer tandem": translatable("Tandem with {names[0]}, or pull alongside to race"),
    "offer to wait": translatable("Signal to {names[0]}"),
    "race with": translatable("Race {names[0]}"),
    "ahead by": translatable("{0:.0f} m ahead"),
    "behind by": translatable("{0:.0f} m behind"),
    "won by": translatable("You beat {names[0]} by {0:.1f} s"),
    "lost by": translatable("{names[0]} beat you by {0:.1f} s"),
    "follow the arrows": translatable("Stay level, then follow the arrows to the flag"),
    "back to the arrows": translatable("Back to the arrows: {0:.0f} s"),
    "pass to lead": translatable("Your turn to lead: pass {names[0]}"),
    "fall in behind": translatable("Fall in behind {names[0]}"),
    # Relay
    "into the walker": "Into the walker",
    "into the hover": "Into the hover craft",
    # Tandem
    "you lead": "You lead",
    "you chase": "You chase",
    "run": "Run {0:.0f}, {1:.0f} m to go",
    "totals": "{names[0]} {0:.0f}, {names[1]} {1:.0f}",
    "near tie": "{names[0]} {0:.0f}, {names[1]} {1:.0f}. Too close to call: once more!",
    "fault": "{names[0]}: {reason}",
    "how to lead": "Drift every bend, through the rings",
    "how to chase": "Stay close to {names[0]}, and do not pass",
    "drift now": "Drift!",
    "wait for the chaser": "Ease off: wait for the chaser",
    "drive forward": "Forward! Going backwards loses the run",
    "get going": "Go! Standing still loses the run",
    "back off": "Back off: do not push the leader",
    "catch up": "Catch up, or you lose the run",
    "speed up": "Faster: you are holding up the chaser",
    "mark speed": "Lead: speed / {0:.0f}",
    "mark angle": "Lead: angle / {0:.0f}",
    "mark steadiness": "Lead: steadiness / {0:.0f}",
    "mark transitions": "Lead: transitions / {0:.0f}",
    "mark zones": "Lead: zones / {0:.0f}",
    "mark nearness": "Chase: nearness / {0:.0f}",
    "mark match": "Chase: same angle / {0:.0f}",
    "mark timing": "Chase: timing / {0:.0f}",
    "won on speed": "{names[0]} won it in the lead, on speed.",
    "won on angle": "{names[0]} won it in the lead, on angle.",
    "won on steadiness": "{names[0]} won it in the lead, on steadiness.",
    "won on transitions": "{names[0]} won it in the lead, on transitions.",
    "won on zones": "{names[0]} won it in the lead, on zones.",
    "won on nearness": "{names[0]} won it in the chase, on nearness.",
    "won on match": "{names[0]} won it in the chase, on same angle.",
    "won on timing": "{names[0]} won it in the chase, on timing.",
    "lost a run": "{names[0]} lost a run: {reason}.",
}
"""The labels of the modes' figures, and their messages: `{0}` is a message's first number.

That of a gain or a setback has a title, and a second line.
"""

VOIDS = {
    Void.FLYING_START: "A flying start sets no record.",
    Void.AUTOPILOT: "The autopilot sets no record.",
    Void.SCRIPT: "A script sets no record.",
    Void.BOT: "A run with a bot sets no record.",
    Void.REWOUND: "A run that was rewound sets no record.",
    Void.RETUNED: "The tune changed during the run. Restart to set a record with it.",
    Void.TUNED: "This event is for the stock tune. Reset it under Tuning, and restart.",
    Void.PRACTICE: "A lesson sets no record.",
    Void.CHEAP_RIVALS: "A run with --rival-interval sets no record.",
    Void.SHARED: "A run with several players, or chosen rivals, sets no record.",
}


def say(message: Message, names: Sequence[str] = ()) -> str:
    """`names` are the entrants', with "You" for the reader's own where there is one reader."""
    named, reason = [names[racer] for racer in message.racers], MESSAGES.get(message.reason, "").lower()
    return _(MESSAGES[message.code]).format(*message.numbers, names=named, reason=reason)


def figure_text(figure: Figure) -> str:
    if figure.value is None:
        return "…"
    if figure.unit == "clock":
        return clock_text(figure.value)
    number = f"{figure.value:,.0f}{UNIT_SUFFIXES.get(figure.unit, '')}"
    return f"{number} / {figure.out_of}" if figure.out_of else number


def medals_by_place(mode: type[Mode]) -> str:
    rule = "win is bronze on easy, silver on medium, gold on hard and master on expert."
    if mode.usual_rivals == 1:
        return f"A {rule}"
    return f"Against {mode.usual_rivals} rivals, a {rule} Second or third is one lower."
