"""All that a bot's file needs to import. It defines `drive(observation) -> Controls`."""

from game.bot.arrays import ACTIONS, COLUMNS, as_array, as_controls
from game.bot.observation import CoursePiece, Observation, Rival, RoadPoint
from game.physics.controls import Controls

__all__ = [
    "ACTIONS",
    "COLUMNS",
    "Controls",
    "CoursePiece",
    "Observation",
    "Rival",
    "RoadPoint",
    "as_array",
    "as_controls",
]
