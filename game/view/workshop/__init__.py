"""The workshop, where a vehicle stands on a turntable."""
