"""What is drawn over the road."""
