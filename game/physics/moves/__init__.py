"""The game's moves and rewards. They act before and after a controller's `_drive`, which knows none of them.

Each is off in the specs' defaults.
"""
