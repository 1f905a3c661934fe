// What a glossy surface mirrors on `high`. Nothing that passes/surroundings.py draws may read it.
#include "lighting.glsl"
uniform sampler2D u_surroundings;

// The side that a way leads to, and the place on it from -1 to 1.
vec3 side_toward(vec3 way) {
    vec3 size = abs(way) + 1e-6;
    if (way.z > max(size.x, size.y)) return vec3(vec2(way.x, -way.y) / size.z, 4.0);
    if (size.y > size.x) return vec3(vec2(way.y > 0.0 ? way.x : -way.x, way.z) / size.y, way.y > 0.0 ? 0.0 : 2.0);
    return vec3(vec2(way.x > 0.0 ? -way.y : way.y, way.z) / size.x, way.x > 0.0 ? 3.0 : 1.0);
}

// `blur` is in radians.
vec3 surroundings_seen(vec3 place, vec3 way, float blur) {
    // All of it is taken to be 30 m away, so that it slides by as the vehicle leaves where it was drawn.
    vec3 moved = place - PANE(FACES + int(side_toward(way).z)).xyz;
    float trust = (1.0 - smoothstep(25.0, 60.0, length(moved))) * smoothstep(-0.45, -0.2, way.z);
    if (trust <= 0.0) return sky_seen(way);
    vec3 at = side_toward(way * 30.0 + vec3(moved.xy * (length(way.xy) * 20.0 / max(length(moved.xy), 20.0)), 0.0)), sum = vec3(0.0);
    for (int tap = 4; tap < 10; ++tap) {
        vec2 on_side = clamp(at.xy + DISC[tap] * blur, -0.99, 0.99) * 0.5 + 0.5;
        sum += textureLod(u_surroundings, (on_side + vec2(at.z, float(SLOT))) / vec2(5.0, float(MOST_PANES)), 0.0).rgb;
    }
    return mix(sky_seen(way), clamp(sum / 6.0, 0.0, 12.0), trust);
}
