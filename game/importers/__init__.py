"""Reads the files of other programs: dyno exports, circuits and models."""
