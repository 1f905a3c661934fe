"""Turns keys and pads into Controls."""
