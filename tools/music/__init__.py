"""Turns the scores in `scores/` into the music in sounds/music. docs/music.md explains the notation."""
