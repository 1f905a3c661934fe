"""Gives each racer the pilot that suits the mode, their level and their manner."""

import random
from dataclasses import replace

from game.race.ai.pilot import Pilot
from game.race.ai.style import STYLES, Style, in_form, in_manner
from game.race.ai.tandem_pilot import TandemPilot
from game.race.ai.traffic import Traffic
from game.race.entrants import LEVELS
from game.race.modes import Mode
from game.race.modes.tandem import Tandem
from game.race.setup import Setup


def make_pilot(setup: Setup, mode: Mode | None, traffic: Traffic, racer: int, style: Style) -> Pilot:
    if isinstance(mode, Tandem):
        return TandemPilot(mode, traffic, racer, style)
    return Pilot(traffic, racer, setup, style=style)


def rival_pilots(setup: Setup, traffic: Traffic, mode: Mode | None = None) -> list[Pilot]:
    """One for each racer. A player's or a bot's takes over after the finish."""
    chance, pilots = random.Random(setup.seed), []
    for index, entrant in enumerate(setup.entrants):
        style = STYLES[entrant.driver if entrant.driver in LEVELS else setup.level]
        style = in_manner(in_form(style, chance.choice((0.92, 0.96, 1.0))), entrant.manner)
        pilots.append(make_pilot(setup, mode, traffic, index, replace(style, seed=chance.getrandbits(32))))
    return pilots
