"""Lays pieces along a route, as plain parts that are built, judged and steered round."""
