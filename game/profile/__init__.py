"""What the player has and has earned: vehicles, tracks, records and medals. It needs no window."""
