"""The AI driver."""
