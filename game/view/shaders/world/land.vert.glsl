// Terrain and verges. Turf is smooth. Other land takes its light from the last corner of each triangle, which has
// the face's normal, and each pixel picks between its cover and rock, for crisp edges.
#include "light.glsl"
#include "lamplight.vert.glsl"
#include "shadow.vert.glsl"
#include "beam.vert.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // a: how much of the sky it sees
in vec4 lamplight;
in vec3 pattern;  // how rocky it is, how strongly fields show, and how gritty it is
#ifdef TURF
out vec3 v_cover;  // lit
out vec4 v_shadow;  // what a shadow leaves of its colour; how gritty it is
#else
out vec4 v_cover;  // a: the sunshine from afar, and from close by how gritty it is
flat out vec4 v_rock;  // a: how strongly its beds show
flat out vec4 v_shade;  // a: how strongly fields show
flat out vec3 v_sun;
flat out vec3 v_haze;
#endif
out vec4 v_plan;  // the place in the texture; the place among the beds; how rocky it is
#ifdef DISTANT
uniform sampler2DShadow u_far_shadows;
#else
out float v_close;
#endif
#if defined(HEADLIGHTS) && defined(TURF)
out float v_gain;
#elif defined(HEADLIGHTS)
flat out vec3 v_gain;
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 place = p3d_Vertex.xyz;
    vec4 haze = haze_at(place);
    project_shadows(place, normalize(p3d_Normal));
    // Slopes are lit as if they were steeper, which brings out their form.
    vec3 normal = normalize(p3d_Normal * vec3(1.6, 1.6, 1.0));
    vec3 shade = sky_light(normal) * p3d_Color.a * (0.76 + 0.24 * normal.z) + baked_lamplight(lamplight) * 2.0;
    vec3 sun = sun_light(normal);
    float clear = 1.0 - haze.a;
#ifdef TURF
    v_cover = mix(p3d_Color.rgb * (shade + sun), haze.rgb, haze.a);
    v_shadow = vec4(mix(p3d_Color.rgb * shade, haze.rgb, haze.a) / max(v_cover, 0.01), pattern.z);
#else
#if defined(DISTANT) && !defined(UNSHADOWED)
    v_cover = vec4(p3d_Color.rgb, textureLod(u_far_shadows, v_far, 0.0));
#else
    v_cover = vec4(p3d_Color.rgb, pattern.z);
#endif
    v_rock = vec4(ROCK * rock_tone(p3d_Normal), 0.3 * STRATA);
    v_shade = vec4(shade * clear, pattern.y * FIELDS);
    v_sun = sun * clear;
    v_haze = haze.rgb * haze.a;
#endif
    // Height shifts the texture, or it would smear down a cliff.
    v_plan.xy = (mat2(0.88, 0.47, -0.47, 0.88) * place.xy + place.z * vec2(0.45, 0.8)) / 520.0;
    v_plan.zw = vec2(place.z * 0.11, pattern.x);
#ifndef DISTANT
    // The fine texture fades out, or its end would show where the distant land begins.
    v_close = clear * clamp(1.6 - distance(place, u_eye.xyz) / 65.0, 0.0, 1.0);
#endif
#ifdef HEADLIGHTS
    project_beam(place);
    float gain = u_beam[1].w * clear * 0.6 / (shade.g + sun.g);
#ifdef TURF
    v_gain = gain;
#else
    v_gain = (shade + sun) * vec3(1.25, 1.0, 0.55) * gain;
#endif
#endif
}
