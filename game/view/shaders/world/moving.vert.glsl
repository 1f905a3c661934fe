// What the shaders of people and of moving scenery share.
#include "light.glsl"
#include "lamplight.vert.glsl"
#include "shadow.vert.glsl"
#include "beam.vert.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // a: 1 shines by itself
in vec4 lamplight;  // a: how far it is along a wing or a cable
in vec4 anchor;  // w: a random phase
#if QUALITY > 1
#include "surface.vert.glsl"
out vec2 v_leaf;
#else
out vec3 v_shade;
out vec3 v_sun;
#endif
#ifdef HEADLIGHTS
out vec3 v_colour;
#endif

const float TAU = 6.2831853;
const vec3 UP = vec3(0.0, 0.0, 1.0);

vec3 turned(vec3 vector, vec3 axis, float angle) {
    return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

void show(vec3 place, vec3 normal) {
    vec4 paint = baked_paint(p3d_Color);
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
#if QUALITY > 1
    hand_on(place, normal, paint);
    v_leaf = vec2(0.0);
#else
    vec4 haze = haze_at(place);
    haze.a *= 1.0 - 0.45 * paint.a;
    vec3 colour = paint.rgb * (1.0 - haze.a);
    v_shade = colour * mix(sky_light(normal) * 1.1 + baked_lamplight(lamplight) * 2.0, vec3(1.0), paint.a) + haze.rgb * haze.a;
    v_sun = colour * sun_light(normal) * (1.0 - paint.a);
    project_shadows(place, normal);
#ifdef HEADLIGHTS
    project_beam(place);
    v_colour = colour * BEAM_COLOUR;
#endif
#endif
}
