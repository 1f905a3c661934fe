// At half size. rgb: what a wet pixel mirrors, less the sky that its own shader has put there; a: 1 if it is wet.
#include "filter.glsl"
#include "lighting.glsl"
#include "last_frame.glsl"
uniform sampler2D u_picture;
uniform sampler2D u_depth;

vec3 way_to(vec2 uv) {
    return sight_through(uv) * metres_deep(textureLod(u_depth, uv, 0.0).r);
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
    vec4 hit = mirrored_in_last_frame(PANE(EYE).xyz + way + normal * (0.03 + 0.002 * length(way)), mirrored);
    vec3 seen = min(finite(hit.rgb), 1.6);
    // What is bright was dimmed to fit the screen, and would be lost in so faint a mirror.
    seen *= 1.0 + 1.2 * LAMPS * smoothstep(0.4, 1.2, max(seen.r, max(seen.g, seen.b)));
    colour = vec4((seen - sky_seen(vec3(mirrored.xy, abs(mirrored.z) + 0.02))) * hit.a, 1.0);
}
