"""The simulation and its rules: no window, sound, input device or wall clock."""
