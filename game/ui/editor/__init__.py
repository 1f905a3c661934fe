"""The track editor's plan, tools and menus. `game.app.editor` adds the 3D view and the test drive."""
