"""Drives the Tour, to show that it can be won, how long it is, and that a newcomer can begin it."""
