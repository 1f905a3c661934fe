// Smooths what occlusion.frag.glsl found, without crossing an edge, and puts it into the picture.
#include "filter.glsl"
#include "colour.glsl"
uniform sampler2D u_picture;
uniform sampler2D u_depth;
uniform sampler2D u_occlusion;
#ifdef WET
uniform sampler2D u_mirrored;

// Each row of eight in wet.frag.glsl looks at another height.
vec3 mirrored() {
    vec2 texel = 1.0 / vec2(textureSize(u_mirrored, 0));
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < 16; ++tap) sum += textureLod(u_mirrored, within_pane(v_uv + texel * vec2(float(tap & 1) - 0.5, float(tap >> 1) - 3.5), texel), 0.0);
    return sum.rgb / max(sum.a, 0.5);
}
#endif

float nearness(ivec2 pixel) {
    return 1.0 / metres_deep(texelFetch(u_depth, clamp(pixel, ivec2(0), textureSize(u_depth, 0) - 1), 0).r);
}

// On a flat surface, nearness changes evenly from pixel to pixel.
float slope(ivec2 pixel, ivec2 step, float own) {
    float on = nearness(pixel + step) - own, back = own - nearness(pixel - step);
    return abs(on) < abs(back) ? on : back;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy), last = textureSize(u_occlusion, 0) - 1;
    float own = nearness(pixel), weights = 0.0;
    vec2 slopes = vec2(slope(pixel, ivec2(1, 0), own), slope(pixel, ivec2(0, 1), own));
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < 16; ++tap) {
        ivec2 other = clamp((pixel + 1) / 2 + ivec2(tap & 3, tap >> 2) - 2, ivec2(0), last);
        float off = abs(nearness(other * 2) - own - dot(slopes, vec2(other * 2 - pixel))) / own;
        float weight = 1.0 / (1.0 + 900.0 * off * off) + 1e-5;
        sum += texelFetch(u_occlusion, other, 0) * weight;
        weights += weight;
    }
    sum /= weights;
    vec4 scene = texelFetch(u_picture, pixel, 0);
    // Shade stays coloured.
    vec3 open = mix(vec3(0.07, 0.08, 0.14), vec3(1.0), sum.a * mix(sum.a, 1.0, 0.3));
    vec3 light = scene.rgb * mix(open, vec3(1.0), scene.a < 0.0 ? min(-6.0 * scene.a, 0.3) : min(scene.a, 1.0));
#ifdef WET
    if (scene.a < 0.0) light = max(light - mirrored() * scene.a, 0.3 * light);
#endif
    // A shadow in the air dims the sky and keeps its hue.
    light = luminance(sum.rgb) > 0.0 ? light + sum.rgb : light * max(1.0 + luminance(sum.rgb) / (luminance(light) + 0.05), 0.7);
    colour = vec4(finite(light), 1.0);
}
