"""Walkers, hover craft and the pedestrian."""
