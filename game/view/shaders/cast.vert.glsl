// A car's body, pressed flat on the ground along the sunlight.
#include "light.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 u_shadow_matrices[2];
uniform vec4 u_blob[2];  // as in blob.vert.glsl
in vec4 p3d_Vertex;
out vec3 v_far;
flat out vec3 v_lost;  // the share of level ground's light that it takes away

void main() {
    vec3 sun = SUN_WAY * mat3(p3d_ModelMatrix);
    // Its lowest part stands in for the wheels, which leave the ground only in a jump.
    float height = max(p3d_Vertex.z + u_blob[1].w, max(u_blob[1].x - 0.35, 0.0));
    vec4 place = vec4(p3d_Vertex.xy - sun.xy * (height / max(sun.z, 0.4)), 0.0, 1.0);
    gl_Position = p3d_ModelViewProjectionMatrix * place;
    v_far = (u_shadow_matrices[0] * (p3d_ModelMatrix * place + vec4(SUN_WAY * 0.25, 0.0))).xyz;
    vec3 lost = sun_light(vec3(0.0, 0.0, 1.0));
    v_lost = lost / (AMBIENT + lost) * (u_blob[1].z / (1.0 + 0.3 * max(u_blob[1].x - 1.8, 0.0)));
}
