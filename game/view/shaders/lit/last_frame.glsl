// The last frame's light and depth, which the scene can read while it draws the next. See passes/last_frame.py.
#include "rows.glsl"
uniform sampler2D u_last_frame;  // a: metres in front of the eye
uniform vec4 u_last_panes[MOST_PANES * (EYE + 1)];
#define LAST(row) u_last_panes[SLOT * (EYE + 1) + (row)]

// xy: where a place was in its pane, from -1 to 1; z: its metres in front of the eye.
vec3 in_last_frame(vec3 place) {
    vec3 way = place - LAST(EYE).xyz;
    float deep = dot(way, LAST(AXES + 1).xyz);
    vec2 slope = vec2(dot(way, LAST(AXES).xyz), dot(way, LAST(AXES + 2).xyz)) / max(deep, 1e-3);
    return vec3(slope * LAST(LENS).xy + LAST(LENS).zw, deep);
}

bool was_seen(vec3 at) {
    return at.z > 0.05 && abs(at.x) < 1.0 && abs(at.y) < 1.0;
}

vec2 last_uv(vec3 at) {
    return LAST(RECTANGLE).xy + LAST(RECTANGLE).zw * (clamp(at.xy, -0.996, 0.996) * 0.5 + 0.5);
}

vec3 last_light(vec3 at) {
    return textureLod(u_last_frame, last_uv(at), 0.0).rgb;
}

// Depths are not blended, or there would be a slope between a thing and its background.
float last_deep(vec3 at) {
    return texelFetch(u_last_frame, ivec2(last_uv(at) * vec2(textureSize(u_last_frame, 0))), 0).a;
}

// How high the surface stands that is seen there.
float last_height(vec3 at) {
    vec2 size = vec2(textureSize(u_last_frame, 0)), middle = (floor(last_uv(at) * size) + 0.5) / size;
    vec2 slope = ((middle - LAST(RECTANGLE).xy) / LAST(RECTANGLE).zw * 2.0 - 1.0 - LAST(LENS).zw) / LAST(LENS).xy;
    return LAST(EYE).z + (LAST(AXES + 1).z + LAST(AXES).z * slope.x + LAST(AXES + 2).z * slope.y) * last_deep(at);
}

// Metres from a place to the surface behind or before it.
float gap_in_last_frame(vec3 place) {
    vec3 at = in_last_frame(place);
    return was_seen(at) ? abs(last_deep(at) - at.z) : 1e3;
}

// What a ray from water or a wet road meets, and in alpha how sure that is.
vec4 mirrored_in_last_frame(vec3 place, vec3 way) {
    float before = 0.0, along = 0.1 + 0.006 * distance(place, LAST(EYE).xyz);
    vec3 at = in_last_frame(place);
    if (!was_seen(at)) return vec4(0.0);
    for (int stride = 0; stride < 34 && along < 1400.0; ++stride) {
        at = in_last_frame(place + way * along);
        if (!was_seen(at)) return vec4(0.0);
        float past = at.z - last_deep(at);
        // Further past a surface than one stride, the ray only goes behind it. The mirror itself is no hit.
        if (past > 0.0 && past < 1.3 * (along - before) + 0.4 && last_height(at) > place.z + 0.06 + 0.002 * at.z) {
            for (int halving = 0; halving < 4; ++halving) {
                float middle = (before + along) / 2.0;
                at = in_last_frame(place + way * middle);
                if (at.z > last_deep(at)) along = middle; else before = middle;
            }
            at = in_last_frame(place + way * along);
            return vec4(last_light(at), clamp((1.0 - max(abs(at.x), abs(at.y))) * 12.0, 0.0, 1.0));
        }
        before = along;
        along = along * 1.3 + 0.05;
    }
    // It ends in the sky, unless something close by stands before that.
    return vec4(last_light(at), step(300.0, last_deep(at)) * clamp((1.0 - max(abs(at.x), abs(at.y))) * 5.0, 0.0, 1.0));
}
