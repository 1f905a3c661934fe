"""The inside of a vehicle: moves its needles, controls and arms, and fills its readouts."""

import math

from panda3d.core import LPoint3, NodePath

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.importers.models.parts import COCKPIT_PARTS
from game.physics.boost import STAGES
from game.physics.reading import Reading
from game.physics.scalars import clamp, easing
from game.view.render.glsl import Compiler, vectors
from game.view.render.shadows import SHADOW_MASK
from game.view.rigs.boost import STAGE_COLOURS
from game.view.rigs.mirrors import MIRRORS, fit_mirror
from game.view.rigs.models import panel_rectangle

SWEEP = 120.0
"""Degrees either way from the top that a dial's scale covers."""
_CAR_FULL_SCALE = 60.0  # m/s
_WHEEL_TURN, _BAR_TURN = 42.0, 20.0  # degrees
_STICK_THROW = 0.06  # m at the hand
_SEGMENTS = dict(zip("0123456789R ", (63, 6, 91, 79, 102, 109, 125, 7, 127, 111, 80, 0), strict=True))
"""Which of a digit's seven bars are lit, as bits."""
_MOST_CELLS = 8


def rev_angle(rev: float) -> float:
    return -110 + 205 * rev


class _Readout:
    """A row of digits or lamps, drawn by a shader on a flat part."""

    def __init__(self, part: NodePath, cells: int, digits: bool, shader: Compiler) -> None:
        self._cells = vectors(_MOST_CELLS)
        part.set_shader(shader("panel", "readout", *(["DIGITS"] if digits else [])))
        part.set_shader_inputs(u_panel=panel_rectangle(part), u_cells=self._cells, u_count=float(cells))

    def write(self, text: str) -> None:
        for index, letter in enumerate(text):
            self._cells[index] = 0, 0, 0, _SEGMENTS[letter]

    def light(self, index: int, share: float, colour: tuple[float, ...] = (0, 0, 0)) -> None:
        """Black stands for the part's own colour."""
        self._cells[index] = *colour, share


class _Arm:
    def __init__(self, arm: NodePath, wrist: NodePath, cabin: NodePath) -> None:
        self._wrist, self._cabin, self._elbow = wrist, cabin, arm.get_pos()
        self._bone = cabin.attach_new_node("bone")
        self._bone.set_pos(self._elbow)
        self._bone.look_at(cabin, wrist.get_pos(cabin))
        self._length = max((wrist.get_pos(cabin) - self._elbow).length(), 0.01)
        arm.wrt_reparent_to(self._bone)

    def reach(self) -> None:
        wrist = self._wrist.get_pos(self._cabin)
        self._bone.look_at(self._cabin, wrist)
        self._bone.set_sy(max((wrist - self._elbow).length() / self._length, 0.1))


