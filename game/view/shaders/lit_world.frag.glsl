// Scenery on `high`.
#include "dissolve.frag.glsl"
#include "surface.frag.glsl"
#include "grid.glsl"
out vec4 colour;

void main() {
    vec4 paint = surface_paint();
#ifdef GRID
    paint.rgb *= grid(v_place.xy);
#endif
#ifdef TREES
    dissolve();
#endif
    vec3 own = linear(paint.rgb);
    colour = matte(own * (1.0 - paint.a), own * (paint.a * (1.0 + 0.9 * LAMPS)), v_place, surface_normal());
}
