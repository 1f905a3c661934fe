"""Turns a track file into plain arrays."""
