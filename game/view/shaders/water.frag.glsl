#include "light.glsl"
in vec3 v_colour;
in vec4 v_ripple;
out vec4 colour;

vec3 wave(vec3 phase) {
    vec3 saw = abs(fract(phase) * 2.0 - 1.0);
    return saw * saw * (3.0 - 2.0 * saw) - 0.5;
}

void main() {
    vec2 plan = v_ripple.xy;
    vec3 swell = wave(plan.x * vec3(0.083, -0.051, 0.021) + plan.y * vec3(0.029, 0.097, -0.043) + u_eye.w * vec3(0.11, 0.08, 0.05));
    vec3 chop = wave(plan.x * vec3(0.53, -0.71, 0.19) + plan.y * vec3(0.37, 0.17, -0.97) + swell.yzx * 1.7 + u_eye.w * vec3(0.3, -0.24, 0.2));
    float crest = chop.x + chop.y + chop.z;
    float foam = clamp((0.16 + 0.1 * swell.x + 0.04 * crest - v_ripple.z) * 25.0, 0.0, 0.75);
    vec3 lit = v_colour + SUN * v_ripple.w * (clamp(crest * 5.0 + 3.0 * swell.x * swell.y - 5.6, 0.0, 1.0) + 0.1 * crest + 0.2 * (swell.y + swell.z));
    colour = vec4(mix(lit, mix(AMBIENT, SUN, 0.5) * 1.2, foam), 1.0);
}
