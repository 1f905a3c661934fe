// The light of `high`, all of it linear, for vertex and fragment shaders alike.
#ifndef LIGHTING_GLSL
#define LIGHTING_GLSL
#include "colour.glsl"
#include "sunshine.glsl"
#include "lamps.glsl"
#define SUN_LIGHT u_world[SUNLIGHT].rgb
#define SKY_LIGHT u_world[SKYLIGHT].rgb
#define OVERCAST u_world[SKYLIGHT].w

// Cool from above, a little warmer toward the sun, and from below what the ground throws back.
vec3 sky_light_on(vec3 normal) {
    vec3 sky = SKY_LIGHT * (0.9 + 0.1 * normal.z + 0.14 * dot(normal.xy, vec2(SUN_WAY.y, -SUN_WAY.x)));
    sky += SUN_LIGHT * (0.02 * (1.0 + dot(normal.xy, SUN_WAY.xy)) * (1.0 - normal.z * normal.z));
    return mix(sky, 0.3 * SKY_LIGHT + 0.6 * u_world[BOUNCE].rgb, 0.42 - 0.42 * normal.z);
}

// Without its shadows. Level ground takes the same however low the sun is, and a wall that faces it takes more.
vec3 sun_light_on(vec3 normal) {
    float facing = max(dot(normal, SUN_WAY), 0.0) / SUN_WAY.z;
    return SUN_LIGHT * (2.3 * facing / (facing + 1.55));
}

// The sky without its sun or clouds, as sky.py paints it, and the ground under it.
vec3 sky_seen(vec3 way) {
    vec3 air = mix(horizon_toward(way), ZENITH, 1.0 - exp(-4.2 * max(way.z - 0.015, 0.0)));
    air = mix(air, SUN_HAZE, 0.8 * pow(max(dot(way, SUN_WAY), 0.0), 22.0));
    return mix(linear(GROUND) * (SKY_LIGHT + 0.5 * SUN_LIGHT), linear(air), smoothstep(-0.08, 0.0, way.z));
}

// rgb: the haze between the eye and a place; a: how much of the place it hides. It lies thickest in the valleys.
vec4 haze_before(vec3 place) {
    vec3 eye = PANE(EYE).xyz, way = place - eye;
    float depth = length(way), even = depth * HAZE_DENSITY * (0.3 + depth * HAZE_DENSITY * 0.45);
    // The mean of the mist's density along the way, which falls off with height.
    float start = max(eye.z - u_world[AIR].x, 0.0) / 45.0, rise = max(place.z - u_world[AIR].x, 0.0) / 45.0 - start;
    float mist = abs(rise) < 0.01 ? exp(-start) : (exp(-start) - exp(-start - rise)) / rise;
    float amount = 1.0 - exp(-even * mix(1.0, 0.35 + 1.5 * mist, u_world[AIR].y));
    // In linear light a little haze already greys what is dark.
    amount *= mix(0.7, 1.0, amount) * clamp(0.8 + 18.0 * HAZE_DENSITY, 0.9, 1.0);
    amount = max(amount, smoothstep(850.0, 1250.0, depth));
    // Thin haze has some of the blue of the sky, so shade on a far hill is cool.
    return vec4(linear(mix(horizon_toward(way), ZENITH, 0.6 * (1.0 - amount) * (1.0 - amount))), amount);
}

// A solid's pixel, as passes/linear_scene.py describes it. `sky` is the light that occlusion may take away.
vec4 solid(vec3 sky, vec3 direct, vec3 glow, vec3 place) {
    vec4 haze = haze_before(place);
    vec3 light = mix(sky + direct, haze.rgb, haze.a) + glow * (1.0 - haze.a * mix(0.75, 1.0, haze.a));
    float exposed = luminance(sky + (0.55 - 0.3 * LAMPS) * direct) * (1.0 - haze.a) / max(luminance(light), 1e-5);
    return vec4(light, clamp(1.0 - exposed, 0.0, 1.0));
}
#endif
