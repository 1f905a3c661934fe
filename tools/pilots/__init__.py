"""Tunes the AI for a vehicle by search."""
