"""The drift car."""
