#include "colour.glsl"
in vec3 v_colour;
in vec4 v_streak;
out vec4 colour;

void main() {
    vec2 at = v_streak.xy / v_streak.z;
    float ripple = abs(fract(v_streak.w) - 0.5) + abs(fract(v_streak.w * 0.37) - 0.5);
    vec2 left = max(1.0 - at * at * vec2(1.0 + 2.0 * ripple, 1.0), 0.0);
    colour = vec4(shown(v_colour) * (left.x * left.x * left.y * (0.7 + 0.3 * at.y) * (1.25 - 0.5 * ripple)), 0.0);
}
