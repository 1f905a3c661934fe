uniform sampler2D p3d_Texture0;
in vec4 v_colour;
in vec2 v_uv;
out vec4 colour;

void main() {
    colour = vec4(texture(p3d_Texture0, v_uv).rgb, 1.0) * v_colour;
}
