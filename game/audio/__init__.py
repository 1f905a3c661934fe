"""Synthesises and mixes the sound."""
