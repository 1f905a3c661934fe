// Cuts a speck out of its triangle. One macro names its shape: see Specks in track/themes.py.
in vec4 v_colour;
in vec2 v_disc;  // a speck fits in the unit circle, with its tip at y = 1
out vec4 colour;

// x: how much of the pixel it covers; y: its brightness there.
vec2 cut(vec2 at) {
    at.x = abs(at.x);
    float radius = length(at);
#if defined(DROP)
    return vec2(1.0);
#elif defined(PETAL)
    float rim = length(vec2(at.x / (0.62 + 0.24 * at.y), at.y)), notch = at.y - 0.62 - 1.5 * at.x;
    return vec2(step(rim, 1.0) * step(notch, 0.0), 0.97 + 0.1 * at.y);
#elif defined(LEAF)
    return vec2(step(at.x, 0.4 * (1.0 - at.y * at.y) * (1.0 - 0.3 * at.y)), 0.8 + 0.2 * step(0.04, at.x));
#elif defined(MAPLE)
    float angle = atan(at.x, at.y), aside = abs(fract(angle / 0.9 + 0.5) - 0.5) * 2.0;
    float reach = (1.0 - 0.09 * angle * angle) * (1.0 - 0.55 * aside) * step(angle, 2.3);
    float stalk = step(at.x, 0.035) * step(abs(at.y + 0.4), 0.4);
    return vec2(max(step(radius, reach), stalk), 0.8 + 0.2 * step(0.06, aside * radius));
#elif defined(FLAKE)
    // Three crossed bars make six arms, with no angle to work out for each pixel.
    float aside = min(at.x, abs(0.5 * at.x - 0.866 * abs(at.y)));
    return vec2(clamp((0.42 - 0.3 * radius - aside) * 7.0, 0.0, 1.0) * clamp(5.0 - 5.0 * radius, 0.0, 1.0), 1.0);
#elif defined(EMBER)
    float core = clamp(1.0 - at.x * 2.6 - abs(at.y) * 1.3, 0.0, 1.0), halo = max(1.0 - radius, 0.0);
    return vec2(min(core * 4.0 + halo * halo, 1.0), 1.0 + 1.5 * core);
#else
    return vec2(clamp(2.0 - 2.0 * radius * radius, 0.0, 1.0), 1.0);
#endif
}

void main() {
    vec2 speck = cut(v_disc);
    colour = vec4(v_colour.rgb * speck.y, v_colour.a * speck.x);
}
