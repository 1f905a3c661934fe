"""Runs without a window that measure a vehicle or test a track."""
