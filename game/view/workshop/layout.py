"""The room's measures and its evening, which the game and tools/workshop both go by. The table is at 0."""

from game.files.paths import MODELS
from game.track.themes import Grade, Light

FOLDER = MODELS / "workshop"
HALF, HEIGHT, TABLE = 11.0, 6.8, 3.4
"""Metres to each wall, to the roof, and to the turntable's rim."""
CLEAR, HEADROOM = 8.3, 5.9
"""The radius and the height of the space that the camera moves in. Nothing is built in it."""
DOOR = -1.2, 5.8, 4.3
"""In the north wall: its west and east edges, and its height."""
SHELVES = 1.05, 1.75, 2.45
"""The heights of the trophy shelves, in the middle of the south wall."""
UNIT = 1 / 400
"""Metres for each step of a stored coordinate."""
TILES = {"brick": 2.4, "pegboard": 0.4, "wood": 1.6, "floor": 2 * HALF, "deck": 2 * TABLE}
"""The materials that have a picture, and the metres that it covers."""

LIGHT = Light.model_validate(
    {
        "sun_heading": -12,
        "sun_height": 11,
        "sun": "c4b0a0",
        "ambient": "6c6c76",
        "zenith": "4a4c9c",
        "horizon": "e08c90",
        "sun_haze": "ffb460",
        "cloud": "ffb890",
        "ridge": "6a4c88",
        "haze_distance": 2000,
        "lamps": 0.6,
    }
)
GRADE = Grade.model_validate(
    {"exposure": 1.0, "fill": 2.3, "contrast": 1.1, "bloom": 0.4, "mist": 0, "shafts": 0}
)
