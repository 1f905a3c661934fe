#if QUALITY > 1
#include "lighting.glsl"
in vec3 v_place;
#else
in vec4 v_haze;
#endif
uniform sampler2D u_crust;
in vec4 v_plan;
in vec4 v_crust;
out vec4 colour;

void main() {
    float swell = texture(u_crust, v_plan.zw).b;
    vec2 plates = texture(u_crust, v_plan.xy + swell * 0.22, -0.7).rg;
    float heat = (plates.r * 0.72 + swell * 1.15 - 0.28) * clamp(v_crust.a, 0.0, 1.0);
    // From dark through red and orange to yellow.
    vec3 glow = clamp((heat - vec3(0.27, 0.42, 0.75)) * vec3(3.4, 1.35, 0.9), 0.0, 1.0) * vec3(1.0, 0.92, 0.5);
    vec3 crust = v_crust.rgb * (0.5 + plates.g) * (1.0 - 0.7 * glow.r);
#if QUALITY > 1
    colour = solid(linear(crust), vec3(0.0), linear(glow) * (0.95 + 0.25 * LAMPS), v_place);
#else
    colour = vec4(mix(crust + glow, v_haze.rgb, v_haze.a * mix(1.0, v_haze.a, 0.8 * glow.r)), 1.0);
#endif
}
