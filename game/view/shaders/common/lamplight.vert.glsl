// Baked lamplight and windows. With PASSING_DAY they are baked as at night, and fade with the lamps.
// `baked` is a vertex's lamplight. The lowest bit of its blue marks lamps that burn by day too.
vec3 baked_lamplight(vec4 baked) {
#ifdef PASSING_DAY
    return baked.rgb * max(LAMPS, 0.5 * step(0.5, fract(baked.b * 127.5 + 0.25)));
#else
    return baked.rgb;
#endif
}

// An alpha of 254 marks a window.
vec4 baked_paint(vec4 paint) {
#ifdef PASSING_DAY
    float lit = min(LAMPS * 1.4, 1.0), unlit = (1.0 - lit * lit) * step(abs(paint.a * 255.0 - 254.0), 0.5);
    return mix(paint, vec4(0.13 + 0.3 * ZENITH + 0.12 * paint.rgb, 0.0), unlit);
#else
    return paint;
#endif
}
