// Smooth noise in 0..1. Its hash is in whole numbers, so that every card gives the same.
float chance_at(ivec2 cell) {
    uint mixed = uint(cell.x & 4095) * 374761393u + uint(cell.y & 4095) * 668265263u;
    mixed = (mixed ^ (mixed >> 13u)) * 1274126177u;
    return float(mixed >> 16u) / 65535.0;
}

float smooth_noise(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 share = smoothstep(0.0, 1.0, fract(at));
    return mix(
        mix(chance_at(cell), chance_at(cell + ivec2(1, 0)), share.x),
        mix(chance_at(cell + ivec2(0, 1)), chance_at(cell + 1), share.x),
        share.y);
}

float billows(vec2 at) {
    const mat2 FINER = mat2(1.7, 1.2, -1.2, 1.7);
    vec2 second = FINER * at, third = FINER * second;
    return 0.52 * smooth_noise(at) + 0.27 * smooth_noise(second) + 0.14 * smooth_noise(third) + 0.07 * smooth_noise(FINER * third);
}
