"""Each function runs in a process of its own, and returns its figures as plain data."""
