"""Where the feet and knees of walkers and the pedestrian are."""
