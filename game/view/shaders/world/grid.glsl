// The lines and squares of endless ground, as a share of its colour.
float grid(vec2 plan) {
    vec2 pixel = fwidth(plan) + 1e-4;
    vec2 line = clamp((0.06 - abs(fract(plan * 0.1 + 0.5) - 0.5) * 10.0) / pixel + 0.5, 0.0, 1.0);
    line *= min(0.12 / pixel, 1.0);
    float square = mod(floor(plan.x * 0.1) + floor(plan.y * 0.1), 2.0) * max(1.0 - 0.2 * max(pixel.x, pixel.y), 0.0);
    return 1.0 - 0.3 * max(line.x, line.y) - 0.05 * square;
}
