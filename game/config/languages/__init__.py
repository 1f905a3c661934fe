"""The languages that the window can be shown in: the shipped catalogues, and those in the player's folder."""
