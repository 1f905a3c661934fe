"""Sends drivers of every skill through the shipped events, to show that skill wins. See docs/ladder.md."""
