in vec4 v_colour;
in vec2 v_corner;
out vec4 colour;

void main() {
    colour = vec4(v_colour.rgb, v_colour.a * clamp(1.7 - 1.7 * dot(v_corner, v_corner), 0.0, 1.0));
}
