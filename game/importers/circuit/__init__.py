"""The readers of each kind of circuit file, and the choice among the lines that one holds."""
