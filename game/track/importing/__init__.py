"""Makes a track from the line that a file holds.

A trace has a row for each point: x, y, height, width, and the line of the file that it came from.
"""
