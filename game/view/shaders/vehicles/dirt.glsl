// Dust, snow and scrapes. How much of each lies at a place is smooth, and so may be worked out for each vertex.
#include "paintwork.glsl"
#include "noise.glsl"

// `on_body` is 0 for wheels, legs and pods, which are near the ground all over.
vec3 dirt_at(vec3 at, vec3 facing, float on_body) {
    float low = clamp(1.0 - (at.z - BODY.x) / BODY.y, 0.0, 1.1), sideways = abs(facing.x);
    // Each wheel throws a fan up and back along the side.
    vec2 behind = vec2(AXLES.x, -AXLES.x) - at.y;
    vec2 fans = smoothstep(0.05, 0.4, behind) * (1.0 - smoothstep(0.4, 1.7, behind));
    float fan = (fans.x + fans.y) * AXLES.y * sideways * low;
    // The air that closes in behind the body drops what it carries on the tail.
    float aft = 1.0 - smoothstep(0.2, 1.5, at.y - BODY.z), tail = aft * smoothstep(-0.1, 0.7, -facing.y);
    float dust = 0.13 + 0.85 * low * low * low * (1.0 - 0.4 * max(facing.z, 0.0)) + 0.5 * fan + tail * (0.25 + 0.4 * low);
    float snow = 0.72 * low * low * low + 0.36 * fan + tail * (0.62 + 0.3 * low);
    float fore = smoothstep(-0.9, 0.9, at.y), outermost = smoothstep(0.78, 0.92, abs(at.x) / max(AXLES.z, 0.01));
    vec2 halves = at.x < 0.0 ? SIDE_SCRAPES.xy : SIDE_SCRAPES.zw;
    float scraped = max(halves.x * fore, halves.y * (1.0 - fore)) * outermost * smoothstep(0.45, 0.85, sideways)
        + END_SCRAPES.x * smoothstep(BODY.w - 0.5, BODY.w - 0.15, at.y) * max(facing.y, 0.0)
        + END_SCRAPES.y * smoothstep(-0.5, -0.15, BODY.z - at.y) * max(-facing.y, 0.0);
    return mix(vec3(0.5, 0.38, 0.0), vec3(dust, snow, scraped), on_body) * vec3(DUST.a, PACKED_SNOW, 1.0);
}

// By the place in model_nodes.FINISHES. Glass is wiped, lamps shine through, and neither shows scrapes.
vec3 dirt_held(int finish) {
    return finish == 1 ? vec3(1.0) : finish == 3 || finish == 9 ? vec3(0.6, 0.62, 0.0) : finish > 4 ? vec3(0.4, 0.5, 0.0) : vec3(0.9, 1.0, 0.5);
}

#if QUALITY == 0
// Lays them over a colour, with a few waves in place of noise.
vec3 soiled(vec3 colour, vec3 amounts, vec3 at) {
    vec2 bends = abs(fract(vec2(at.x * 2.3 + at.y * 1.7, at.z * 4.7 - at.x * 1.3 + at.y)) - 0.5);
    vec2 waves = abs(fract(vec2(at.x * 3.1 - at.y * 2.1, at.z * 3.7) + 1.3 * bends.yx) - 0.5);
    float blotch = waves.x + waves.y, line = floor(at.z * 60.0 + at.y * 2.0);
    float scratch = float(fract(line * line * 0.137) + abs(fract((at.y + at.x) * 0.9 + line * 0.37) - 0.5) < 0.75 * amounts.z);
    colour = mix(colour * (1.0 - 0.25 * amounts.z), vec3(colour.g > 0.6 ? 0.3 : 0.75), 0.8 * scratch);
    colour = mix(colour, DUST.rgb * (1.0 - 0.3 * WET), min(amounts.x * (0.95 + 0.4 * blotch), 0.9));
    return mix(colour, SNOW_COLOUR, clamp(amounts.y * (3.0 + 4.0 * blotch) - 1.5, 0.4 * amounts.y, 1.0));
}
#else
float grain(vec3 at) {
    float slice = floor(at.x);
    vec2 here = at.yz + slice * vec2(37.0, 17.0);
    return mix(smooth_noise(here), smooth_noise(here + vec2(37.0, 17.0)), smoothstep(0.0, 1.0, at.x - slice));
}

// Lays them over a colour. Alpha is how much gloss they take away. `pixel` is its size in metres.
vec4 soiled(vec3 colour, vec3 amounts, vec3 at, float pixel) {
    float blotch = 0.6 * grain(at * vec3(7.0, 3.2, 9.0)) + 0.4 * grain(at * vec3(21.0, 9.0, 27.0)), dull = 0.0;
    float fine = mix(grain(at * vec3(85.0, 48.0, 95.0)), 0.5, smoothstep(0.004, 0.016, pixel));
    if (amounts.z > 0.02) {
        float along = at.y + 1.7 * at.x, deep = sqrt(amounts.z) * smoothstep(0.2, 0.7, smooth_noise(vec2(along * 1.3, at.z * 8.0)));
        float lines = smoothstep(0.0, 0.12, smooth_noise(vec2(along * 3.5, at.z * 105.0 + along * 7.0)) + 0.3 * (fine - 0.5) - 1.02 + 0.55 * deep);
        lines = mix(lines, 0.5 * deep * deep, smoothstep(0.007, 0.025, pixel));
        vec3 bare = dot(colour, vec3(0.33)) > 0.6 ? vec3(0.25, 0.24, 0.25) : vec3(0.76, 0.76, 0.78);
        colour = mix(mix(colour, vec3(0.33, 0.32, 0.33), 0.3 * deep), bare, 0.85 * lines);
        dull = max(lines, 0.7 * deep);
    }
    float dust = 0.93 * smoothstep(0.0, 0.75, amounts.x * (0.62 + 0.55 * blotch + 0.3 * fine));
    colour = mix(colour, DUST.rgb * (0.9 + 0.12 * blotch + 0.1 * fine) * (1.0 - 0.3 * WET), dust);
    float heap = amounts.y * (0.35 + 0.95 * blotch + 0.4 * fine);
    float snow = max(smoothstep(0.4, 0.5, heap), 0.7 * heap * heap);
    colour = mix(colour, SNOW_COLOUR * (0.9 + 0.1 * smoothstep(0.45, 0.8, heap)), min(snow, 1.0));
    return vec4(colour, min(max(max(dull, 1.3 * dust * (1.0 - 0.6 * WET)), snow), 1.0));
}
#endif
