// A body, pressed flat on the ground along the sunlight. With JOINTS, it is a walker's legs.
#include "light.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 u_shadow_matrices[2];
uniform vec4 u_blob[2];  // as in blob.vert.glsl
in vec4 p3d_Vertex;  // of a leg: the bone's first joint, which end, and which side
#ifdef JOINTS
uniform vec4 u_joints[JOINTS];  // in the world; w: half the thickness
#endif
out vec3 v_far;
flat out vec3 v_lost;  // the share of level ground's light that it takes away

vec2 pressed(vec3 at) {
    vec3 sun = SUN_WAY * mat3(p3d_ModelMatrix);
    return at.xy - sun.xy * (max(at.z, 0.0) / max(sun.z, 0.4));
}

void main() {
#ifdef JOINTS
    vec4 from = u_joints[int(p3d_Vertex.x)], to = u_joints[int(p3d_Vertex.x) + 1];
    vec2 start = pressed((from.xyz - p3d_ModelMatrix[3].xyz) * mat3(p3d_ModelMatrix));
    vec2 end = pressed((to.xyz - p3d_ModelMatrix[3].xyz) * mat3(p3d_ModelMatrix));
    vec2 along = normalize(end - start + 1e-4) * mix(from.w, to.w, p3d_Vertex.y);
    vec2 plan = mix(start - along * 0.6, end + along * 0.6, p3d_Vertex.y) + vec2(along.y, -along.x) * p3d_Vertex.z;
#else
    // A car's lowest part stands in for the wheels, which leave the ground only in a jump.
    vec2 plan = pressed(vec3(p3d_Vertex.xy, max(p3d_Vertex.z + u_blob[1].y, u_blob[1].x - 0.35)));
#endif
    vec4 place = vec4(plan, 0.0, 1.0);
    gl_Position = p3d_ModelViewProjectionMatrix * place;
    v_far = (u_shadow_matrices[0] * (p3d_ModelMatrix * place + vec4(SUN_WAY * 0.25, 0.0))).xyz;
    vec3 lost = sun_light(vec3(0.0, 0.0, 1.0));
    v_lost = lost / (AMBIENT + lost) * (u_blob[1].z / (1.0 + 0.3 * max(u_blob[1].x - 1.8, 0.0)));
}
