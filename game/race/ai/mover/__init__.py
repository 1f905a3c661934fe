"""How the AI drives a walker or a hover craft."""
