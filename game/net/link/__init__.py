"""The encrypted connection, and finding a game. Nothing here knows what is played."""
