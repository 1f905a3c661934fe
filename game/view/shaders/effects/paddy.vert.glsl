// A flooded field. On `low` its colours are worked out here, and a pixel only picks between them.
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;  // of its rice; a: how much of the water that hides
in vec3 field;  // the place in its rows, and how near it is to the bank above
out vec3 v_field;
out vec4 v_rice;
#include "paddy.glsl"
#include "beam.vert.glsl"
#if QUALITY == 0
#include "sunshine.vert.glsl"
out vec4 v_water;  // a: how crisp its rows are
out vec4 v_bank;  // as it is mirrored; a: how strongly rain shows
#else
out vec3 v_place;
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 place = p3d_Vertex.xyz;
    v_field = field;
#ifdef HEADLIGHTS
    project_beam(place);
#endif
#if QUALITY == 0
    vec3 sight = place - u_eye.xyz;
    float away = length(sight);
    sight /= away;
    vec4 haze = haze_at(place);
    vec3 light = AMBIENT + sun_light(vec3(0.0, 0.0, 1.0)) * sunshine_at(place), mirrored = vec3(sight.xy, abs(sight.z));
    vec3 sky = mix(horizon_toward(mirrored), ZENITH, 1.0 - exp(-1.0 * mirrored.z));
    sky = mix(sky, SUN_HAZE * 1.1, 0.9 * pow(max(dot(mirrored, SUN_WAY), 0.0), 9.0));
    float close = clamp(1.25 - away / 36.0, 0.0, 1.0);
    v_water = vec4(mix(mix(SILT * light, sky, mirrors(sight)), haze.rgb, haze.a), close);
    v_bank = vec4(mix(MIRRORED_BANK * light, haze.rgb, haze.a), RAIN * close);
    v_rice = vec4(mix(rice_colour(p3d_Color.rgb) * light, haze.rgb, haze.a), hidden_by_rice(p3d_Color.a, sight));
#else
    v_place = place;
    v_rice = p3d_Color;
#endif
}
