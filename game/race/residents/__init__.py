"""The rivals who cruise a track's roads in free roam, and the duels that a signal starts."""
