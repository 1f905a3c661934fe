uniform sampler2DShadow u_far_shadows;
in vec3 v_far;
flat in vec3 v_lost;
out vec4 colour;

void main() {
    colour = vec4(1.0 - v_lost * texture(u_far_shadows, v_far), 1.0);
}
