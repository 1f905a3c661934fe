// Glyphs are distance fields, so they stay sharp from 720p to 4K.
uniform sampler2D p3d_Texture0;
in vec4 v_colour;
in vec2 v_uv;
out vec4 colour;

void main() {
    float inside = texture(p3d_Texture0, v_uv).a - 0.5;
    colour = vec4(v_colour.rgb, v_colour.a * clamp(inside / max(fwidth(inside), 1e-4) + 0.55, 0.0, 1.0));
}
