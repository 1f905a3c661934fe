// It reads no uniform but its textures: a CPU would fetch each anew for every block of pixels.
#include "beam.frag.glsl"
uniform sampler2D u_country;
in vec4 v_cover;
flat in vec4 v_rock;
flat in vec4 v_shade;
flat in vec3 v_sun;
flat in vec3 v_haze;
in vec4 v_plan;
#ifndef DISTANT
#include "shadow.frag.glsl"
uniform sampler2D u_soil;
in float v_close;
#endif
#ifdef HEADLIGHTS
flat in vec3 v_gain;
#endif
out vec4 colour;

void main() {
    vec3 country = texture(u_country, v_plan.xy).rgb;
    float rocky = clamp((v_plan.w + country.g) * 80.0 - 80.0, 0.0, 1.0);
    float bed = step(0.5, fract(v_plan.z + country.b * 0.25)) - 0.5;
    float shift = mix((country.r - 0.5) * v_shade.a, bed * v_rock.a, rocky);
    vec3 ground = mix(v_cover.rgb, v_rock.rgb, rocky);
    ground += ground * shift * vec3(0.95, 0.75, 0.55);
#ifndef DISTANT
    vec3 soil = texture(u_soil, v_plan.xy * 36.0).rgb;
    ground *= 1.0 + (2.0 * mix(soil.r, soil.b, v_cover.a) - 1.0) * v_close * (1.0 - rocky);
#endif
#if defined(UNSHADOWED)
    vec3 light = v_shade.rgb + v_sun;
#elif defined(DISTANT)
    vec3 light = v_shade.rgb + v_sun * v_cover.a;
#else
    vec3 light = v_shade.rgb + v_sun * sunshine();
#endif
#ifdef HEADLIGHTS
    light += v_gain * beam();
#endif
    colour = vec4(ground * light + v_haze, 1.0);
}
