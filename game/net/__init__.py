"""Play over a network. Each machine simulates its own vehicle, and the host the AI and the rules."""
