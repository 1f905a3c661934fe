"""Makes a track from a seed. What it makes is an ordinary track file's content."""

from game.track.generate.document import MAX_SEED, PLACES, generate, theme_of

__all__ = ["MAX_SEED", "PLACES", "generate", "theme_of"]
