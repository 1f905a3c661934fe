uniform sampler2D u_billows;
in vec4 v_colour;
in vec4 v_corner;
in vec2 v_look;
out vec4 colour;

void main() {
    float hollow = texture(u_billows, v_corner.zw).r * v_look.y;
    float left = max(1.0 - dot(v_corner.xy, v_corner.xy), 0.0);
    // It thins out before it meets the ground, which would cut it off in a hard line.
    float thick = clamp(left * 3.0 - hollow * (1.1 + 1.9 * left), 0.0, 1.5) * clamp(v_look.x, 0.0, 1.0);
    colour = vec4(v_colour.rgb * (1.06 - 0.3 * hollow), min(v_colour.a * thick, 1.0));
}
