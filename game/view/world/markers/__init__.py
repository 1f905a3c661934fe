"""What a mode or a challenge shows in the world."""
