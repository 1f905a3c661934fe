in vec4 v_colour;
in vec2 v_disc;  // 0 all over a speck that is not round
out vec4 colour;

void main() {
    colour = vec4(v_colour.rgb, v_colour.a * clamp(2.0 - 2.0 * dot(v_disc, v_disc), 0.0, 1.0));
}
