"""The editor's panel of values."""
