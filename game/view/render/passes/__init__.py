"""The steps in which a frame is drawn, one to a file. renderer.py lists them for each quality."""
