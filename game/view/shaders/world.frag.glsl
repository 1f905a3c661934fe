#include "dissolve.frag.glsl"
#include "shadow.frag.glsl"
#include "beam.frag.glsl"
in vec3 v_shade;
in vec3 v_sun;
#ifdef HEADLIGHTS
in vec3 v_colour;
#endif
#ifdef GRID
in vec2 v_plan;
#endif
out vec4 colour;

void main() {
#ifdef TREES
    dissolve();
#endif
#ifdef UNSHADOWED
    vec3 lit = v_shade + v_sun;
#else
    vec3 lit = v_shade + v_sun * sunshine();
#endif
#ifdef HEADLIGHTS
    lit += v_colour * beam();
#endif
#ifdef GRID
    vec2 pixel = fwidth(v_plan) + 1e-4;
    vec2 line = clamp((0.06 - abs(fract(v_plan * 0.1 + 0.5) - 0.5) * 10.0) / pixel + 0.5, 0.0, 1.0);
    line *= min(0.12 / pixel, 1.0);
    float square = mod(floor(v_plan.x * 0.1) + floor(v_plan.y * 0.1), 2.0) * max(1.0 - 0.2 * max(pixel.x, pixel.y), 0.0);
    lit *= 1.0 - 0.3 * max(line.x, line.y) - 0.05 * square;
#endif
    colour = vec4(lit, 1.0);
}
