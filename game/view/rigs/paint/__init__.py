"""Puts a look, and the dirt of a run, on a model."""
