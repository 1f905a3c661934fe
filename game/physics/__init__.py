"""Controllers that move Bullet rigid bodies."""
