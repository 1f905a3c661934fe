"""The card that lists the player's keys on getting into a kind of vehicle."""

from game.config.kinds import Kind
from game.input.inputs import Inputs

_SHOWN_FOR = 9.0


class KeyCard:
    def __init__(self) -> None:
        self._seen: set[Kind] = set()
        self._kind: Kind | None = None
        self._time_left = 0.0

    def is_due(self, kind: Kind, dt: float) -> bool:
        """Once in a run for each kind."""
        if kind != self._kind:
            self._kind, self._time_left = kind, 0.0 if kind in self._seen else _SHOWN_FOR
            self._seen.add(kind)
        self._time_left -= dt
        return self._time_left > 0


def key_lines(inputs: Inputs, kind: Kind, may_get_out: bool) -> list[tuple[str, str]]:
    keys = inputs.labels
    lines = [
        (keys("accelerate", "brake"), "Drive, brake" if kind.has_wheels else "Forward, back"),
        (keys("left", "right"), "Steer"),
    ]
    if kind.has_wheels:
        lines += [
            (keys("accelerate"), "Lift, press again: drift"),
            (keys("left", "right"), "Counter-steer: boost"),
            (keys("handbrake"), "Handbrake"),
        ]
    elif kind.floats:
        lines.append((keys("strafe_left", "strafe_right"), "Sidestep"))
        lines.append((keys("handbrake"), "Hold in a turn: carve"))
    elif kind.is_vehicle:
        lines.append((keys("strafe_left", "strafe_right"), "Sidestep, or bound"))
        lines.append((keys("handbrake"), "Jump late: boost"))
    else:
        lines += [(keys("strafe_left", "strafe_right"), "Sidestep"), (keys("handbrake"), "Jump")]
    if may_get_out and kind.is_vehicle:
        lines += [(keys("interact"), "Get out"), (keys("garage"), "Garage")]
    elif may_get_out:
        lines.append((keys("interact"), "Get in"))
    return [
        *lines,
        (keys("camera"), "Camera"),
        (keys("reset"), "Reset"),
        (keys("rewind"), "Rewind"),
        (keys("pause"), "Menu"),
    ]
