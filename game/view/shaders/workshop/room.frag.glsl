#include "colour.glsl"
in vec4 v_colour;
in vec2 v_uv;
#ifdef TEXTURED
uniform sampler2D p3d_Texture0;  // Mid grey leaves the colour as it is.
#endif
#ifdef GROUND_FLOOR
#include "shadow.frag.glsl"
uniform sampler2D u_mirror;
in vec4 v_screen;
in vec2 v_sun;

// Polished concrete draws a reflection out up and down.
vec3 mirrored(vec2 at) {
#if QUALITY > 0
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 16; ++tap) {
        vec2 aside = vec2(0.004, 0.016) * vec2(cos(2.4 * float(tap)), sin(2.4 * float(tap))) * sqrt((float(tap) + 0.5) / 16.0);
        sum += clamp(textureLod(u_mirror, at + aside, 0.0).rgb, 0.0, 1.6);
    }
    return sum / 16.0;
#else
    return textureLod(u_mirror, at, 0.0).rgb;
#endif
}
#endif
out vec4 colour;

void main() {
    vec3 lit = v_colour.rgb, grain = vec3(0.5);
#ifdef TEXTURED
    grain = texture(p3d_Texture0, v_uv).rgb;
#endif
#ifdef GROUND_FLOOR
    // The patch of sun is sharp at the threshold, and softer the further it lies from there.
    float sunlit = clamp((1.0 - abs(v_sun.x)) / (0.01 + 0.09 * abs(v_sun.y)), 0.0, 1.0) * clamp(4.0 - 4.0 * v_sun.y, 0.0, 1.0);
#if QUALITY > 0
    sunlit *= sunshine();
#endif
    lit *= 1.0 + vec3(0.72, 0.38, 0.06) * sunlit;
#endif
    colour = vec4(shown(lit * grain * 2.0), 1.0);
#ifdef GROUND_FLOOR
    // Stains and scuffs are dull.
    float shine = v_screen.w * min(grain.g * grain.g * 4.0, 1.1);
    vec3 seen = mirrored(v_screen.xy / v_screen.z);
#ifdef LINEAR
    colour = vec4(mix(colour.rgb, seen, shine), 0.15);
#else
    colour.rgb = colour.rgb * (1.0 - 0.8 * shine) + seen * (0.45 + 0.75 * seen) * shine;
#endif
#elif defined(LINEAR)
    float glow = clamp(v_colour.a, 0.0, 1.0);
    colour = vec4(colour.rgb * (1.0 + 1.9 * glow), 0.55 + 0.45 * glow);
#endif
}
