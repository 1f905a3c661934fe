"""What a cup's file may say."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from game.config.looks.colours import RimColour, Smoke
from game.config.looks.liveries import Livery
from game.config.prizes import PrizeId
from game.config.spec import Spec, Word, option, tunable
from game.config.tracks.weather import Time, Weather

MAX_EVENTS = 20
Level = Literal["easy", "medium", "hard", "expert"]
GoalKind = Literal[
    "no_wall", "no_contact", "no_stumble", "start", "link", "clips", "full_boosts", "slide", "speed",
    "slipstream", "leaps", "rings", "lead", "chase",
]  # fmt: skip
Feat = Literal["goal", "bronze", "silver", "gold", "win"]
CupClass = Literal["street", "sport", "pro", "walker", "hover", "relay"]
_Share = Annotated[float, Field(ge=0, le=1)]
_Id = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=40)]


class EventSpec(Spec):
    id: _Id = option("", "Progress is kept under it; unset, the track and the mode.")
    name: str = option("", "Shown in the menus; unset, the track's.", max_length=40)
    track: Word = option(..., "Its id.")
    mode: Word = option(..., "What is driven: any mode but free roam.")
    vehicle: Word = option("coupe", "Its id. The player may bring another of its class.")
    reverse: bool = option(False, "The other way round.")
    time: Time | None = option(None, "Of day; unset, the track's own.")
    weather: Weather | None = option(None, "Unset, the track's own.")
    laps: int = tunable(1, 1, 10, "", "Of a race.")
    level: Level | None = option(None, "Of the rivals; unset, the cup's.")
    duel: Word | None = option(None, "The one rival of this race or tandem.")
    goal: GoalKind = option("no_wall", "One more thing to do.")
    amount: int | None = tunable(None, 1, 1000, "", "How much of the goal; unset, a usual amount.")
    one_make: bool = option(False, "Everyone drives that very vehicle, owned or not.")
    knockout: bool = option(False, "Makes a tandem three rounds, among the cup's seven rivals.")
    about: str = option("", "The briefing.", max_length=240)
    reward: PrizeId | None = option(None, "What it pays, such as paint.coral.")
    reward_for: Feat | None = option(None, "What that takes; unset, a win for a vehicle, and else the goal.")


class RewardSpec(Spec):
    livery: Livery | None = option(None, "For a place on the podium.")
    rims: RimColour | None = option(None, "For winning the cup.")
    smoke: Smoke | None = option(None, "For meeting all its goals.")


class CupSpec(Spec):
    version: int = tunable(1, 1, 1, "", "Of the file's format.")
    name: str = option("", "Shown in the menus; unset, the file's name.", max_length=40)
    about: str = option("", "One line for the menus.", max_length=200)
    after: Word | None = option(None, "The cup whose podium opens this one; unset, it is open.")
    podiums: int | None = tunable(None, 1, 99, "", "It also opens with podiums in so many shipped cups.")
    cup_class: CupClass | None = option(None, "Unset, that of its first event's vehicle.")
    at: tuple[_Share, _Share] | None = option(None, "On the Tour's map, right and down from 0 to 1.")
    level: Level = option("medium", "Of the rivals.")
    rivals: tuple[Word, ...] = option(..., "Their call signs.", min_length=1, max_length=7)
    rewards: RewardSpec = RewardSpec()
    events: tuple[EventSpec, ...] = option(..., "In order.", min_length=1, max_length=MAX_EVENTS)
