"""Loads a glTF model as arrays, and finds out how an imported model stands and where its wheels are."""
