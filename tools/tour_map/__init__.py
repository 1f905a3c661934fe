"""Draws the picture under the Tour's map."""
