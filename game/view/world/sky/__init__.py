"""The sky, the skyline before it, and what falls from it."""
