"""Craters, lava, lava tubes and steam."""
