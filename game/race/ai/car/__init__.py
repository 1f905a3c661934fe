"""How the AI drives a car."""
