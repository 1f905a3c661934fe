in vec4 v_colour;
in vec2 v_corner;
in float v_height;
out vec4 colour;

void main() {
    float left = max(1.0 - dot(v_corner, v_corner), 0.0);
    colour = vec4(v_colour.rgb, min(v_colour.a * left * (0.5 + 1.3 * left), 1.0) * clamp(v_height * 4.0, 0.0, 1.0));
}
