"""The track editor's screen, its live 3D view, and its test drive."""
