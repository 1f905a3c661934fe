// What water and wakes share on `medium` and `high`.
#include "light.glsl"
#include "colour.glsl"
#if QUALITY > 1
#include "lighting.glsl"
#else
#include "sunshine.vert.glsl"
#endif
uniform sampler2D u_waves;  // rg: slope; b: height; a: lace

struct WaterLight {
    vec3 spread;  // what white foam shows
    vec3 glint;  // of the sun and the lamps
    float sunny;
};

// `sharpness` is that of the glints.
WaterLight water_light(vec3 place, vec3 normal, vec3 mirrored, float sharpness) {
    float glint = exp2(sharpness * (min(dot(mirrored, SUN_WAY), 1.0) - 1.0));
#if QUALITY > 1
    float sunny = sunshine_on(place, vec3(0.0, 0.0, 1.0), 1.5);
    Lamplight lamps = lamplight_on(place, normal, mirrored, 0.25 * sharpness);
    vec3 spread = SKY_LIGHT + sun_light_on(normal) * (0.2 + 0.75 * sunny) + 0.6 * lamps.spread;
    return WaterLight(spread, SUN_LIGHT * (glint * sunny * sharpness * 0.014 * (1.0 - OVERCAST)) + lamps.glint, sunny);
#else
    float sunny = sunshine_at(place);
    return WaterLight(AMBIENT + sun_light(normal) * (0.3 + 0.65 * sunny), SUNSHINE * (glint * sunny * 1.6), sunny);
#endif
}

vec3 sky_in_water(vec3 way) {
#if QUALITY > 1
    return sky_seen(way);
#else
    return sky_toward(way);
#endif
}

// Light goes to and fro in foam, which leaves it whiter than the sun is.
vec3 foam_under(WaterLight light) {
    return shown(vec3(0.92, 0.96, 0.98)) * mix(light.spread, vec3(luminance(light.spread)), 0.5);
}

// With an `amount` of 1 it is nearly solid. Toward 0 it opens into lace, and then into threads.
float foam_of(vec2 plan, float amount) {
    float lace = texture(u_waves, plan / 9.0 + u_eye.w * 0.006).a * 0.55 + texture(u_waves, plan.yx / 2.7 - u_eye.w * 0.011, -0.7).a * 0.45;
    float foam = smoothstep(0.0, 0.42, lace - 0.72 + 0.68 * amount) * min(3.0 * amount, 0.92);
    return QUALITY > 1 ? foam * (0.35 + 0.65 * foam) : foam;
}
