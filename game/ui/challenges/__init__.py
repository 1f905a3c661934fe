"""What the window shows of free roam: the challenges, the maps, and the vehicles to call."""
