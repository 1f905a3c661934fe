"""Sidestep, an arcade drift game."""
