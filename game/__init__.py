"""Sidestep, an arcade drift game."""

import sys

from game.heap import pin_the_break
from game.moved import MovedModules

VERSION = "0.2.0"

sys.meta_path.append(MovedModules())
pin_the_break()
