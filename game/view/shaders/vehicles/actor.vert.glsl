// Vehicles and props. `finish` is the place of a material's name in model_nodes.FINISHES.
#include "light.glsl"
#if defined(BAKED) && (QUALITY > 0 || !defined(PAINTWORK))
#error Only a vehicle on `low` has a baked livery.
#endif
#ifdef BAKED
#include "sunshine.vert.glsl"
#else
#include "shadow.vert.glsl"
#endif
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
#ifdef PAINTWORK
#include "dirt.glsl"
uniform vec4 u_part;  // its pivot in the vehicle's axes, and 1 if it takes the livery
uniform vec3 u_refit;  // times its width and its length, and a rise for each metre forward
out vec4 v_own;  // as in livery.glsl
out vec4 v_facing;
#if QUALITY < 2
// A pixel's colour is not known yet, so v_shade and v_sun hold only what is added to it.
out vec3 v_colour;
out vec4 v_light;  // from the sky and lamps; w: the share of SUNSHINE
out vec3 v_dirt;
#endif
#ifdef BAKED
out vec4 v_beside_and_above;  // as in baked_livery.glsl
out vec2 v_at_the_end;
#endif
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
#ifdef PAINTWORK
    vec3 refitted = vec3(p3d_Vertex.xy * u_refit.xy, p3d_Vertex.z + p3d_Vertex.y * u_refit.z);
    v_own = vec4(refitted + u_part.xyz, kind == 1 ? u_part.w * max(p3d_Color.g, 0.01) : 0.0);
    v_facing = vec4(p3d_Normal, float(finish > 9.5));
#endif
#if QUALITY > 1
    hand_on(place, normal, vec4(colour, p3d_Color.a));
    v_bulge = mat3(p3d_ModelMatrix) * clamp(p3d_Vertex.xyz * vec3(0.12, 0.06, 0.36), -0.3, 0.3);
    v_finish = vec3(finish, glow, u_look[2].r);
    v_uv = vec3(p3d_MultiTexCoord0, u_look[0].a);
#else
    float squarely = min(abs(dot(normal, sight)), 1.0), grazing = pow(max(1.0 - squarely, 0.0), 3.0);
    float gloss = kind == 0 || kind > 4 ? 0.0 : kind == 3 ? 0.2 + 0.45 * grazing : kind == 4 ? 0.45 : 0.06 + 0.36 * grazing;
    vec4 haze = haze_at(place);
    vec3 mirrored = reflect(sight, normal), added = vec3(0.3 * max(glow - 1.0, 0.0)), shine = vec3(0.0);
    // Clear glass mirrors as much as dark glass does, however little else of it shows.
    float opacity = is_clear ? 0.12 + gloss : 1.0;
#ifdef PAINTWORK
    v_dirt = vec3(0.0);
    if (IS_DIRTY) v_dirt = dirt_at(v_own.xyz, p3d_Normal, u_part.w) * dirt_held(kind);
    float clean = max(1.0 - 1.6 * max(v_dirt.x, v_dirt.y), 0.1);
    if (kind == 1) {
        // Flakes throw the sun back broadly, and the sky too, in the paint's own colour.
        float broad = max(dot(mirrored, SUN_WAY), 0.0);
        broad *= broad * broad * broad;
        shine = ((colour + 0.15) * (0.75 * METALLIC + 0.3 * PEARL) + 0.06 * MATTE) * (broad * clean);
        colour = finished(colour, squarely);
        added += colour * AMBIENT * (0.4 * METALLIC * clean * smoothstep(0.0, 0.25, mirrored.z));
        // A clear coat mirrors the low sky most, which draws a line of light along each curve.
        gloss += 0.16 * smoothstep(-0.1, 0.05, mirrored.z) * (1.0 - smoothstep(0.1, 0.45, mirrored.z));
        gloss *= 1.0 - 0.92 * MATTE + 0.25 * PEARL;
    }
    if (kind == 1 || kind == 2) gloss += WET * (0.07 + 0.2 * grazing);
    if (kind == 0) colour *= 1.0 - 0.25 * WET;
    gloss *= clean;
    added += HALO.rgb * (HALO.a * (0.2 + 1.1 * (1.0 - squarely) * (1.0 - squarely)));
    haze = mix(haze, vec4(0.0, 0.0, 0.0, 0.35), HALO.a);
#endif
    float left = 1.0 - haze.a;
    vec3 lamplight = u_look[2].rgb * (0.75 + 0.35 * normal.z);
    vec3 from_sky = mix(sky_light(normal) * 1.12 + lamplight, vec3(1.15), min(glow, 1.0)) * ((1.0 - 0.8 * gloss) * left);
    float from_sun = sun_share(normal) * max(1.0 - glow, 0.0) * (1.0 - gloss) * left * 0.85;
    v_shade = mix(added, haze.rgb, haze.a);
    v_sun = SUNSHINE * shine * left;
#ifdef PAINTWORK
    v_colour = colour;
    v_light = vec4(from_sky, from_sun);
#else
    v_shade += colour * from_sky;
    v_sun += colour * SUNSHINE * from_sun;
#endif
    v_mirror = vec4(mirrored, gloss * left * (is_clear ? 0.8 / opacity : 1.0));
#if QUALITY == 0
    v_shade += sky_toward(mirrored) * v_mirror.w;
    v_sun += SUN * (smoothstep(0.9, 1.0, dot(mirrored, SUN_WAY)) * 1.3 * v_mirror.w);
#endif
#ifdef ALPHA
    v_alpha = p3d_Color.a;
#endif
    v_uv = vec3(p3d_MultiTexCoord0, opacity * u_look[0].a);
#ifdef BAKED
    // The shadow is looked up here, which wins back what the livery and the dirt cost in each pixel.
    float sunlit = sunshine_at(place + normal * 0.12 + SUN_WAY * 0.25);
    v_shade += v_sun * sunlit;
    v_light.rgb += SUNSHINE * (v_light.w * sunlit);
    vec4 beside = v_own.x < 0.0 ? u_paintwork[FIRST_LAYER] : u_paintwork[FIRST_LAYER + 1], above = u_paintwork[FIRST_LAYER + 2];
    vec4 end = v_own.y > 0.0 ? u_paintwork[FIRST_LAYER + 3] : u_paintwork[FIRST_LAYER + 4];
    v_beside_and_above = v_own.yzyx * vec4(beside.xy, above.xy) + vec4(beside.zw, above.zw);
    v_at_the_end = finish > 9.5 ? 1.95 * p3d_MultiTexCoord0 - 0.975 : v_own.xz * end.xy + end.zw;
    v_facing.xyz = finish > 9.5 ? vec3(0.0, 1.0, 0.0) : p3d_Normal * vec3(sign(v_own.xy), 1.0);
#else
    project_shadows(place, normal);
#endif
#endif
}
