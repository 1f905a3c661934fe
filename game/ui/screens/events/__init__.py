"""Choosing an event: the track from pictures, the vehicle from a turntable, its look, and the rest."""
