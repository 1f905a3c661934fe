"""The window's loop, and the screens that show a run."""
