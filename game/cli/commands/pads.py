"""`sidestep pads`: each connected device, how it is mapped, and its live values."""

import math
import sys
import time
from argparse import Namespace
from typing import Any

from game.cli.common import print_json, settings_of, warn
from game.config.bindings import ControlSettings
from game.config.symbols import spelled
from game.input.pad import Pad
from game.input.pad_labels import pad_label
from game.input.pad_names import control
from game.input.pads import ConnectedPads
from game.sdl import wait_without_a_window

_POLL_SECONDS = 0.05
_SETTLE_POLLS = 6
"""Some systems announce their devices a moment after SDL has started."""


def run(options: Namespace) -> int:
    pads = ConnectedPads()
    try:
        controls = settings_of(options).settings.controls
        pads.wait_for_sdl()
        for _ in range(_SETTLE_POLLS):
            wait_without_a_window(_POLL_SECONDS)
            pads.poll()
        warn(pads.notices)
        if not pads.available:
            return 1
        if options.json:
            _watch(pads, controls, options.seconds or 0, quiet=True)
            print_json({"devices": [_facts(pad, controls) for pad in pads.all]})
            return 0
        print("\n".join(_description(pad, controls) for pad in pads.all) or "No pad or wheel is connected.")
        if options.seconds is None and sys.stdout.isatty():
            print("Press or move anything to see it here. Ctrl+C ends.")
            _watch(pads, controls, math.inf)
        else:
            _watch(pads, controls, options.seconds or 0)
    except KeyboardInterrupt:
        print()
    finally:
        pads.close()
    return 0


def _watch(pads: ConnectedPads, controls: ControlSettings, seconds: float, quiet: bool = False) -> None:
    """Prints a line whenever a device's values change."""
    until, shown = time.monotonic() + seconds, {pad: _values(pad, controls) for pad in pads.all}
    while time.monotonic() < until:
        wait_without_a_window(_POLL_SECONDS)
        pads.poll()
        if quiet:
            continue
        for pad in pads.pulled:
            print(f"{pad.name} was unplugged.")
        for pad in pads.plugged:
            print(_description(pad, controls))
        for pad in pads.all:
            values = _values(pad, controls)
            if values != shown.setdefault(pad, values):
                shown[pad] = values
                print(f"{pad.name}: {values}")
        sys.stdout.flush()


def _facts(pad: Pad, controls: ControlSettings) -> dict[str, Any]:
    device = pad.device
    bound = {
        action: [each for each in map(control, binding.pad) if pad.has(each)]
        for action, binding in controls.bindings
    }
    amounts = {
        action: max(pad.amount(each, controls.dead_zone) for each in owned)
        for action, owned in bound.items()
        if owned
    }
    return {
        "id": pad.id,
        "name": pad.name,
        "guid": device.guid,
        "kind": "gamepad" if pad.is_gamepad else "wheel" if device.is_wheel else "joystick",
        "model": device.model or None,
        "rumble": pad.can_rumble,
        "mapping": device.mapping or None,
        "calibration": {name: role.model_dump() for name, role in pad.roles.items()},
        "bindings": {action: list(map(str, owned)) for action, owned in bound.items() if owned},
        "axes": {name: round(value, 2) + 0.0 for name, value in (pad.raw | pad.axes).items()},
        "buttons": sorted(pad.buttons),
        "actions": {action: round(amount, 2) for action, amount in amounts.items() if amount},
    }


def _values(pad: Pad, controls: ControlSettings) -> str:
    facts = _facts(pad, controls)
    seen = [*(f"{name} {value:+.2f}" for name, value in facts["axes"].items()), *facts["buttons"]]
    actions = ", ".join(f"{action} {amount:.2f}" for action, amount in facts["actions"].items())
    return "  ".join(seen) + (f"  ->  {actions}" if actions else "")


def _description(pad: Pad, controls: ControlSettings) -> str:
    facts = _facts(pad, controls)
    kind = [facts["kind"], facts["model"], "rumble" if facts["rumble"] else "no rumble"]
    rows = [
        ("Kind", ", ".join(filter(None, kind))),
        ("GUID", facts["guid"]),
        ("Mapping", facts["mapping"] or "none, so its buttons and axes go by number"),
    ]
    for name, role in facts["calibration"].items():
        axis = role.pop("axis")
        ends = ", ".join(f"{end} {value:+.2f}" for end, value in role.items())
        rows.append((name.capitalize(), f"{axis}, {ends}"))
    if pad.needs_calibration:
        rows.append(("Calibration", "none. For a wheel or pedals, choose Settings, Controls, Calibrate."))
    labels = (
        f"{action}: {spelled(pad_label(control(names[0]), pad.device.model))}"
        for action, names in facts["bindings"].items()
    )
    rows += [("Bound", ", ".join(labels) or "nothing"), ("Now", _values(pad, controls))]
    return "\n".join([pad.name, *(f"  {label:13}{text}" for label, text in rows), ""])
