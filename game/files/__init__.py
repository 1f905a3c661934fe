"""Text, YAML and tables in; whole files out. It knows nothing of the game."""
