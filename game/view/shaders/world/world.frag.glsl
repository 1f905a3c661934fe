#include "dissolve.frag.glsl"
#include "shadow.frag.glsl"
#include "beam.frag.glsl"
in vec3 v_shade;
in vec3 v_sun;
#ifdef HEADLIGHTS
in vec3 v_colour;
#endif
#ifdef GRID
#include "grid.glsl"
in vec2 v_plan;
#endif
out vec4 colour;

void main() {
#ifdef UNSHADOWED
    vec3 lit = v_shade + v_sun;
#else
    vec3 lit = v_shade + v_sun * sunshine();
#endif
#ifdef HEADLIGHTS
    lit += v_colour * beam();
#endif
#ifdef GRID
    lit *= grid(v_plan);
#endif
#ifdef TREES
    dissolve();
#endif
    colour = vec4(lit, 1.0);
}
