in vec4 v_colour;
in float v_across;
out vec4 colour;

void main() {
    colour = vec4(v_colour.rgb, v_colour.a * min((1.0 - v_across * v_across) * SHARPNESS, 1.0));
}
