"""Sidestep, an arcade drift game."""

VERSION = "0.3.0"
