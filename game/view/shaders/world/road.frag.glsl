#include "shadow.frag.glsl"
#include "beam.frag.glsl"
uniform sampler2D u_pattern;
in vec3 v_shade;
in vec3 v_sun;
in vec4 v_pattern;
#ifdef HEADLIGHTS
in vec3 v_colour;
#endif
#ifdef FILM
in vec4 v_film;
#endif
out vec4 colour;

void main() {
    vec3 pattern = texture(u_pattern, v_pattern.xy).rgb;
#ifdef UNSHADOWED
    vec3 lit = v_shade + v_sun;
#else
    vec3 lit = v_shade + v_sun * sunshine();
#endif
    lit *= 1.0 + (pattern.r * 2.0 - 1.0 - pattern.g * v_pattern.z * 0.36) * v_pattern.w;
#ifdef FILM
    lit = mix(lit, v_film.rgb, v_film.a * clamp(pattern.b * 4.5 - 1.6 - pattern.g * v_pattern.z, 0.3, 1.0));
#endif
#ifdef HEADLIGHTS
    lit += v_colour * (beam() * pattern.r * 2.0);
#endif
    colour = vec4(lit, 1.0);
}
