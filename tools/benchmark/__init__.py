"""Measures Sidestep, and SuperTuxKart where it is installed. `measures/` is what runs in each process."""
