// It reads no uniform but its textures: a CPU would fetch each anew for every block of pixels.
#include "beam.frag.glsl"
uniform sampler2D u_country;
in vec4 v_cover;
in vec4 v_rock;
in vec4 v_plan;
#ifndef DISTANT
#include "shadow.frag.glsl"
uniform sampler2D u_soil;
in vec4 v_shadow;
in float v_close;
#endif
#ifdef HEADLIGHTS
in float v_gain;
#endif
out vec4 colour;

void main() {
    vec3 country = texture(u_country, v_plan.xy).rgb;
    float rocky = clamp((v_rock.a + country.g) * 40.0 - 40.0, 0.0, 1.0);
    float tone = clamp(abs(fract(v_plan.z + country.b * 0.6) - 0.5) * 24.0 - 6.0, -0.5, 0.5);
    float shift = mix((country.r - 0.5) * v_cover.a, tone * 0.3 * v_plan.w, rocky);
    vec3 ground = mix(v_cover.rgb, v_rock.rgb, rocky);
    ground += ground * shift * vec3(0.95, 0.75, 0.55);
#ifndef DISTANT
    vec3 soil = texture(u_soil, v_plan.xy * 36.0).rgb;
    ground *= 1.0 + (2.0 * mix(mix(soil.r, soil.b, v_shadow.a), soil.g, rocky) - 1.0) * v_close;
#ifndef UNSHADOWED
    ground *= mix(v_shadow.rgb, vec3(1.0), sunshine());
#endif
#endif
#ifdef HEADLIGHTS
    ground += ground * vec3(1.25, 1.0, 0.55) * (v_gain * beam());
#endif
    colour = vec4(ground, 1.0);
}
