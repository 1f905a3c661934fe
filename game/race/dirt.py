"""The dust, snow, water and scrapes on a body. They are for the eye only, and no part of a run's state."""

import math
from typing import NamedTuple, Self

from game.config.tracks.surfaces import SurfaceName
from game.config.tracks.weather import Weather

SOILS: tuple[SurfaceName, ...] = ("gravel", "grass", "rock", "ash", "mud")
_SOILED_AFTER = {"gravel": 1300.0, "grass": 1100.0, "rock": 1800.0, "ash": 1100.0, "mud": 160.0}
"""Metres on it that leave two thirds of all that a body can carry."""
_ON_A_ROAD, _IN_SNOW, _IN_FALLING_SNOW = 20_000.0, 1100.0, 2400.0  # m, likewise
_MELTS_IN, _DRIES_IN, _RINSED_IN = 50.0, 30.0, 240.0  # s
LEFT_FRONT, LEFT_REAR, RIGHT_FRONT, RIGHT_REAR, NOSE, TAIL = range(6)


class Dirt(NamedTuple):
    """Each amount is from 0 to 1."""

    soils: tuple[float, ...] = (0.0,) * len(SOILS)
    """Together they are at most 1."""
    snow: float = 0.0
    wet: float = 0.0
    scrapes: tuple[float, ...] = (0.0,) * 6
    """From `LEFT_FRONT` to `TAIL`."""

    def after(
        self, seconds: float, speed: float, ground: SurfaceName | None, is_wading: bool, weather: Weather
    ) -> "Dirt":
        """`ground` is None in the air. `speed` counts a slide's flying grit too."""
        soils, snow, wet, way = self.soils, self.snow, self.wet, speed * seconds if speed > 1 else 0.0
        kept = math.exp(-seconds / _RINSED_IN) if weather == "rain" else 1.0
        gain, soil = 0.0, ground if ground in SOILS else "gravel"
        if is_wading or ground == "water":
            kept, wet = math.exp(-0.4 * seconds - 0.12 * way), 1.0
            snow *= kept
        else:
            wet = 1.0 if weather == "rain" else max(wet - seconds * (1 + speed / 40) / _DRIES_IN, 0.0)
            if ground not in (None, "snow", "ice"):
                gain = -math.expm1(-way * (1 + 0.6 * wet) / _SOILED_AFTER.get(str(ground), _ON_A_ROAD))
            if ground == "snow" or weather == "snow":
                snow += (1 - snow) * -math.expm1(-way / (_IN_SNOW if ground == "snow" else _IN_FALLING_SNOW))
            elif ground != "ice":
                snow = max(snow - seconds / _MELTS_IN, 0.0)
        if gain or kept < 1:
            pairs = zip(SOILS, soils, strict=True)
            soils = tuple(kept * (amount + ((name == soil) - amount) * gain) for name, amount in pairs)
        later = Dirt(soils, snow, wet, self.scrapes)
        return self if later == self else later

    def scraped(self, place: int, depth: float) -> Self:
        scrapes = list(self.scrapes)
        scrapes[place] += (1 - scrapes[place]) * min(depth, 1)
        return self._replace(scrapes=tuple(scrapes))


CLEAN = Dirt()


def touched_place(right: float, forward: float) -> int:
    """Takes a point of contact, in shares of the way from the hull's middle to its side and to its end."""
    if abs(right) < 0.6 and abs(forward) > 0.4 * abs(right):
        return NOSE if forward > 0 else TAIL
    return (RIGHT_FRONT if right > 0 else LEFT_FRONT) + (forward < 0)
