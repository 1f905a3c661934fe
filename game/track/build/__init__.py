"""Builds the road, the terrain and the scenery round a layout."""
