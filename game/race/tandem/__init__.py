"""Tandem battles: the section, its judges, and the knock-out."""
