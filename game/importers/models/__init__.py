"""Reads a glTF model into arrays, and finds out how a stranger's model stands and where its wheels are."""
