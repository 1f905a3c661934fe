"""The play screen, its player views and sources of ticks, and the activities that use it."""
