"""Sidestep, an arcade drift game."""

VERSION = "0.2.0"
