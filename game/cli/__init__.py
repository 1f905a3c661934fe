"""The command line: its options, what the commands share, and in `commands` one module for each."""
