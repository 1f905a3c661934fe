"""Draws the simulation, and changes nothing in it."""
