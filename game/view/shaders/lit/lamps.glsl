// Street lamps, signs, and every vehicle's headlights and tail lights, on `high`.
#ifndef LAMPS_GLSL
#define LAMPS_GLSL
#include "light.glsl"
#include "rows.glsl"
uniform sampler2D u_lamps;  // as passes/lights.py fills it

struct Lamplight {
    vec3 spread;  // what a white, matte surface shows
    vec3 glint;  // what a glossy one mirrors
};

vec4 lamp_texel(int number) {
    return texelFetch(u_lamps, ivec2(number & 1023, number >> 10), 0);
}

// Its alpha is 1 if it burns by day too.
vec3 lamp_colour(int number) {
    vec4 colour = lamp_texel(number);
    return colour.rgb * max(colour.a, LAMPS);
}

// Where the list of the lamps that may reach a place starts, and how many they are.
ivec2 lamps_near(vec3 place) {
    ivec2 cell = ivec2(floor(place.xy / 12.0)) & 127;
    return ivec2(lamp_texel(cell.x + 128 * cell.y).xy + 0.5);
}

// `way` leads to the lamp. With no normal it is lit from all sides, as smoke is.
void add_lamp(inout Lamplight sum, vec3 light, vec3 way, vec3 normal, vec3 mirrored, float sharpness) {
    way *= inversesqrt(dot(way, way) + 1e-4);
    float facing = dot(way, normal) + 0.7 * (1.0 - dot(normal, normal));
    sum.spread += light * clamp(0.12 + facing, 0.0, 1.0);
    sum.glint += light * (clamp(facing * 8.0, 0.0, 1.0) * sharpness * 0.04 * exp2(sharpness * (min(dot(way, mirrored), 1.0) - 1.0)));
}

// What one vehicle's headlights send to a place that lies this way from its nose.
vec3 headlight_toward(int vehicle, vec3 way) {
    vec4 ahead = u_world[HEADLIGHT_ROWS + 3 * vehicle + 1];
    float along = dot(way, ahead.xyz);
    if (along <= 0.0 || along > 60.0) return vec3(0.0);
    vec3 aside = way - ahead.xyz * along;
    float across = (length(aside.xy) - 0.55) / (0.25 + 0.33 * along);
    // The beam is dipped: it ends sharply above, and reaches the road a little way ahead.
    float up = aside.z / (0.3 + along);
    float cone = exp2(-2.2 * across * across) * smoothstep(-0.42, -0.08, up) * (1.0 - smoothstep(0.02, 0.2, up));
    float reach = 1.0 - along / 60.0;
    return vec3(1.0, 0.86, 0.62) * (u_world[HEADLIGHT_ROWS + 3 * vehicle].w * cone * reach * min(along, 1.0) * 760.0 / (130.0 + along * along));
}

Lamplight lamplight_on(vec3 place, vec3 normal, vec3 mirrored, float sharpness) {
    Lamplight sum = Lamplight(vec3(0.0), vec3(0.0));
    ivec2 list = lamps_near(place);
    for (int lamp = 0; lamp < list.y; ++lamp) {
        vec3 way = lamp_texel(list.x + 2 * lamp).xyz - place;
        float square = dot(way, way), left = max(1.0 - square / 576.0, 0.0);
        add_lamp(sum, lamp_colour(list.x + 2 * lamp + 1) * (left * left * 190.0 / (square + 22.0)), way, normal, mirrored, sharpness);
    }
    for (int vehicle = 0; vehicle < MOST_HEADLIGHTS; ++vehicle) {
        vec4 nose = u_world[HEADLIGHT_ROWS + 3 * vehicle], tail = u_world[HEADLIGHT_ROWS + 3 * vehicle + 2];
        if (nose.w <= 0.0) break;
        vec3 way = nose.xyz - place;
        // As if from higher up, or the road would take next to none of it.
        add_lamp(sum, headlight_toward(vehicle, -way), way + vec3(0.0, 0.0, 0.35 * length(way)), normal, mirrored, sharpness * 0.25);
        way = tail.xyz - place;
        float square = dot(way, way), left = max(1.0 - square / 36.0, 0.0);
        float behind = clamp(dot(way, u_world[HEADLIGHT_ROWS + 3 * vehicle + 1].xyz) * 1.5, 0.0, 1.0);
        add_lamp(sum, vec3(1.0, 0.03, 0.02) * (tail.w * behind * left * left * 2.4 / (square + 1.2)), way, normal, mirrored, sharpness * 0.25);
    }
    // Many lamps together would burn out pale ground.
    sum.spread /= 1.0 + 0.6 * max(sum.spread.r, max(sum.spread.g, sum.spread.b));
    return sum;
}
#endif
