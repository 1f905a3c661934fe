// A row of cells: seven-segment digits, or lamps that fill from the left.
#include "colour.glsl"
uniform vec4 u_cells[8];  // rgb: a lamp's colour; w: how full it is, or a digit's segments as bits
uniform float u_count;
in vec3 v_colour;
in vec2 v_uv;
out vec4 colour;

void main() {
    float along = clamp(v_uv.x, 0.0, 0.9999) * u_count;
    vec4 cell = u_cells[int(along)];
    vec2 at = vec2(fract(along), v_uv.y) * 2.0 - 1.0;
    float pixel = 2.0 * fwidth(v_uv.y);
    vec3 ink = cell.r + cell.g + cell.b > 0.0 ? cell.rgb : v_colour;
#ifdef DIGITS
    at.x = 0.7 * at.x - 0.08 * at.y;
    // The nearest upright bar, and the nearest level one. Bits count clockwise from the top, and the middle is last.
    int upright = at.x > 0.0 ? (at.y > 0.0 ? 1 : 2) : (at.y > 0.0 ? 5 : 4);
    int level = at.y > 0.35 ? 0 : at.y < -0.35 ? 3 : 6;
    float to_upright = length(vec2(abs(at.x) - 0.36, max(abs(at.y) - 0.68, 0.0)));
    float to_level = length(vec2(max(abs(at.x) - 0.33, 0.0), level == 6 ? at.y : abs(at.y) - 0.7));
    vec2 bars = clamp((0.12 - vec2(to_upright, to_level)) / pixel + 0.5, 0.0, 1.0);
    bars *= 0.07 + 0.93 * vec2((ivec2(cell.w + 0.5) >> ivec2(upright, level)) & 1);
    float lit = max(bars.x, bars.y);
#else
    float lit = step(abs(at.x), 0.86) * clamp((0.8 - abs(at.y)) / pixel + 0.5, 0.0, 1.0);
    lit *= at.x < cell.w * 1.72 - 0.86 ? 1.0 : 0.2;
#endif
    colour = vec4(shown(mix(vec3(0.05, 0.06, 0.09), ink, lit)), 1.0);
}
