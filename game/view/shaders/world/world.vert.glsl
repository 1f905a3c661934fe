// Everything that stands still. All light is worked out here, so that a CPU has little to do for a pixel.
#include "light.glsl"
#include "lamplight.vert.glsl"
#include "shadow.vert.glsl"
#include "beam.vert.glsl"
#include "dissolve.vert.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // a: 1 shines by itself
in vec4 lamplight;  // a: how far the wind bends it
#if QUALITY > 1
#include "surface.vert.glsl"
out vec2 v_leaf;  // 1 for a leaf, and how high up in its plant it is
#else
out vec3 v_shade;
out vec3 v_sun;
#endif
#ifdef HEADLIGHTS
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
    vec4 paint = baked_paint(p3d_Color);
    vec3 place = p3d_Vertex.xyz;
#ifdef TREES
    project_hole(place, lamplight.a);
#endif
#ifndef DISTANT
    // Slow gusts cross the land, and a quick flutter rides on them.
    vec2 wave = abs(fract(u_eye.w * vec2(0.27, 1.1) - dot(place, vec3(0.8, 0.5, 0.4)) * vec2(0.04, 0.5)) - 0.5) * 2.0;
    wave = wave * wave * (3.0 - 2.0 * wave) - 0.5;
    place += vec3(0.8, 0.6, 0.15) * (lamplight.a * WIND * (wave.x + wave.y * (0.45 + 0.4 * wave.x)));
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place, 1.0);
#ifdef GRID
    place = (p3d_ModelMatrix * p3d_Vertex).xyz;
    v_plan = place.xy;
#endif
    vec3 normal = normalize(p3d_Normal);
#if QUALITY > 1
    hand_on(place, normal, paint);
    v_leaf = lamplight.rg;
#else
    vec4 haze = haze_at(place);
    haze.a *= 1.0 - 0.45 * paint.a;
    vec3 colour = paint.rgb * (1.0 - haze.a);
    v_shade = colour * mix(sky_light(normal) + baked_lamplight(lamplight) * 2.0, vec3(1.0), paint.a) + haze.rgb * haze.a;
    v_sun = colour * sun_light(normal) * (1.0 - paint.a);
    project_shadows(place, normal);
#if defined(DISTANT) && defined(UNSHADOWED)
    v_colour = vec4(v_shade + v_sun, 1.0);
#elif defined(DISTANT)
    // A small triangle costs a CPU a whole block of pixels, so far away even the shadow is per vertex.
    v_colour = vec4(v_shade + v_sun * textureLod(u_far_shadows, v_far, 0.0), 1.0);
#endif
#ifdef HEADLIGHTS
    project_beam(place);
    v_colour = colour * BEAM_COLOUR;
#endif
#endif
}
