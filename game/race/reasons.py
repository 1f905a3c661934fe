"""Why the referee did something: the `detail` of a hint or a score event."""

from enum import StrEnum


class Reason(StrEnum):
    """Codes, which the UI puts into words. The values are released: programs compare with them."""

    EDGE_OF_THE_WORLD = "There is nothing further out."
    NO_GETTING_OUT = "You can get out in free roam."
    TOO_HIGH = "Too high to get out."
    TOO_DEEP = "The water is too deep to get out. Find the shore."
    NO_ROOM = "No room to get out."
    WENT_ROUND = "went round"
    FELL = "fell"
    FELL_SHORT = "fell short"
    LANDED_CROOKED = "landed crooked"
    LANDED_LONG = "landed long"

    BANKED = "Banked"
    CLIPPING_POINT = "Clipping point +150"
    CRASHED = "Crashed"
    FINISHED = "Finish"
    LANDED = "landed"
    LEFT_THE_ROAD = "Left the road"
    NO_LINK = "No link in time"
    RESET = "Reset"
    SPUN = "Spun"
    TOO_SLOW = "Too slow to link"
    WIGGLED = "Wiggling"

    BRAKE_TEST = "brake test"
    DID_NOT_START = "did not start"
    FELL_BEHIND = "fell behind"
    OVERTOOK = "overtook"
    PUSHED = "pushed"
    RAMMED = "rammed"
    RAN_AWAY = "ran away"
    REVERSED = "reversed"
    STOPPED = "stopped"
    STRAIGHTENED = "straightened"
    TOO_SLOW_TO_CHASE = "too slow to chase"

    ELIMINATED = "eliminated"
    FLAG_DROPPED = "flag dropped"
    FLAG_LOST = "flag lost"
    FLAG_TAKEN = "flag taken"
