"""Lettering, the invented brands, and all that carries them."""
