// Blurs of four widths, each from a smaller copy of the picture. What is bright counts for more.
#include "filter.glsl"
#include "light.glsl"
uniform sampler2D u_picture;

void main() {
    vec2 size = vec2(textureSize(u_picture, 0));
    // The glow is as wide, as a share of the picture, at any size.
    float first = max(log2(size.y / 300.0), 0.0);
    vec3 sum = vec3(0.0);
    for (int width = 0; width < 4; ++width) {
        float level = first + 1.35 * float(width);
        vec2 step = exp2(level) * 1.15 / size;
        for (int tap = 0; tap < 25; ++tap) {
            vec2 at = vec2(tap % 5 - 2, tap / 5 - 2);
            vec3 seen = textureLod(u_picture, within_pane(v_uv + at * step, 0.5 * step), level).rgb;
            float peak = max(seen.r, max(seen.g, seen.b));
            sum += seen * (peak * peak / (peak * peak + mix(2.2, 0.25, LAMPS * LAMPS)) * exp2(-0.55 * dot(at, at)));
        }
    }
    colour = vec4(finite(sum / (4.0 * 7.9)), 1.0);
}
