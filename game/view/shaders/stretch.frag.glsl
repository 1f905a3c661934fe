uniform sampler2D p3d_Texture0;
in vec2 v_uv;
out vec4 colour;

void main() {
    colour = texture(p3d_Texture0, v_uv);
}
