// Chevrons that run forward within a bright frame.
#include "colour.glsl"
#include "light.glsl"
uniform vec4 u_pace;  // x: chevrons a second
in vec4 v_pattern;
in vec4 v_haze;
out vec4 colour;

void main() {
    const vec3 green = vec3(0.31, 0.88, 0.66);
    float phase = (v_pattern.y + 0.8 * abs(v_pattern.x)) / 2.7 - u_pace.x * u_eye.w, blur = min(fwidth(phase) * 1.5, 1.0);
    // Each is sharp at its front and fades behind. From afar they melt into one glow.
    float tail = fract(phase), chevron = smoothstep(0.3, 0.75, tail) * smoothstep(0.0, blur + 0.01, 1.0 - tail);
    chevron = mix(chevron, 0.7, smoothstep(0.25, 1.0, blur));
    vec2 inside = v_pattern.zw - abs(v_pattern.xy);
    float frame = 1.0 - smoothstep(0.16, 0.22, min(inside.x, inside.y));
    vec3 lit = mix(green * 0.2, mix(green, vec3(0.9, 1.0, 0.95), 0.6 * chevron * tail * tail), chevron);
    colour = vec4(shown(mix(mix(lit, green, frame), v_haze.rgb, 0.7 * v_haze.a)), 1.0);
#ifdef LINEAR
    colour.rgb *= 1.7;
#endif
}
