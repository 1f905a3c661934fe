"""What the track editor does to a track's values and its file. It needs no window."""
