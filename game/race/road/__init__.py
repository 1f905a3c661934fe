"""A route as racers are measured against it, and how far each has come."""
