"""The title, and the two pages of tiles behind it."""
