"""Sidestep, an arcade drift game."""

VERSION = "0.1.0"
