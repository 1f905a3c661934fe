// Terrain and verges. It is lit both as its cover and as rock, and each pixel picks one, for crisp edges.
#include "light.glsl"
#include "shadow.vert.glsl"
#include "beam.vert.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // a: how much of the sky it sees
in vec4 lamplight;
in vec3 pattern;  // how rocky it is, how strongly fields show, and how gritty it is
out vec4 v_cover;  // a: how strongly fields show
out vec4 v_rock;  // a: how rocky it is
out vec4 v_plan;  // the place in the texture; which tone its rock has; how clear the air is
#ifdef DISTANT
uniform sampler2DShadow u_far_shadows;
#else
out vec4 v_shadow;  // what a shadow leaves of its colour; how gritty it is
out float v_close;
#endif
#ifdef HEADLIGHTS
out float v_gain;
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 place = p3d_Vertex.xyz;
    vec4 haze = haze_at(place);
    project_shadows(place, normalize(p3d_Normal));
    // Slopes are lit as if they were steeper, which brings out their form.
    vec3 normal = normalize(p3d_Normal * vec3(1.6, 1.6, 1.0));
    vec3 shade = sky_light(normal) * p3d_Color.a * (0.76 + 0.24 * normal.z) + lamplight.rgb * 2.0;
    vec3 sun = sun_light(normal);
#if defined(DISTANT) && !defined(UNSHADOWED)
    sun *= textureLod(u_far_shadows, v_far, 0.0);
#endif
    float clear = 1.0 - haze.a;
    v_cover = vec4(mix(p3d_Color.rgb * (shade + sun), haze.rgb, haze.a), pattern.y * FIELDS * clear);
    v_rock = vec4(mix(ROCK * (shade + sun), haze.rgb, haze.a), pattern.x);
    // Height shifts the texture, or it would smear down a cliff.
    v_plan.xy = (mat2(0.88, 0.47, -0.47, 0.88) * place.xy + place.z * vec2(0.45, 0.8)) / 520.0;
    // In strata the tone follows the height, and in other rock the way that it leans.
    float lean = dot(normal.xy, vec2(SUN_WAY.y, -SUN_WAY.x)) + 2.0 * p3d_Normal.z;
    v_plan.zw = vec2(mix(lean * 0.3, place.z * 0.11, STRATA), clear);
#ifndef DISTANT
    v_shadow = vec4(mix(p3d_Color.rgb * shade, haze.rgb, haze.a) / max(v_cover.rgb, 0.01), pattern.z);
    // The fine texture fades out, or its end would show where the distant land begins.
    v_close = clear * clamp(1.6 - distance(place, u_eye.xyz) / 65.0, 0.0, 1.0);
#endif
#ifdef HEADLIGHTS
    project_beam(place);
    v_gain = u_beam[1].w * clear * 0.6 / (shade.g + sun.g);
#endif
}
