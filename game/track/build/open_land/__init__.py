"""Land that is explored away from the roads: coasts, plateaus, rivers, cliffs and districts."""
