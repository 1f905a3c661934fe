// The arrays that the shaders of `high` share. render/rows.py has the same names.
#ifndef ROWS_GLSL
#define ROWS_GLSL
const int SUNLIGHT = 0, SKYLIGHT = 1, BOUNCE = 2, AIR = 3, CLOUD = 4, HORIZON_SHADOWS = 5, SKY_COVER = 8, HEADLIGHT_ROWS = 11;
const int RECTANGLE = 0, LENS = 1, AXES = 2, EYE = 5, CLOSE_SHADOWS = 6, VEHICLE_SHADOWS = 9, FACES = 12;
const int MOST_PANES = 4, MOST_HEADLIGHTS = 8, PANE_ROWS = 17;
uniform vec4 u_world[HEADLIGHT_ROWS + 3 * MOST_HEADLIGHTS];
uniform vec4 u_panes[MOST_PANES * PANE_ROWS];

// A filter sees every pane, and includes filter.glsl first. The scene is drawn for one at a time.
#ifndef SLOT
uniform vec4 u_pane[1];
#define SLOT int(u_pane[0].x)
#endif
#define PANE(row) u_panes[SLOT * PANE_ROWS + (row)]

// `uv` is a place in the whole picture. The way is one metre deep.
vec3 sight_through(vec2 uv) {
    vec2 slope = ((uv - PANE(RECTANGLE).xy) / PANE(RECTANGLE).zw * 2.0 - 1.0 - PANE(LENS).zw) / PANE(LENS).xy;
    return PANE(AXES + 1).xyz + PANE(AXES).xyz * slope.x + PANE(AXES + 2).xyz * slope.y;
}

// From a value of the depth buffer to metres in front of the eye.
float metres_deep(float depth) {
    float nearest = PANE(AXES).w, furthest = PANE(AXES + 1).w;
    return nearest * furthest / (nearest + (1.0 - depth) * (furthest - nearest));
}

// `uv`, kept this far inside the pane.
vec2 within_pane(vec2 uv, vec2 margin) {
    return min(max(uv, PANE(RECTANGLE).xy + margin), PANE(RECTANGLE).xy + PANE(RECTANGLE).zw - margin);
}
#endif
