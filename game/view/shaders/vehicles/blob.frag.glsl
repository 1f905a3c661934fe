#include "colour.glsl"
in vec2 v_at;
flat in float v_darkness;
out vec4 colour;

void main() {
    // 1 in the middle of a rounded square, and 0 at its edge.
    float under = 1.0 - min(dot(v_at * v_at, v_at * v_at), 1.0);
    colour = vec4(shown(mix(vec3(1.0), vec3(0.2, 0.2, 0.3), v_darkness * under * under)), 1.0);
}
