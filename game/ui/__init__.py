"""The window, the HUD and the menus."""
