#if QUALITY == 0
#include "light.glsl"
in vec3 v_colour;
in vec4 v_ripple;
out vec4 colour;

vec3 wave(vec3 phase) {
    vec3 saw = abs(fract(phase) * 2.0 - 1.0);
    return saw * saw * (3.0 - 2.0 * saw) - 0.5;
}

void main() {
    vec2 plan = v_ripple.xy;
    vec3 swell = wave(plan.x * vec3(0.083, -0.051, 0.021) + plan.y * vec3(0.029, 0.097, -0.043) + u_eye.w * vec3(0.11, 0.08, 0.05));
    vec3 chop = wave(plan.x * vec3(0.53, -0.71, 0.19) + plan.y * vec3(0.37, 0.17, -0.97) + swell.yzx * 1.7 + u_eye.w * vec3(0.3, -0.24, 0.2));
    float crest = chop.x + chop.y + chop.z;
    float foam = clamp((0.16 + 0.1 * swell.x + 0.04 * crest - v_ripple.z) * 25.0, 0.0, 0.75);
    vec3 lit = v_colour + SUN * v_ripple.w * (clamp(crest * 5.0 + 3.0 * swell.x * swell.y - 5.6, 0.0, 1.0) + 0.1 * crest + 0.2 * (swell.y + swell.z));
    colour = vec4(mix(lit, mix(AMBIENT, SUN, 0.5) * 1.2, foam), 1.0);
}
#else
// Blended over its bed, which shows through the shallows.
#include "water.glsl"
#if QUALITY > 1
#include "last_frame.glsl"
#endif
in vec3 v_place;
in vec3 v_paint;
in vec3 v_surface;
out vec4 colour;

// The slope and the height of one layer of waves, which travels along `way` and has its crests across it.
vec3 waves(vec2 way, float metres, float speed) {
    vec2 across = vec2(-way.y, way.x), at = vec2(dot(v_place.xy, way) - speed * u_eye.w, dot(v_place.xy, across) * 0.55);
    vec3 texel = texture(u_waves, at / metres, -0.7).rgb - 0.5;
    return vec3(way * texel.r + across * (texel.g * 0.55), texel.b);
}

// Waves run up the shore, break, and leave lace behind them.
float surf(float depth, float height) {
    float shallow = 1.0 - smoothstep(0.0, 1.7, depth), run = fract(depth * 1.15 + u_eye.w * 0.17 + height * 1.3);
    float breaking = smoothstep(0.0, 0.07, run) * (1.0 - run) * (1.0 - run);
    return max(shallow * (0.38 + 0.95 * breaking), 1.0 - smoothstep(0.08, 0.4, depth + 0.4 * height));
}

void main() {
    vec3 sight = v_place - u_eye.xyz;
    float away = length(sight), depth = max(v_surface.z, 0.0);
    sight /= max(away, 1e-4);
    vec3 swell = waves(vec2(0.8, 0.6), 95.0, 2.1), chop = waves(vec2(0.34, 0.94), 37.0, 1.2) + waves(vec2(0.99, -0.14), 29.0, 0.9);
    vec3 ripples = waves(vec2(-0.6, 0.8), 9.3, 0.35) + waves(vec2(0.6, 0.8), 4.1, 0.3) * 0.7;
    float rough = (0.5 + 0.9 * WIND) * (0.45 + 0.55 * smoothstep(0.0, 2.0, depth)), height = swell.z + 0.5 * chop.z;
    vec2 slope = (swell.xy * 0.42 + chop.xy * 0.3 + ripples.xy * 0.3) * rough;
    vec3 normal = normalize(vec3(-slope - v_surface.xy, 1.0));
    // What a wave would mirror of the next one is taken from the sky instead.
    vec3 mirrored = reflect(sight, normal);
    mirrored.z = abs(mirrored.z);
    float grazing = pow(clamp(1.0 + dot(sight, normal), 0.0, 1.0), QUALITY > 1 ? 5.0 : 4.0), mirrors = 0.02 + 0.62 * grazing;
    vec3 reflection = sky_in_water(mirrored);
#if QUALITY > 1
    // Calmer than the waves are, or nothing would be recognised in it.
    vec3 calm = reflect(sight, normalize(vec3(-slope * (0.05 - 0.9 * sight.z) * 0.8 - v_surface.xy, 1.0)));
    vec4 found = mirrored_in_last_frame(v_place, vec3(calm.xy, abs(calm.z)));
    reflection = mix(reflection, found.rgb, found.a);
#endif
    WaterLight light = water_light(v_place, normal, mirrored, mix(1300.0, 130.0, smoothstep(10.0, 300.0, away)));

    // Light comes through the crests, and the troughs are darker.
    vec3 body = shown(clamp(v_paint, 0.0, 1.0) * (0.9 + 0.34 * height * rough + 0.55 * dot(slope + v_surface.xy, sight.xy))) * light.spread;
    float murk = 1.0 - exp(-depth * (0.5 + 0.22 / max(-sight.z, 0.1)) - away * 0.002);
    // The waves gather the sunlight into bright threads on the bed.
    float threads = texture(u_waves, (v_place.xy + sight.xy * depth) / 9.0 + slope * 0.25).a;
    vec3 caustics = light.spread * (smoothstep(0.5, 0.85, threads) * light.sunny * 0.3 * min(3.0 * depth, 1.0));
    vec4 sum = vec4(body * murk + caustics * (1.0 - murk), murk);
    sum = mix(sum, vec4(reflection, 1.0), mirrors);
    sum.rgb += light.glint;
    float whitecaps = smoothstep(0.3, 0.7, (height + 0.3 * ripples.z) * rough) * 0.45 + smoothstep(0.12, 0.4, length(v_surface.xy)) * 0.25;
    sum = mix(sum, vec4(foam_under(light), 1.0), foam_of(v_place.xy + slope * 0.6, max(surf(depth, height), whitecaps)));
#if QUALITY > 1
    vec4 haze = haze_before(v_place);
#else
    vec4 haze = haze_at(v_place);
#endif
    // The water's edge runs up the sand and back.
    float lapping = clamp(0.5 + 0.35 * sin(u_eye.w * 1.07 + 9.0 * swell.z) + chop.z, 0.0, 1.0);
    colour = vec4(mix(sum.rgb / max(sum.a, 0.01), haze.rgb, haze.a), sum.a * smoothstep(0.0, 0.04, v_surface.z + away * 0.002 - 0.1 * lapping));
}
#endif
