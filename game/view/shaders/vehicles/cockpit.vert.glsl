// A whole cockpit. It has a light of its own, so that it keeps its colours in shade and at night.
#include "light.glsl"
#include "sunshine.vert.glsl"
#if QUALITY > 1
#include "lighting.glsl"
#endif
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 u_look[3];  // as in actor.vert.glsl
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in float finish;
out vec4 v_colour;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 place = (p3d_ModelMatrix * p3d_Vertex).xyz;
    vec3 normal = normalize(mat3(p3d_ModelMatrix) * p3d_Normal), sight = normalize(place - u_eye.xyz);
    int kind = int(finish + 0.5);
    vec3 colour = p3d_Color.rgb * (kind == 1 ? u_look[0].rgb : vec3(1.0));
    // The whole cabin is in the sun or out of it.
    float sunlit = sunshine_at(u_eye.xyz + SUN_WAY * 0.5);
    vec3 lamplight = u_look[2].rgb;
#if QUALITY > 1
    sunlit = sunshine_on(u_eye.xyz + SUN_WAY * 3.0, vec3(0.0), 3.0);
    lamplight = 0.55 * lamplight_on(place, normal, normal, 0.0).spread;
#endif
    vec3 fill = mix(vec3(1.08, 1.0, 0.86), vec3(0.7, 0.58, 0.46), LAMPS);
    float form = 0.92 + 0.2 * normal.z - 0.1 * abs(dot(normal, cross(sight, vec3(0.0, 0.0, 1.0))));
    vec3 light = (0.5 * (AMBIENT + fill) + 0.7 * lamplight) * form + sun_light(normal) * (0.4 * sunlit);
    float grazing = pow(max(1.0 - abs(dot(normal, sight)), 0.0), 3.0);
    float gloss = kind == 0 || kind > 4 ? 0.0 : kind == 4 ? 0.3 : 0.05 + 0.2 * grazing;
    vec3 lit = mix(colour * light, sky_toward(reflect(sight, normal)), gloss);
    v_colour = vec4(kind == 5 ? colour * (1.08 - 0.2 * LAMPS) : lit, 1.0);
#if QUALITY > 1
    if (kind != 5) v_colour.a = 0.4;  // so that occlusion darkens its corners
#endif
}
