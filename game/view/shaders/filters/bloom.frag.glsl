// Blurs of four widths, each from a smaller copy of the picture. What is bright counts for more.
// Alpha is the pane's exposure.
#include "filter.glsl"
#include "colour.glsl"
#include "light.glsl"
uniform sampler2D u_picture;

// The eye opens a little in a dark valley or a tunnel, but night stays night.
float exposure(vec2 size) {
    float level = max(log2(size.y * PANE(RECTANGLE).w / 9.0), 0.0), sum = 0.0;
    for (int tap = 0; tap < 25; ++tap) {
        vec2 uv = PANE(RECTANGLE).xy + PANE(RECTANGLE).zw * (0.18 + 0.16 * vec2(tap % 5, tap / 5));
        sum += min(luminance(textureLod(u_picture, uv, level).rgb), 1.0) / 25.0;
    }
    return clamp(pow(max(sum, 1e-3) / mix(0.26, 0.085, LAMPS * LAMPS), -0.36), 0.8, mix(1.4, 1.15, LAMPS * LAMPS));
}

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
            sum += seen * (peak * peak / (peak * peak + mix(2.2, 0.35, LAMPS * LAMPS)) * exp2(-0.55 * dot(at, at)));
        }
    }
    colour = vec4(finite(sum * (1.0 + 1.2 * LAMPS * LAMPS) / (4.0 * 7.9)), exposure(size));
}
