// The soft dark patch under a body. With CAST it is swept away from the sun instead, as the body's shadow.
#include "light.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 u_blob[2];  // half width, half length and darkness; the body's underside, top, opacity and middle
in vec4 p3d_Vertex;
out vec2 v_at;  // in half widths and half lengths
flat out vec4 v_colour;  // what the ground is multiplied by, and how fully
#ifdef CAST
uniform mat4 p3d_ModelMatrix;
uniform mat4 u_shadow_matrices[2];
out vec3 v_far;
flat out vec4 v_sweep;  // to the shadow of its top; the share of that at which the body begins; the opacity
flat out vec3 v_shade;  // what is left of level ground's light without the sun
#endif

void main() {
    vec2 half_size = u_blob[0].xy, place = p3d_Vertex.xy * half_size;
    float opacity = u_blob[1].z / (1.0 + 0.3 * max(u_blob[1].x - 1.8, 0.0));
#ifdef CAST
    vec3 sun = SUN_WAY * mat3(p3d_ModelMatrix);
    vec2 away = normalize(1e-4 - sun.xy), aside = vec2(away.y, -away.x);
    float reach = min(u_blob[1].y, 3.0) * min(length(sun.xy) / max(sun.z, 0.1), 1.7);
    vec2 sweep = away * reach + 1e-3;
    // Of a rectangle along the body and one along the sweep, the smaller has fewer pixels to fill.
    vec2 along_body = half_size + abs(sweep) / 2.0;
    vec2 along_sweep = vec2(dot(abs(aside), half_size), dot(abs(away), half_size) + reach / 2.0);
    bool by_body = along_body.x * along_body.y < along_sweep.x * along_sweep.y;
    place = sweep / 2.0 + (by_body ? p3d_Vertex.xy * along_body : mat2(aside, away) * (p3d_Vertex.xy * along_sweep));
    v_shade = AMBIENT / (AMBIENT + sun_light(vec3(0.0, 0.0, 1.0)));
    v_sweep = vec4(sweep / half_size, u_blob[1].x / u_blob[1].y, opacity);
    v_far = (u_shadow_matrices[0] * (p3d_ModelMatrix * vec4(place, 0.05, 1.0) + vec4(SUN_WAY * 0.25, 0.0))).xyz;
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place, 0.0, 1.0);
    v_at = place / half_size;
    v_colour = vec4(vec3(0.2, 0.2, 0.3), u_blob[0].z * opacity);
}
