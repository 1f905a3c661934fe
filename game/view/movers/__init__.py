"""The legs and pods of walkers, hover craft and the pedestrian."""
