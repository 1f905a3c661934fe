#include "paddy.glsl"
#include "beam.frag.glsl"
in vec3 v_field;
in vec4 v_rice;
out vec4 colour;

// x: how much of a pixel is rice; y: how bright that is. Where the rows are too fine to see, it is their mean.
vec2 rice(float hidden, float crisp) {
    vec2 off = abs(fract(v_field.xy) - 0.5);
    float gap = min(off.x * 1.9 + off.y * off.y * 1.5, 1.0);
    return vec2(mix(hidden, clamp((hidden * 1.15 - gap) * 7.0, 0.0, 1.0), crisp), 1.0 + crisp * (0.1 - 0.26 * gap));
}

// The ring that a raindrop leaves in each square of the water. xy: outward from its middle; z: its strength.
vec3 ring(vec2 plan) {
    vec2 cell = floor(plan), luck = fract(cell * vec2(0.37, 0.61) + cell.yx * cell * 0.173);
    vec2 way = plan - cell - 0.35 - 0.3 * luck;
    float age = fract(u_eye.w * 1.3 + luck.x * 7.0 + luck.y * 3.0);
    return vec3(way, max(1.0 - abs(length(way) - 0.33 * age) * 28.0, 0.0) * (1.0 - age));
}

#if QUALITY == 0
in vec4 v_water;
in vec4 v_bank;

void main() {
    vec2 plants = rice(v_rice.a, v_water.a);
    vec3 water = mix(v_water.rgb, v_bank.rgb, 0.2 * v_field.z + clamp(v_field.z * 6.0 - 3.0, 0.0, 0.42));
    water += ring(v_field.xy * 0.6).z * v_bank.a * 0.3;
    vec3 lit = mix(water, v_rice.rgb * plants.y, plants.x);
#ifdef HEADLIGHTS
    lit += lit * vec3(1.25, 1.0, 0.55) * (beam() * (0.3 + plants.x));
#endif
    colour = vec4(lit, 1.0);
}
#else
#include "water.glsl"
#if QUALITY > 1
#include "last_frame.glsl"
#endif
in vec3 v_place;

void main() {
    vec3 sight = v_place - u_eye.xyz;
    float away = length(sight), close = clamp(1.25 - away / 55.0, 0.0, 1.0);
    sight /= max(away, 1e-4);
    vec3 breeze = texture(u_waves, v_place.xy / 13.0 + u_eye.w * 0.02).rgb - 0.5;
    vec3 drop = ring(v_field.xy * 0.6), other = ring(v_field.yx * 0.83 + 0.4);
    float splash = (drop.z + other.z) * RAIN * close;
    vec2 slope = breeze.xy * WIND * (0.015 - 0.12 * sight.z) + (drop.xy * drop.z + other.xy * other.z) * (0.3 * RAIN * close);
    vec3 normal = normalize(vec3(-slope, 1.0)), mirrored = reflect(sight, normal);
    mirrored.z = abs(mirrored.z);
    WaterLight light = water_light(v_place, normal, mirrored, mix(700.0, 130.0, smoothstep(10.0, 300.0, away)));
    vec3 reflection = sky_in_water(vec3(mirrored.xy, 0.02 + 0.25 * mirrored.z));
#if QUALITY > 1
    vec4 found = mirrored_in_last_frame(v_place, mirrored), haze = haze_before(v_place);
    reflection = 1.2 * mix(reflection, found.rgb, 0.7 * found.a);
#else
    vec4 haze = haze_at(v_place);
    reflection = mix(reflection, MIRRORED_BANK * light.spread, 0.2 * v_field.z + clamp((v_field.z + 0.15 * breeze.z) * 6.0 - 3.0, 0.0, 0.42));
#endif
    vec3 water = mix(shown(SILT) * light.spread, reflection, mirrors(sight)) + light.glint + light.spread * (0.16 * splash);
    vec2 plants = rice(hidden_by_rice(v_rice.a, sight), close);
    // Gusts run through the crop.
    float gust = texture(u_waves, v_place.xy / 60.0 - u_eye.w * vec2(0.03, 0.02)).b - 0.5;
    vec3 lit = mix(water, shown(rice_colour(v_rice.rgb) * (plants.y + 0.2 * gust)) * light.spread, plants.x);
#ifdef HEADLIGHTS
    lit += lit * vec3(1.25, 1.0, 0.55) * (beam() * (0.3 + plants.x));
#endif
    colour = vec4(mix(lit, haze.rgb, haze.a), 1.0);
}
#endif
