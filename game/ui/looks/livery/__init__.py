"""The livery editor."""
