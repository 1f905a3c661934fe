"""The card that lists a vehicle's keys, until the player has used them."""

from typing import NamedTuple

from game.config.vehicles.kinds import Kind
from game.input.inputs import Inputs

_LINGER = 1.5  # s


class KeyLine(NamedTuple):
    actions: tuple[str, ...]
    words: str


def driving_keys(kind: Kind, may_get_out: bool) -> list[KeyLine]:
    sidestep = ("strafe_left", "strafe_right")
    lines = [
        KeyLine(("accelerate", "brake"), "Drive, brake" if kind.has_wheels else "Forward, back"),
        KeyLine(("left", "right"), "Steer"),
    ]
    if kind.has_wheels:
        lines.append(KeyLine(("handbrake",), "Handbrake: tap it to drift"))
    elif kind.floats:
        lines += [KeyLine(sidestep, "Sidestep"), KeyLine(("handbrake",), "Hold in a turn: carve")]
    elif kind.is_vehicle:
        lines += [KeyLine(sidestep, "Sidestep, or bound"), KeyLine(("handbrake",), "Jump late: boost")]
    else:
        lines += [KeyLine(sidestep, "Sidestep"), KeyLine(("handbrake",), "Jump")]
    if may_get_out:
        lines.append(KeyLine(("interact",), "Get out" if kind.is_vehicle else "Get in"))
    return lines


class KeyCard:
    def __init__(self, inputs: Inputs, used: set[tuple[str, str]]) -> None:
        """`used` holds kinds and actions, and outlasts the run."""
        self._inputs, self._used, self._time_left = inputs, used, 0.0

    def lines(self, kind: Kind, may_get_out: bool, dt: float) -> list[tuple[str, str]]:
        """Keys and their words, with none for those that are used. Empty soon after they all are."""
        inputs, lines = self._inputs, driving_keys(kind, may_get_out)
        waiting = [line for line in lines if all((kind.id, each) not in self._used for each in line.actions)]
        self._time_left = _LINGER if waiting else self._time_left - dt
        for line in waiting:
            pressed = (each for each in line.actions if inputs.amount(each) > 0.5 or inputs.tapped(each))
            self._used.update((kind.id, action) for action in pressed)
        if self._time_left <= 0:
            return []
        shown = [(inputs.labels(*each.actions) if each in waiting else "", each.words) for each in lines]
        return [*shown, (self._inputs.label("pause"), "Menu, and all keys")]
