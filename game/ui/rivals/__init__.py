"""The rivals on the screen: their portraits, their lines and their table."""
