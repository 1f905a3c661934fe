// Everything that stands still. All light is worked out here, so that a CPU has little to do for a pixel.
#include "light.glsl"
#include "shadow.vert.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 u_beam[2];  // the headlights: place, then direction and strength
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // a: 1 shines by itself
in vec4 lamplight;
out vec3 v_shade;
out vec3 v_sun;
#ifdef HEADLIGHTS
out vec3 v_beam;
out vec3 v_colour;
#endif
#if defined(DISTANT) && defined(HEADLIGHTS)
#error Headlights do not reach that far.
#endif
#ifdef DISTANT
uniform sampler2DShadow u_far_shadows;
out vec4 v_colour;
#endif
#ifdef GRID
uniform mat4 p3d_ModelMatrix;
out vec2 v_plan;
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 place = p3d_Vertex.xyz;
#ifdef GRID
    place = (p3d_ModelMatrix * p3d_Vertex).xyz;
    v_plan = place.xy;
#endif
    vec3 normal = normalize(p3d_Normal);
    vec4 haze = haze_at(place);
    haze.a *= 1.0 - 0.45 * p3d_Color.a;
    vec3 colour = p3d_Color.rgb * (1.0 - haze.a);
    v_shade = colour * mix(sky_light(normal) + lamplight.rgb * 2.0, vec3(1.0), p3d_Color.a) + haze.rgb * haze.a;
    v_sun = colour * sun_light(normal) * (1.0 - p3d_Color.a);
    project_shadows(place, normal);
#if defined(DISTANT) && defined(MOONLIT)
    v_colour = vec4(v_shade + v_sun, 1.0);
#elif defined(DISTANT)
    // A small triangle costs a CPU a whole block of pixels, so far away even the shadow is per vertex.
    v_colour = vec4(v_shade + v_sun * textureLod(u_far_shadows, v_far, 0.0), 1.0);
#endif
#ifdef HEADLIGHTS
    vec3 way = place - u_beam[0].xyz;
    v_beam = vec3(dot(way.xy, vec2(u_beam[1].y, -u_beam[1].x)), dot(way, u_beam[1].xyz), way.z);
    v_colour = colour * u_beam[1].w * vec3(1.0, 0.93, 0.75);
#endif
}
