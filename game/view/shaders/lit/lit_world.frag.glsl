// Scenery on `high`.
#include "dissolve.frag.glsl"
#include "surface.frag.glsl"
#include "grid.glsl"
in vec2 v_leaf;
out vec4 colour;

void main() {
    vec4 paint = surface_paint();
#ifdef GRID
    paint.rgb *= grid(v_place.xy);
#endif
#ifdef TREES
    dissolve();
#endif
    vec3 own = linear(paint.rgb), normal = surface_normal(), sight = normalize(v_place - PANE(EYE).xyz);
    vec3 matte = own * (1.0 - paint.a), direct = lamplight_on(v_place, normal, normal, 0.0).spread;
    vec2 leaf = clamp(v_leaf, 0.0, 1.0);
    // A plant is dark below, where its own leaves hide the sky.
    vec3 sky = sky_light_on(normal) * mix(1.0, 0.6 + 0.7 * leaf.y, leaf.x);
    float facing = dot(normal, SUN_WAY);
    if (facing > 0.0) direct += sun_light_on(normal) * (sunshine_on(v_place, normal, 1.0) * mix(1.0, 0.45 + 0.4 * leaf.y + 0.15 * normal.z, leaf.x));
    if (leaf.x > 0.0) {
        // The sun shines through the rim of a crown, and more so from behind it.
        float rim = 1.0 - 0.8 * abs(dot(normal, sight)), behind = 0.5 + 0.5 * dot(sight, SUN_WAY);
        float through = sunshine_on(v_place + SUN_WAY * 2.2, normal, 2.0) * (1.0 - smoothstep(0.0, 0.5, facing));
        direct += SUN_LIGHT * sqrt(own / max(max(own.r, own.g), 0.01)) * (leaf.x * through * rim * (0.15 + 0.75 * behind * behind));
    }
    colour = solid(matte * sky, matte * direct, own * (paint.a * (1.0 + 0.35 * LAMPS)), v_place);
}
