// The colour's alpha is 1 on land, which gets contour lines and water.
// u_chart[1..3]: the colours of shallow water, of deep water and of the rim. The first's w is the contours' step.
uniform vec4 u_chart[4];
in vec4 v_colour;
in vec3 v_place;
out vec4 colour;

float line_at(float value, float rate) {
    return clamp(1.1 - abs(value) / rate, 0.0, 1.0);
}

void main() {
    float height = v_place.z, rate = max(fwidth(height), 1e-3), step = u_chart[1].w;
    float contour = line_at((fract(height / step) - 0.5) * step, rate) * clamp(0.3 * step / rate - 0.6, 0.0, 1.0);
    vec3 land = v_colour.rgb * (1.0 - 0.16 * contour);
    vec3 water = mix(u_chart[1].rgb, u_chart[2].rgb, smoothstep(0.0, 6.0, -height));
    land = mix(land, water, clamp(0.5 - height / rate, 0.0, 1.0));
    land = mix(land, vec3(0.96, 0.98, 0.95), 0.75 * line_at(height, 1.3 * rate));
    float rim = smoothstep(0.92, 0.995, max(abs(v_place.x), abs(v_place.y)));
    colour = vec4(mix(mix(v_colour.rgb, land, v_colour.a), u_chart[3].rgb, rim), 1.0);
}
