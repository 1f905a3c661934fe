// Roads and pads from close by. With FILM, water or snow lies on them.
#include "light.glsl"
#include "lamplight.vert.glsl"
#include "shadow.vert.glsl"
#include "beam.vert.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec4 lamplight;
in vec3 pattern;  // the place in the texture, and how much tyres have marked it
out vec3 v_shade;
out vec3 v_sun;
out vec4 v_pattern;  // w: how much of the texture the haze leaves
#ifdef HEADLIGHTS
out vec3 v_colour;
#endif
#ifdef FILM
out vec4 v_film;  // its colour, and how much of the road it hides
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 place = p3d_Vertex.xyz, normal = normalize(p3d_Normal);
    vec4 haze = haze_at(place);
    vec3 colour = p3d_Color.rgb * (1.0 - haze.a), light = sky_light(normal) + baked_lamplight(lamplight) * 2.0;
#ifdef PASSING_DAY
    colour *= 1.0 - 0.2 * ROADS_WET;
#endif
    v_shade = colour * light + haze.rgb * haze.a;
    v_sun = colour * sun_light(normal);
    v_pattern = vec4(pattern, 1.0 - haze.a);
    project_shadows(place, normal);
#ifdef HEADLIGHTS
    project_beam(place);
    v_colour = colour * BEAM_COLOUR;
#endif
#ifdef FILM
    vec3 mirrored = reflect(normalize(place - u_eye.xyz), normal);
    float grazing = 1.0 - abs(dot(mirrored, normal));
    vec3 water = sky_toward(vec3(mirrored.xy, abs(mirrored.z) + 0.02)) + baked_lamplight(lamplight) * 0.5;
    vec3 snow = SNOW_COLOUR * (light + sun_light(normal) * 0.7);
    v_film = SNOW > 0.0 ? vec4(snow, 0.92 - 0.5 * pattern.z) : vec4(water, ROADS_WET * (0.1 + 0.55 * grazing * grazing * grazing));
    v_film = vec4(mix(v_film.rgb, haze.rgb, haze.a), v_film.a * (1.0 - lamplight.a));
#endif
}
