"""The Tour: its cups, what an event is worth, and how far the player has come."""
