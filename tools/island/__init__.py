"""Tools that prove the Island."""