class Cockpit:
    def __init__(self, parts: dict[str, NodePath], spec: CarSpec | MoverSpec, shader: Compiler) -> None:
        self.node, self._spec = NodePath("cockpit"), spec
        self._parts = parts = {name: parts[name] for name in COCKPIT_PARTS if name in parts}
        for part in parts.values():
            part.reparent_to(self.node)
        self.seat = next((index for index, seat in enumerate(spec.seats) if seat.lock_controls), 0)
        """The driver's."""
        self.is_whole = "cockpit_eye" in parts and bool(spec.seats)
        """Whether it takes the body's place. It then stands round the driver's eye, wherever the seat is."""
        self.has_instruments = self.is_whole and "cockpit_speed" in parts
        self.has_mirrors = self.is_whole and not parts.keys().isdisjoint(MIRRORS)
        if self.is_whole:
            self.node.set_pos(LPoint3(*spec.seats[self.seat].position) - parts["cockpit_eye"].get_pos())
            self.node.set_shader(shader("cockpit", "plain"))
            self.node.hide(SHADOW_MASK)
            # Drawn first, it saves the world's pixels behind it.
            self.node.set_bin("background", 0)
        self._arms = []
        for side in ("left", "right"):
            held = parts.get(f"cockpit_stick_{side}") or parts.get("steering_wheel")
            if held and (wrist := parts.get(f"cockpit_wrist_{side}")) and f"cockpit_arm_{side}" in parts:
                wrist.wrt_reparent_to(held)
                self._arms.append(_Arm(parts[f"cockpit_arm_{side}"], wrist, self.node))
        self._sticks = {
            side: (stick, math.degrees(_STICK_THROW / max(panel_rectangle(stick)[3], 0.1)))
            for side in ("left", "right")
            if (stick := parts.get(f"cockpit_stick_{side}"))
        }
        """Each with the degrees that it tilts by at most."""
        self._legs = min(4 if isinstance(spec, CarSpec) else len(spec.legs), _MOST_CELLS)
        self._readouts = {
            name: _Readout(parts[f"cockpit_{name}"], cells, name in ("speed", "gear"), shader)
            for name, cells in (("speed", 3), ("gear", 1), ("charge", STAGES), ("legs", self._legs))
            if f"cockpit_{name}" in parts
        }
        for name in parts.keys() & MIRRORS:
            fit_mirror(parts[name], name, shader)
        self._steering = self._push = self._strafe = 0.0

    def update(self, reading: Reading, lock: float, speed_unit: float, dt: float) -> None:
        """`lock` is the degrees that a car's front wheels turn to the left; `speed_unit` is so many a m/s."""
        spec, ease = self._spec, easing(12, dt)
        self._steering += (reading.steering - self._steering) * ease
        self._strafe += (reading.strafe - self._strafe) * ease
        self._push += (reading.throttle - reading.brake - self._push) * ease
        if isinstance(spec, CarSpec):
            # Hands stay on the rim, so a wheel that has them turns less far.
            wheel = clamp(-1.6 * lock, -_WHEEL_TURN, _WHEEL_TURN) if self._arms else -3.5 * lock
            full_scale = _CAR_FULL_SCALE
        else:
            wheel, full_scale = _BAR_TURN * self._steering, 1.3 * max(spec.max_forward_speed, 1.0)
        heading, _, roll = reading.rotation.get_hpr()
        for name, angle in (
            ("needle", rev_angle(reading.rev)),
            ("cockpit_speed_needle", SWEEP * (2 * min(reading.speed / full_scale, 1.0) - 1)),
            ("cockpit_horizon", -roll),
            ("cockpit_compass", heading),
            ("steering_wheel", wheel),
        ):
            if name in self._parts:
                self._parts[name].set_r(angle)
        for side, (stick, tilt) in self._sticks.items():
            ahead, right = (self._push, self._strafe) if side == "left" else (0.0, self._steering)
            stick.set_hpr(0, -ahead * tilt, right * tilt)
        for arm in self._arms:
            arm.reach()
        self._fill_readouts(reading, spec, speed_unit)

    def _fill_readouts(self, reading: Reading, spec: CarSpec | MoverSpec, speed_unit: float) -> None:
        if speed := self._readouts.get("speed"):
            speed.write(f"{min(reading.speed * speed_unit, 999):3.0f}")
        if gear := self._readouts.get("gear"):
            label = spec.gearbox.label(reading.gear) if isinstance(spec, CarSpec) else ""
            gear.write(label[-1:] or " ")
        if charge := self._readouts.get("charge"):
            for stage, colour in enumerate(STAGE_COLOURS):
                if reading.boost and not reading.charge:
                    charge.light(stage, reading.boost * STAGES - stage, (1.0, 0.5, 0.15))
                else:
                    charge.light(stage, reading.charge * STAGES - stage, colour)
        if legs := self._readouts.get("legs"):
            for index, support in enumerate(reading.supports[: self._legs]):
                legs.light(index, 0.6 * support.load if support.grounded else 0.0)
