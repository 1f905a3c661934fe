"""The words for what the game gives as codes, and sentences that several screens share."""

from game.profile.contest import Void
from game.race.reasons import Reason
from game.race.score import CLIP_POINTS

TUNED_RUNS = "Tuned runs have records of their own, and no medals."
OWN_VEHICLE = "Race medals are for the shipped vehicles."
RACE_MEDALS = (
    "Against seven, a win is bronze on easy, silver on medium and gold on hard. A podium is one lower."
)
TANDEM_MEDALS = "A win is bronze on easy, silver on medium and gold on hard."
OWN_COURSES = {
    "rough": "The walkers' course. Jump and bound from the green arrows, for a boost.",
    "water": "The hover craft's course. Carve the turns, and let go for a surge.",
}

REASONS: dict[str, str] = {
    Reason.EDGE_OF_THE_WORLD: "There is nothing further out.",
    Reason.NO_GETTING_OUT: "You can get out in free roam.",
    Reason.TOO_HIGH: "Too high to get out.",
    Reason.TOO_DEEP: "The water is too deep to get out. Find the shore.",
    Reason.NO_ROOM: "No room to get out.",
    Reason.WENT_ROUND: "Going round an obstacle costs a stumble.",
    Reason.FELL: "Jump from the green arrows.",
    Reason.CLIPPING_POINT: f"Clipping point +{CLIP_POINTS}",
    Reason.CRASHED: "Crashed",
    Reason.FINISHED: "Finish",
    Reason.LEFT_THE_ROAD: "Left the road",
    Reason.NO_LINK: "No link in time",
    Reason.RESET: "Reset",
    Reason.SPUN: "Spun",
    Reason.TOO_SLOW: "Too slow to link",
    Reason.BRAKE_TEST: "Slowed in front of the chaser",
    Reason.OVERTOOK: "Overtook the leader",
    Reason.RAMMED: "Rammed the leader",
    Reason.RAN_AWAY: "Ran away from the chaser",
    Reason.STRAIGHTENED: "Straightened in a bend",
    Reason.TOO_SLOW_TO_CHASE: "Too slow to be chased",
}

VOIDS = {
    Void.FLYING_START: "A flying start sets no record.",
    Void.AUTOPILOT: "The autopilot sets no record.",
    Void.SCRIPT: "A script sets no record.",
    Void.BOT: "A run with a bot sets no record.",
    Void.REWOUND: "A run that was rewound sets no record.",
    Void.RETUNED: "The tune changed during the run. Restart to set a record with it.",
    Void.TUNED: "This event is for the stock tune. Reset it in the garage, and restart.",
    Void.NETWORK: "A network game sets no record.",
    Void.PRACTICE: "A lesson sets no record.",
    Void.CHEAP_RIVALS: "A run with --rival-interval sets no record.",
    Void.SHARED: "A run with several players, or chosen rivals, sets no record.",
}
