// How much of the sun reaches a place on `high`: from the close, the far or the horizon's map, and past vehicles.
#ifndef SUNSHINE_GLSL
#define SUNSHINE_GLSL
#include "light.glsl"
#include "rows.glsl"
#include "sunshine.vert.glsl"
uniform sampler2DShadow u_close_shadows;
uniform sampler2DShadow u_near_shadows;
uniform sampler2DShadow u_horizon_shadows;

// Spread evenly over a disc, from its middle outward.
const vec2 DISC[12] = vec2[](
    vec2(0.204, 0.0), vec2(-0.261, 0.239), vec2(0.04, -0.455), vec2(0.329, 0.429), vec2(-0.603, -0.107), vec2(0.571, -0.363),
    vec2(-0.191, 0.711), vec2(-0.364, -0.702), vec2(0.791, 0.289), vec2(-0.822, 0.339), vec2(0.396, -0.847), vec2(0.293, 0.934));
const vec2 SQUARE[4] = vec2[](vec2(0.7, 0.28), vec2(-0.28, 0.7), vec2(-0.7, -0.28), vec2(0.28, -0.7));

mat3x4 pane_matrix(int row) {
    return mat3x4(PANE(row), PANE(row + 1), PANE(row + 2));
}

mat3x4 world_matrix(int row) {
    return mat3x4(u_world[row], u_world[row + 1], u_world[row + 2]);
}

// 1 inside a map, falling to 0 at its edge.
float well_inside(vec3 at) {
    vec3 out_by = abs(at - 0.5);
    return clamp((0.485 - max(out_by.x, max(out_by.y, out_by.z))) * 25.0, 0.0, 1.0);
}

// `blur` is in texels, and `taps` is 1, 4 or 12.
float softly(sampler2DShadow map, vec3 at, float blur, int taps) {
    if (taps == 1) return textureLod(map, at, 0.0);
    vec2 radius = blur / vec2(textureSize(map, 0));
    float sum = 0.0;
    for (int tap = 0; tap < taps; ++tap) sum += textureLod(map, vec3(at.xy + (taps == 4 ? SQUARE[tap & 3] : DISC[tap]) * radius, at.z), 0.0);
    return sum / float(taps);
}

vec3 in_tile(vec3 at) {
    return vec3(PANE(RECTANGLE).xy + PANE(RECTANGLE).zw * at.xy, at.z);
}

// A `softness` of 1 is for a surface. Any other takes fewer look-ups, and 0 takes one in each map.
float sunshine_on(vec3 place, vec3 normal, float softness) {
    int few = softness > 0.0 ? 4 : 1, many = softness == 1.0 ? 12 : few;
    vec3 close = vec4(place + normal * 0.06 + SUN_WAY * 0.05, 1.0) * pane_matrix(CLOSE_SHADOWS);
    // It fades out round the camera and not at the map's edge, so that nothing jumps when the map moves on.
    float from_middle = distance(place, PANE(EYE).xyz + PANE(AXES + 1).xyz * 35.0);
    float closeness = well_inside(close) * (1.0 - smoothstep(52.0, 70.0, from_middle)), lit = 0.0;
    if (closeness > 0.0) lit = closeness * softly(u_close_shadows, in_tile(close), 2.2 * softness, many);
    if (closeness < 1.0) {
        vec3 far = (u_shadow_matrices[0] * vec4(place + normal * 0.25 + SUN_WAY * 0.3, 1.0)).xyz;
        float share = well_inside(far), rest = 0.0;
        if (share > 0.0) rest = share * softly(u_far_shadows, far, 1.2 * softness, few);
        if (share < 1.0) {
            vec3 furthest = vec4(place + normal * 2.0 + SUN_WAY * 2.0, 1.0) * world_matrix(HORIZON_SHADOWS);
            rest += (1.0 - share) * softly(u_horizon_shadows, furthest, 1.2 * softness, few);
        }
        lit += (1.0 - closeness) * rest;
    }
    vec3 near = vec4(place + normal * 0.035, 1.0) * pane_matrix(VEHICLE_SHADOWS);
    float nearness = well_inside(near);
    if (lit * nearness > 0.0) lit *= mix(1.0, softly(u_near_shadows, in_tile(near), 2.0 * softness, many), nearness);
    return lit;
}
#endif
