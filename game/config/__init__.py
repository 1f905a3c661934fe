"""Typed specs, the settings stack and the catalogue of vehicles and tracks."""
