// The light on what hangs in the air and is lit from all sides: smoke, spray, rain and snow.
#include "light.glsl"
#include "colour.glsl"
#if QUALITY > 1
#include "lighting.glsl"
#else
#include "sunshine.vert.glsl"
#endif

struct Airborne {
    vec3 shaded;  // with the sky's light, the lamps' and the haze
    vec3 sunlit;  // what the sun adds
};

Airborne airborne(vec3 paint, vec3 place) {
#if QUALITY > 1
    vec4 haze = haze_before(place);
    vec3 lamps = lamplight_on(place, vec3(0.0), vec3(0.0), 0.0).spread;
    // Close to a lamp it would burn out.
    vec3 around = SKY_LIGHT * 1.15 + u_world[BOUNCE].rgb * 0.3 + lamps / (1.0 + 0.7 * luminance(lamps));
    vec3 sun = SUN_LIGHT * (0.08 + 0.8 * sunshine_on(place, vec3(0.0), 5.0));
#else
    vec4 haze = haze_at(place);
    vec3 around = AMBIENT * 1.1 + 0.12 * LAMPS, sun = SUNSHINE * (0.25 + 0.7 * sunshine_at(place));
#endif
    paint = shown(paint) * (1.0 - haze.a);
    return Airborne(paint * around + haze.rgb * haze.a, paint * sun);
}
