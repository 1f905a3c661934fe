"""The judged section of a tandem battle, and its judges."""
