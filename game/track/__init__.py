"""Turns a track file into plain arrays."""

from game.track.loading import load_track

__all__ = ["load_track"]
