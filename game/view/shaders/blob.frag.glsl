// The soft dark patch under a vehicle.
in vec4 v_colour;
in vec2 v_uv;
out vec4 colour;

void main() {
    vec2 from_centre = (v_uv * 2.0 - 1.0) * (v_uv * 2.0 - 1.0);
    float edge = 1.0 - min(dot(from_centre, from_centre), 1.0);
    colour = vec4(v_colour.rgb, v_colour.a * edge * edge);
}
