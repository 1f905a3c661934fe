// The scenery's baked shadow, for what is lit wholly in the vertex shader.
#ifndef SUNSHINE_VERT_GLSL
#define SUNSHINE_VERT_GLSL
uniform mat4 u_shadow_matrices[2];
uniform sampler2DShadow u_far_shadows;

float sunshine_at(vec3 place) {
    return textureLod(u_far_shadows, (u_shadow_matrices[0] * vec4(place, 1.0)).xyz, 0.0);
}
#endif
