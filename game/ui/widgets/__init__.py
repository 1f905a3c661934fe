"""Flat drawing, text, menus and plots."""
