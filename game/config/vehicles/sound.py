"""The keys of a vehicle's file that shape its sound."""

from collections.abc import Sequence
from typing import Literal

from pydantic import ValidationInfo, field_validator

from game.config.spec import Spec, option, tunable

Cylinders = tuple[int, ...]
Banks = tuple[Cylinders, ...]

_USUAL_ORDERS: dict[int, Cylinders] = {
    4: (1, 3, 4, 2),
    5: (1, 2, 4, 5, 3),
    6: (1, 5, 3, 6, 2, 4),
    8: (1, 8, 4, 3, 6, 5, 7, 2),
    10: (1, 6, 5, 10, 2, 7, 3, 8, 4, 9),
    12: (1, 7, 5, 11, 3, 9, 6, 12, 2, 8, 4, 10),
}


class EngineVoice(Spec):
    """The part of `engine` that the synthesiser reads."""

    type: Literal["piston", "rotary", "electric"] = option(
        "piston", "For its sound and its dial. It drives the same."
    )
    idle_rpm: float = tunable(900, 200, 4000, "rpm", "The engine never turns slower.")
    redline_rpm: float = tunable(7500, 1500, 30000, "rpm", "Where the limiter cuts in.")
    cylinders: int = tunable(4, 1, 16, "", "Each fires once in two turns.")
    rotors: int = tunable(2, 1, 4, "", "A rotary has these for cylinders. Each fires once a turn.")
    firing_order: Cylinders | None = option(None, "Cylinder numbers; unset, the usual order.")
    banks: Banks | None = option(None, "The cylinders that share each exhaust.")
    exhaust_length: float = tunable(2.4, 0.3, 10, "m", "A longer pipe booms lower.")
    intake: float = tunable(0.4, 0, 1, "", "How loud the intake roars on load.")
    turbo: float = tunable(0, 0, 1, "", "How loud the turbo whistles and blows off.")
    turbo_pitch: float = tunable(1, 0.6, 1.6, "", "A small turbo whistles higher, and sooner.")
    supercharger: float = tunable(0, 0, 1, "", "How loud a supercharger whines on load.")
    rasp: float = tunable(0, -1, 1, "", "Below 0 the exhaust is hushed; above, it is open and harsh.")
    thrum: float = tunable(0, -1, 1, "", "Below 0 its cylinders fire alike; above, with an offbeat.")
    lope: float = tunable(0, 0, 1, "", "How lumpy its idle is.")
    crackle: float = tunable(0, 0, 1, "", "How much it bangs and crackles after a lift from high revs.")
    fan: float = tunable(0, 0, 1, "", "How loud its cooling fan whirs.")
    gear_whine: float = tunable(0, 0, 1, "", "How loud its gears whine.")

    @field_validator("firing_order", mode="before")
    @classmethod
    def _split_at_dashes(cls, order: object) -> object:
        """Takes 1-3-4-2 as well as a list."""
        if isinstance(order, str):
            return order.replace("-", " ").replace("–", " ").replace(",", " ").split()
        return order

    @field_validator("firing_order")
    @classmethod
    def _fires_each_once(cls, order: Cylinders | None, info: ValidationInfo) -> Cylinders | None:
        if order is not None:
            _check_each_once(order, info)
        return order

    @field_validator("banks")
    @classmethod
    def _hold_each_once(cls, banks: Banks | None, info: ValidationInfo) -> Banks | None:
        if banks is not None:
            if not all(banks):
                raise ValueError("a bank is empty.")
            _check_each_once([cylinder for bank in banks for cylinder in bank], info)
        return banks

    def order(self) -> Cylinders:
        numbers = tuple(range(1, self.cylinders + 1))
        return self.firing_order or _USUAL_ORDERS.get(self.cylinders, numbers[::2] + numbers[1::2])

    def exhausts(self) -> Banks:
        """The cylinders of each bank. By default a V8 is cross-plane; other even counts from six halve."""
        numbers = tuple(range(1, self.cylinders + 1))
        if self.banks:
            return self.banks
        if self.cylinders == 8:
            return numbers[::2], numbers[1::2]
        if self.cylinders >= 6 and self.cylinders % 2 == 0:
            return numbers[: self.cylinders // 2], numbers[self.cylinders // 2 :]
        return (numbers,)


def _check_each_once(numbers: Sequence[int], info: ValidationInfo) -> None:
    count = info.data.get("cylinders")
    if count is None:  # The number of cylinders failed its own validation, which reports the error.
        return
    faults = [f"there is no cylinder {number}" for number in numbers if not 1 <= number <= count]
    for cylinder in range(1, count + 1):
        if (times := numbers.count(cylinder)) != 1:
            faults.append(f"cylinder {cylinder} is {'repeated' if times else 'missing'}")
    if faults:
        raise ValueError(
            f"{faults[0]}. With cylinders: {count}, name each of 1 to {count} once, or leave this key out."
        )


class SoundSpec(Spec):
    rev_min: float | None = tunable(None, 0.1, 8, "", "Pitch at idle, times the true idle pitch.")
    rev_multiplier: float | None = tunable(None, 0, 40, "", "Pitch added between idle and the red line.")
    loop: str | None = option(None, "Your own WAV or OGG loop, beside the vehicle's file.")
    loop_rpm: float = tunable(3000, 200, 30000, "rpm", "The engine speed at which the loop was recorded.")
    volume: float = tunable(1, 0, 1, "", "Turns its engine or machinery down.")

    def pitch(self, rev: float, true_multiplier: float) -> float:
        """The pitch as a multiple of the idle pitch. `rev` runs from 0 at idle to 1 at the red line."""
        multiplier = true_multiplier if self.rev_multiplier is None else self.rev_multiplier
        return (self.rev_min or 1.0) + multiplier * rev


class MoverSoundSpec(SoundSpec):
    motor: Literal["usual", "pump", "turbine", "jet", "diesel", "two_stroke", "electric"] = option(
        "usual", "What powers it. The usual is a walker's pump, or a hover craft's turbine."
    )
    motor_pitch: float = tunable(1, 0.5, 2, "", "A smaller motor sounds higher.")
    drive_pitch: float = tunable(1, 0.4, 2.5, "", "Of its fans, or of its legs' servos.")
    beat: float = tunable(0, 0, 1, "", "How loud its fans' blades thump, or its joints tick.")
    step_pitch: float = tunable(1, 0.6, 2.5, "", "A lighter foot lands higher, and more softly.")
