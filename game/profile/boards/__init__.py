"""An event's board: the player's best runs, the rivals', and those that friends have sent."""
