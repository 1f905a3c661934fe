"""Sidestep, an arcade drift game."""

import sys

from game.moved import MovedModules

VERSION = "0.2.0"

sys.meta_path.append(MovedModules())
