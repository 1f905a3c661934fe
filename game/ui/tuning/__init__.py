"""Tuning a vehicle, while it is driven or in the workshop."""
