// Smears each pixel along the way that it moves while the shutter is open. Alpha becomes its metres deep.
#include "filter.glsl"
#include "optics.glsl"
uniform sampler2D u_picture;
uniform sampler2D u_depth;
const int MOST_BODIES = 8, BODY_ROWS = 5;
// 0: how far the camera moves, and the longest smear; 1: how far it turns, and the number of bodies; 2: the taps.
// Then for each body: its place and half width; its rotation; how far it moves, and half its length;
// its bottom and top; its wheels' half base, height and radius, and how far they turn.
uniform vec4 u_motion[3 + MOST_BODIES * BODY_ROWS];

vec3 turned(vec4 rotation, vec3 way) {
    return way + 2.0 * cross(rotation.xyz, cross(rotation.xyz, way) + rotation.w * way);
}

// How far a place, this way from the eye, moves past it. Whatever lies in a body's box is taken to be part of that.
vec3 motion_of(vec3 way) {
    vec3 place = PANE(EYE).xyz + way, past = -u_motion[0].xyz - cross(u_motion[1].xyz, way);
    for (int body = 0; body < int(u_motion[1].w); ++body) {
        int row = 3 + body * BODY_ROWS;
        vec4 rotation = u_motion[row + 1], wheels = u_motion[row + 4];
        vec3 at = turned(vec4(-rotation.xyz, rotation.w), place - u_motion[row].xyz);
        if (abs(at.x) > u_motion[row].w || abs(at.y) > u_motion[row + 2].w) continue;
        if (at.z < u_motion[row + 3].x || at.z > u_motion[row + 3].y) continue;
        vec2 from_hub = vec2(at.y - sign(at.y) * wheels.x, at.z - wheels.y);
        bool is_wheel = length(from_hub) < wheels.z && abs(at.x) > u_motion[row + 3].z;
        vec3 spin = is_wheel ? turned(rotation, vec3(0.0, from_hub.y, -from_hub.x) * wheels.w) : vec3(0.0);
        // The followed body stays sharp all over, though a true pan would hold only its middle still.
        return body == 0 ? spin : past + u_motion[row + 2].xyz + spin;
    }
    return past;
}

// xy: half its smear, as a slope; z: its metres deep.
vec3 smear_at(vec2 uv) {
    float deep = metres_deep(textureLod(u_depth, uv, 0.0).r);
    vec3 sight = sight_through(uv), moved = motion_of(sight * deep) / deep;
    moved -= sight * dot(moved, PANE(AXES + 1).xyz);
    vec2 smear = vec2(dot(moved, PANE(AXES).xyz), dot(moved, PANE(AXES + 2).xyz)) / 2.0;
    return vec3(smear * min(u_motion[0].w / max(length(smear), 1e-7), 1.0), deep);
}

void main() {
    vec3 own = smear_at(v_uv);
    vec2 reach = own.xy * picture_per_slope(), size = vec2(textureSize(u_picture, 0));
    vec4 sum = vec4(textureLod(u_picture, v_uv, 0.0).rgb, 1.0) * 0.05;
    int taps = int(min(length(reach * size) * 1.5, u_motion[2].x));
    for (int tap = 0; tap < taps; ++tap) {
        float along = (float(tap) + grain()) / float(taps) * 2.0 - 1.0;
        // The middle of a pixel, so that the colour and the depth are of one thing.
        vec2 uv = (floor(within_pane(v_uv + reach * along, 0.5 / size) * size) + 0.5) / size;
        // What moves less, as the followed vehicle does, must not be smeared over its background.
        float weight = smoothstep(0.4, 0.8, length(smear_at(uv).xy) / (length(own.xy) * max(abs(along), 0.5)));
        sum += vec4(textureLod(u_picture, uv, 0.0).rgb, 1.0) * weight;
    }
    colour = vec4(finite(sum.rgb / sum.a), own.z);
}
