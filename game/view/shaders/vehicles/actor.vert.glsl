// Vehicles and props. `finish` is the place of a material's name in model_nodes.FINISHES.
#include "light.glsl"
#include "shadow.vert.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 u_look[3];  // paint and opacity; headlights, brake lights and thrust; lamplight
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;
in float finish;
#include "moving_parts.glsl"
#if QUALITY > 1
#include "surface.vert.glsl"
flat out vec3 v_finish;
out vec3 v_bulge;
#else
out vec3 v_shade;
out vec3 v_sun;
out vec4 v_mirror;  // the mirrored line of sight, and the gloss
#endif
out vec3 v_uv;  // z: the opacity
#ifdef ALPHA
out float v_alpha;
#endif
#ifdef LIVERY
uniform vec4 u_livery[3];  // a plane; the band's half width and period; its colour
out vec2 v_band;
out vec3 v_other;  // what the band adds to v_shade
out vec3 v_other_sun;
#endif

void main() {
    vec4 vertex = p3d_Vertex;
    vec3 normal = p3d_Normal;
    move_part(vertex, normal);
    gl_Position = p3d_ModelViewProjectionMatrix * vertex;
    vec3 place = (p3d_ModelMatrix * vertex).xyz;
    normal = normalize(mat3(p3d_ModelMatrix) * normal);
    vec3 sight = normalize(place - u_eye.xyz);
    bool is_clear = abs(finish - 9.0) < 0.5;
    int kind = is_clear ? 3 : finish > 9.5 ? 0 : int(finish + 0.5);
    vec3 colour = part_colour(p3d_Color.rgb) * (kind == 1 ? u_look[0].rgb : vec3(1.0));
    float glow = kind == 5 ? 1.0 : kind >= 6 ? u_look[1][kind - 6] : 0.0;
#ifdef LIVERY
    v_band = vec2(p3d_Vertex.x * u_livery[0].x, dot(p3d_Vertex.yz, u_livery[0].yz) - u_livery[0].w);
#endif
#if QUALITY > 1
    hand_on(place, normal, vec4(colour, p3d_Color.a));
    v_bulge = mat3(p3d_ModelMatrix) * clamp(p3d_Vertex.xyz * vec3(0.12, 0.06, 0.36), -0.3, 0.3);
    v_finish = vec3(finish, glow, u_look[2].r);
    v_uv = vec3(p3d_MultiTexCoord0, u_look[0].a);
#ifdef LIVERY
    v_other = kind == 1 ? p3d_Color.rgb * (u_livery[2].rgb - u_look[0].rgb) : vec3(0.0);
#endif
#else
    float grazing = pow(max(1.0 - abs(dot(normal, sight)), 0.0), 3.0);
    float gloss = kind == 0 || kind > 4 ? 0.0 : kind == 3 ? 0.2 + 0.45 * grazing : kind == 4 ? 0.45 : 0.06 + 0.36 * grazing;
    vec4 haze = haze_at(place);
    vec3 lamplight = u_look[2].rgb * (0.75 + 0.35 * normal.z);
    vec3 lit = mix(colour * (sky_light(normal) * 1.12 + lamplight), colour * 1.15 + 0.3 * max(glow - 1.0, 0.0), min(glow, 1.0));
    v_shade = mix(lit * (1.0 - 0.8 * gloss), haze.rgb, haze.a);
    v_sun = colour * sun_light(normal) * max(1.0 - glow, 0.0) * (1.0 - gloss) * (1.0 - haze.a) * 0.85;
    // Clear glass mirrors as much as dark glass does, however little else of it shows.
    float opacity = is_clear ? 0.12 + gloss : 1.0;
    v_mirror = vec4(reflect(sight, normal), gloss * (1.0 - haze.a) * (is_clear ? 0.8 / opacity : 1.0));
#if QUALITY == 0
    v_shade += sky_toward(v_mirror.xyz) * v_mirror.w;
    v_sun += SUN * (smoothstep(0.9, 1.0, dot(v_mirror.xyz, SUN_WAY)) * 1.3 * v_mirror.w);
#endif
#ifdef LIVERY
    vec3 change = kind == 1 ? p3d_Color.rgb * (u_livery[2].rgb - u_look[0].rgb) * (1.0 - 0.8 * gloss) * (1.0 - haze.a) : vec3(0.0);
    v_other = change * (sky_light(normal) * 1.12 + lamplight);
    v_other_sun = change * sun_light(normal) * 0.82;
#endif
#ifdef ALPHA
    v_alpha = p3d_Color.a;
#endif
    v_uv = vec3(p3d_MultiTexCoord0, opacity * u_look[0].a);
    project_shadows(place, normal);
#endif
}
