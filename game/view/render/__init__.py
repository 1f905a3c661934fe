"""The renderer: the window, shaders, geometry, shadow maps and off-screen passes."""
