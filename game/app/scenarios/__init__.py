"""What one player's drive can be part of: the Tour, a knock-out, a lesson, or a test of an edited track."""
