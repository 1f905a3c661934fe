// At half size. rgb: what a wet pixel mirrors, less the sky that its own shader has put there; a: 1 if it is wet.
#include "filter.glsl"
#include "lighting.glsl"
uniform sampler2D u_picture;
uniform sampler2D u_depth;

float deep_at(vec2 uv) {
    return metres_deep(textureLod(u_depth, uv, 0.0).r);
}

vec3 way_to(vec2 uv) {
    return sight_through(uv) * deep_at(uv);
}

bool is_in_pane(vec3 at) {
    return at.z > 0.2 && at.xy == within_pane(at.xy, vec2(0.0));
}

// xy: where the line from a place first passes behind something; z: how far that can be trusted.
vec3 first_hit(vec3 place, vec3 way, float deep, float jitter) {
    float before = 0.0, gone = (0.05 + 0.006 * deep) * (1.0 + 0.3 * jitter);
    for (int step = 0; step < 30; ++step) {
        vec3 at = on_screen(place + way * gone);
        if (!is_in_pane(at)) break;
        float behind = at.z - deep_at(at.xy);
        if (behind > 0.0 && behind < 1.5 + 1.2 * (gone - before)) {
            for (int halving = 0; halving < 5; ++halving) {
                float middle = 0.5 * (before + gone);
                vec3 there = on_screen(place + way * middle);
                if (there.z > deep_at(there.xy)) {
                    gone = middle;
                    at = there;
                } else {
                    before = middle;
                }
            }
            vec2 to_edge = 0.5 - abs((at.xy - PANE(RECTANGLE).xy) / PANE(RECTANGLE).zw - 0.5);
            float is_there = 1.0 - smoothstep(1.0, 2.0, (at.z - deep_at(at.xy)) / (1.2 + 0.05 * gone));
            return vec3(at.xy, is_there * clamp(min(to_edge.x * 40.0, to_edge.y * 8.0), 0.0, 1.0));
        }
        before = gone;
        gone *= 1.3;
    }
    return vec3(0.0);
}

void main() {
    vec2 pixel = 1.0 / vec2(textureSize(u_depth, 0)), uv = (floor(gl_FragCoord.xy) * 2.0 + 0.5) * pixel;
    colour = vec4(0.0);
    if (textureLod(u_picture, uv, 0.0).a >= 0.0) return;
    vec3 way = way_to(uv), normal = cross(way_to(uv + vec2(2.0 * pixel.x, 0.0)) - way, way - way_to(uv - vec2(0.0, 2.0 * pixel.y)));
    // Beside an edge that is no road's slope.
    normal = normal.z > 0.96 * length(normal) ? normalize(normal) : vec3(0.0, 0.0, 1.0);
    // A rough road smears things up and down, but hardly to the sides.
    ivec2 cell = ivec2(gl_FragCoord.xy);
    float jitter = (float((cell.y * 3 + cell.x * 4) & 7) + 0.5) / 8.0;
    vec3 sight = normalize(way), mirrored = reflect(sight, normal);
    mirrored = normalize(mirrored + normal * (dot(mirrored, normal) * 0.5 * (jitter - 0.55)));
    vec3 hit = first_hit(PANE(EYE).xyz + way + normal * (0.02 + 0.001 * length(way)), mirrored, length(way), jitter);
    vec3 seen = min(finite(textureLod(u_picture, hit.xy, 0.0).rgb), 1.6);
    // What is bright was dimmed to fit the screen, and would be lost in so faint a mirror.
    seen *= 1.0 + 1.2 * LAMPS * smoothstep(0.4, 1.2, max(seen.r, max(seen.g, seen.b)));
    colour = vec4((seen - sky_seen(vec3(mirrored.xy, abs(mirrored.z) + 0.02))) * hit.z, 1.0);
}
