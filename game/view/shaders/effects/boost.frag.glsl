// A white core shows at night, and a dark rim on snow.
#include "colour.glsl"
in vec4 v_colour;
in vec2 v_corner;
in vec3 v_look;
flat in float v_brightness;
out vec4 colour;

void main() {
    float inside = 1.0 - mix(dot(v_corner, v_corner), abs(v_corner.x) + abs(v_corner.y), v_look.x);
    vec3 rim = v_colour.rgb * v_colour.rgb * 0.55;
    vec3 body = mix(v_colour.rgb, rim, min(2.0 * v_look.z, 1.0) * (1.0 - smoothstep(0.1, 0.42, inside)));
    body = mix(body, vec3(1.0), v_look.y * smoothstep(0.6, 0.95, inside));
    float covered = clamp(inside * (1.6 + 14.0 * v_look.z), 0.0, 1.0);
#if QUALITY > 1
    // What is brighter than white would have a hard edge.
    covered *= smoothstep(0.0, 0.8, inside);
#endif
    colour = vec4(shown(body * v_brightness), v_colour.a * covered);
}
