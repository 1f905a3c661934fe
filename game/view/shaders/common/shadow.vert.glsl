uniform mat4 u_shadow_matrices[2];
out vec3 v_far;
#if QUALITY > 0
out vec3 v_near;
#endif

void project_shadows(vec3 place, vec3 normal) {
    v_far = (u_shadow_matrices[0] * vec4(place + normal * 0.12 + SUN_WAY * 0.25, 1.0)).xyz;
#if QUALITY > 0
    v_near = (u_shadow_matrices[1] * vec4(place + normal * 0.03, 1.0)).xyz;
#endif
}
