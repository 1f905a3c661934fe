"""Turns a track file into plain arrays."""

from game.track.loading import Plan, generated_plan, load_track

__all__ = ["Plan", "generated_plan", "load_track"]
