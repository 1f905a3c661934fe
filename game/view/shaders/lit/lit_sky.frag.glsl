// The painted sky on `high`, with a sun that is brighter than white, its glow, and thin cloud far up.
#include "lighting.glsl"
#include "noise.glsl"
in vec4 v_colour;  // a: 1 for open sky, and 0 for a cloud or the skyline
in vec3 v_way;
out vec4 colour;

void main() {
    vec3 way = normalize(v_way), light = linear(v_colour.rgb);
    float open = clamp(v_colour.a, 0.0, 1.0), off = distance(way, SUN_WAY), clear = 1.0 - OVERCAST;
    float day = 1.0 - smoothstep(0.6, 1.0, LAMPS), risen = smoothstep(0.0, 0.1, way.z);
    vec3 glare = linear(SUN_HAZE) * 0.6 + linear(SUN) * 0.4;

    vec2 plan = way.xy / (max(way.z, 0.0) + 0.16) + u_eye.w * 0.002;
    plan = mat2(0.8, 0.6, -0.6, 0.8) * plan * vec2(0.5, 1.5);
    float wisps = billows(plan + 0.6 * billows(plan * 1.7 + 4.0));
    float veil = smoothstep(0.5 - 0.25 * OVERCAST, 0.85, wisps) * smoothstep(0.03, 0.25, way.z) * open;
    light = mix(light, u_world[CLOUD].rgb * (1.0 - 0.35 * OVERCAST) + glare * (0.5 * clear * exp2(-3.0 * off)), 0.42 * veil);

    light += glare * (clear * risen * mix(0.5, 1.0, open) * (0.9 * exp2(-22.0 * off) + 0.12 * day * exp2(-5.0 * off)));
    light += mix(glare, vec3(1.0), 0.35) * (clear * open * mix(0.6, 7.0, day) * (1.0 - smoothstep(0.022, 0.033, off)));
    colour = vec4(light, 1.0);
}
