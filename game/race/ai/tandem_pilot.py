"""The AI in a tandem battle: it leads at a pace that can be chased, and chases as closely as it dares."""

from game.physics.controls import RELEASED, Controls
from game.physics.scalars import clamp, lerp, toward
from game.race.ai.pilot import Pilot, PilotState
from game.race.ai.racing_line import Line
from game.race.ai.style import Style
from game.race.ai.traffic import Neighbour, Traffic
from game.race.course import TrackPosition
from game.race.modes.tandem import Tandem
from game.race.racer import Body
from game.race.tandem.judges import TOO_FAST

_PACES = 0.72, 1.0  # times the section's, with no skill and with all
_GAPS = 22.0, 7.0  # m
_CLOSING = 1.1  # m/s for each metre that it is too far back
_BRAKING = 6.0  # m/s² that it counts on
_AFTER_THE_RUN = 14.0  # m/s


class TandemPilot(Pilot):
    def __init__(self, mode: Tandem, traffic: Traffic, racer: int, style: Style) -> None:
        # Whatever its level it must be able to follow, so the level sets its pace, line and gap.
        self._mode, self._skill = mode, style.skill * style.pace**3
        style = Style(seed=style.seed, flair=self._skill)
        super().__init__(traffic, racer, mode.rules.setup, style=style)

    def controls(self, tick: int) -> Controls:
        if self._mode.state.waiting:
            self.state = PilotState()
            return RELEASED
        return super().controls(tick)

    def _pick_a_lane(
        self, here: TrackPosition, body: Body, line: Line, speed: float, others: list[Neighbour]
    ) -> float:
        mode, state = self._mode, self.state
        lane = here.offset - line.offsets[here.sample] if state.lane is None else state.lane
        # Each run goes a little better or worse, except for the best.
        skill = self._skill ** (0.6 + 0.8 * self.style.luck("run", mode.state.run))
        state.lane = toward(lane, -line.offsets[here.sample] * (1 - skill), 0.1)
        own, other = mode.seen(self._racer), mode.seen(1 - self._racer)
        pace, lead = mode.section.pace(own.metres + 0.2 * speed), other.metres - own.metres
        if mode.state.ended_at is not None:
            pace = min(pace, _AFTER_THE_RUN)
        if mode.leader == self._racer or lead < 0:
            return pace * lerp(*_PACES, skill)
        spare = (other.position - own.position).length() - lerp(*_GAPS, skill)
        closing = min(_CLOSING * spare, (2 * _BRAKING * spare) ** 0.5) if spare > 0 else 2 * _CLOSING * spare
        return clamp(other.speed + closing, 0.0, TOO_FAST * pace)
