"""What holds in every mode: the starting places, the countdown, laps, resets and obstacles."""
