"""What is kept of free roam: what the player has found, and where they left off."""
