"""Typed specifications, and the readers of every file that a player edits or brings."""
