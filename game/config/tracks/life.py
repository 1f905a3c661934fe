"""What a track's file may say of its free roam: a day that passes, and rivals who cruise."""

from pydantic import model_validator

from game.config.spec import Spec, tunable
from game.language import translatable
from game.language.remarks import Remark

MAX_CRUISERS = 8


class DaySpec(Spec):
    minutes: float = tunable(16.0, 2, 240, "min", "From one dawn to the next. A fifth of it is night.")
    rain: float = tunable(0.2, 0, 1, "", "The share of the time that it rains.")
    fog: float = tunable(0.1, 0, 1, "", "The same for fog, which never comes at night.")

    @model_validator(mode="after")
    def _fits_in_a_day(self) -> "DaySpec":
        if self.rain + self.fog > 1:
            raise ValueError(
                Remark(
                    "rain and fog should add up to 1 or less.",
                    translatable("Rain and fog cannot last longer than the day."),
                )
            )
        return self
