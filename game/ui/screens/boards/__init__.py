"""An event's board, and the career in figures."""
