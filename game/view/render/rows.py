"""Where each value stands in the two arrays that the shaders of `high` share. rows.glsl has the same names.

Panda3D looks every array up anew for each shader that it binds, so a few long ones cost less than many.
"""

MOST_PANES, MOST_HEADLIGHTS = 4, 8

# u_world
SUNLIGHT, SKYLIGHT, BOUNCE, AIR, CLOUD, HORIZON_SHADOWS, SKY_COVER, HEADLIGHTS = 0, 1, 2, 3, 4, 5, 8, 11
WORLD_ROWS = HEADLIGHTS + 3 * MOST_HEADLIGHTS

# u_panes, for each pane
RECTANGLE, LENS, AXES, EYE, CLOSE_SHADOWS, VEHICLE_SHADOWS, FACES = 0, 1, 2, 5, 6, 9, 12
PANE_ROWS = FACES + 5
