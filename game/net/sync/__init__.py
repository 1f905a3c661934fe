"""Keeps a guest's picture of an event in step with the host's simulation."""
