// Land with no rock and no fields, which is most of it beside a road. It saves a texture.
#include "beam.frag.glsl"
#include "shadow.frag.glsl"
uniform sampler2D u_soil;
in vec3 v_cover;
in vec4 v_plan;
in vec4 v_shadow;
in float v_close;
#ifdef HEADLIGHTS
in float v_gain;
#endif
out vec4 colour;

void main() {
    vec3 soil = texture(u_soil, v_plan.xy * 36.0).rgb;
    vec3 ground = v_cover * (1.0 + (2.0 * mix(soil.r, soil.b, v_shadow.a) - 1.0) * v_close);
#ifndef UNSHADOWED
    ground *= mix(v_shadow.rgb, vec3(1.0), sunshine());
#endif
#ifdef HEADLIGHTS
    ground += ground * vec3(1.25, 1.0, 0.55) * (v_gain * beam());
#endif
    colour = vec4(ground, 1.0);
}
