"""Flooded terraces: `land` makes room for them, `contours` cuts the steps, and `fields` builds them."""
