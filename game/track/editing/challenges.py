"""Keeps a challenge whole while its goal is changed: each goal takes other keys."""

from game.config.tracks.challenges import FINDS, NEED_GATES, NO_GATES, NO_TARGET, ChallengeSpec, usual_vehicle
from game.track.editing.values import Data

_TARGETS = {"time": 20, "jump": 20, "drift": 300, "run": 60, "speed": 120}
_FIRST_GATE = 60.0  # m to the north


def challenge_keys(goal: str) -> Data:
    """Those that the goal uses, each with the value that it has when the file leaves it out."""
    takes = {"target": goal not in NO_TARGET, "gates": goal not in NO_GATES}
    takes |= {"heading": goal in FINDS, "parks": goal == "find"}
    defaults = {
        key: field.default for key, field in ChallengeSpec.model_fields.items() if takes.get(key, True)
    }
    return defaults | {"vehicle": usual_vehicle(goal)}


def fitted_to_its_goal(challenge: Data) -> Data:
    goal, (x, y) = challenge.get("goal", "time"), challenge["at"][:2]
    fitted = {key: value for key, value in challenge.items() if key in challenge_keys(goal)}
    if goal in _TARGETS:
        fitted["target"] = _TARGETS[goal]
    if goal in NEED_GATES and not fitted.get("gates"):
        fitted["gates"] = [{"at": [x, y + _FIRST_GATE]}]
    if goal == "drift":
        gates = [{key: gate[key] for key in gate if key != "vehicle"} for gate in fitted["gates"]]
        fitted = {key: fitted[key] for key in fitted if key not in ("vehicle", "needs")} | {"gates": gates}
    return fitted
