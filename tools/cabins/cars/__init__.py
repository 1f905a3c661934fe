"""The cabins of the cars, by class. Each takes the car's body, and where its glass meets it."""

from tools.cabins.cars.pro import gyre, shard, squall, static
from tools.cabins.cars.sport import coupe, hatch, muscle, rally
from tools.cabins.cars.street import hauler, liner, minnow, parcel

__all__ = [
    "coupe",
    "gyre",
    "hatch",
    "hauler",
    "liner",
    "minnow",
    "muscle",
    "parcel",
    "rally",
    "shard",
    "squall",
    "static",
]
