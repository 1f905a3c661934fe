"""Turns a track file into plain arrays."""

from game.track.loading import Plan, load_track

__all__ = ["Plan", "load_track"]
