"""One file for each car. Heights are from the ground, and only the right half is drawn."""
