"""Notices which button or axis the player means, and works out the bindings that follow."""

from collections.abc import Callable, Sequence

from game.config.bindings import MOST_NAMES, SHARED_BUTTONS, Bindings
from game.input.pad import Pad
from game.input.pad_names import Control, control

_AT_REST, _PUSHED = 0.3, 0.6
_HOLD_SECONDS = 0.1
_ROLE_BINDINGS = {
    "wheel": {"left": "wheel-", "right": "wheel+"},
    "accelerator": {"accelerate": "accelerator+"},
    "brake": {"brake": "brake+"},
}


class ControlCatcher:
    """An axis must go from its rest to well away from it, and stay there: jitter and spikes do neither."""

    def __init__(self) -> None:
        self._rested: set[tuple[Pad, str]] = set()
        self._pushed_for: dict[tuple[Pad, Control], float] = {}

    def update(self, pads: Sequence[Pad], dt: float) -> tuple[Pad, str] | None:
        for pad in pads:
            for name in sorted(pad.new_buttons):
                if _is_offered(pad, Control(name)):
                    return pad, name
        pushes = {(pad, way): distance for pad in pads for way, distance in self._pushes(pad).items()}
        self._pushed_for = {push: self._pushed_for.get(push, -dt) + dt for push in pushes}
        held = [push for push, seconds in self._pushed_for.items() if seconds >= _HOLD_SECONDS]
        if not held:
            return None
        pad, way = max(held, key=lambda push: (not push[1].is_numbered, pushes[push]))
        return pad, str(way)

    def _pushes(self, pad: Pad) -> dict[Control, float]:
        pushes = {}
        for name in {*pad.raw, *pad.roles, "wheel"}:
            rest = pad.rest(name)
            offset = pad.axes.get(name, rest) - rest
            way = Control(name, rest, -rest or (1 if offset > 0 else -1))
            if abs(offset) < _AT_REST:
                self._rested.add((pad, name))
            elif abs(offset) > _PUSHED and (pad, name) in self._rested and _is_offered(pad, way):
                pushes[way] = abs(offset)
        return pushes


def _is_offered(pad: Pad, way: Control) -> bool:
    """A gamepad's numbered controls are its tilt sensors, or switches that close as a trigger is squeezed."""
    return not (pad.is_gamepad and way.is_numbered)


def rebind_key(bindings: Bindings, action: str, key: str) -> dict[str, list[str]]:
    """The new keys of each action that changes."""
    return _rebind({name: list(each.keys) for name, each in bindings}, action, key, lambda _: True)


def rebind_pad(bindings: Bindings, action: str, name: str, pad: Pad) -> dict[str, list[str]]:
    """Replaces only a control of this device, so that binding a wheel leaves the gamepad as it was."""
    bound = {each: [str(control(old)) for old in binding.pad] for each, binding in bindings}
    twin = (SHARED_BUTTONS | {older: newer for newer, older in SHARED_BUTTONS.items()}).get(action, "")
    bound.pop(twin, None)
    return _rebind(bound, action, name, lambda old: pad.has(control(old)))


def _rebind(
    bound: dict[str, list[str]], action: str, name: str, replaceable: Callable[[str], bool]
) -> dict[str, list[str]]:
    """An action that loses its only control on the device gets the replaced one in exchange."""
    replaced = [old for old in bound[action] if replaceable(old)][:1]
    kept = [old for old in bound[action] if old not in (name, *replaced)]
    changes = {action: [name, *kept][:MOST_NAMES]}
    exchanged = [old for old in replaced if old != name]
    for other, names in bound.items():
        if other != action and name in names:
            left = [old for old in names if old != name]
            changes[other] = left if any(map(replaceable, left)) else exchanged + left
    return changes


def bind_roles(bindings: Bindings, roles: Sequence[str]) -> dict[str, list[str]]:
    """What must change so that a calibrated wheel or pedal that no action uses does its usual job."""
    bound = {action: list(binding.pad) for action, binding in bindings}
    used = {control(name) for names in bound.values() for name in names}
    return {
        action: [*bound[action][: MOST_NAMES - 1], name]
        for role in roles
        for action, name in _ROLE_BINDINGS[role].items()
        if control(name) not in used
    }
