"""The podium at the end of a cup."""
