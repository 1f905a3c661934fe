"""How a vehicle looks: the value, its file, and where each vehicle's is kept. See docs/looks.md."""
