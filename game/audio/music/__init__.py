"""The music: what should play, and the streams that play it. `tools/music` writes the shipped pieces."""
