"""Free roam in the window: the challenges, the maps, travel, calls, and coming back where one left off."""
