# The rivals' results in the shipped cups.
results: []
