"""What takes part in a run: the Bullet world, the racers and their bodies."""
