"""One module a command. Its `run` takes the options, and returns the exit code."""
