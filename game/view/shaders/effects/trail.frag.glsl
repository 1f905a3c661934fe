in vec4 v_colour;
in vec2 v_trail;
out vec4 colour;

#if defined(WAKES) && QUALITY > 0
#include "water.glsl"
in vec3 v_place;
in vec4 v_wake;

// Churned water down the middle, and to each side a train of waves whose first one breaks.
void main() {
    float age = max(v_trail.y, 0.0), strength = clamp(v_colour.a, 0.0, 1.0) * smoothstep(-0.005, 0.04, v_trail.y);
    vec4 broad = texture(u_waves, v_place.xy / 23.0);
    float aside = abs(v_wake.z) + (broad.b - 0.5) * min(age * 2.0, 1.6), within = v_wake.w - aside;
    float edge = smoothstep(0.0, 0.5, v_wake.w - abs(v_wake.z)) * smoothstep(0.0, 0.4, within);
    float crest = (within - 0.45 - 0.2 * age) / (0.3 + 0.22 * age), core = aside / (1.25 + 0.5 * age);
    float churned = exp(-core * core) * exp(-0.45 * age);
    float foam = foam_of(v_place.xy, (0.85 * churned + 0.95 * exp(-crest * crest - 0.7 * age)) * sqrt(strength));

    // A slope that faces the eye shows the deep, and one that faces away mirrors the sky.
    float phase = within * 5.0 / (1.0 + 0.45 * age);
    float wave = sin(phase) * exp(-0.11 * max(phase, 0.0)) * clamp(1.5 - fwidth(phase), 0.0, 1.0);
    vec3 sight = normalize(v_place - u_eye.xyz);
    float away = dot(v_wake.xy, sight.xy) * sign(v_wake.z);
    wave *= strength * (away < 0.0 ? -1.0 : 1.0) * (0.45 + 0.55 * abs(away));
    WaterLight light = water_light(v_place, vec3(0.0, 0.0, 1.0), vec3(0.0, 0.0, 1.0), 0.0);
    vec3 deep = shown(vec3(0.0, 0.16, 0.27)) * light.spread, sky = sky_in_water(normalize(vec3(sight.xy, 0.3)));
    vec4 sum = wave > 0.0 ? vec4(sky, 1.0) * (0.24 * wave) : vec4(deep, 1.0) * (-0.5 * wave);
    sum = mix(sum, vec4(shown(vec3(0.55, 0.85, 0.95)) * light.spread, 1.0), 0.22 * churned * strength);
    sum = mix(sum, vec4(foam_under(light), 1.0), foam * min(3.0 * strength, 1.0));
    colour = vec4(sum.rgb / max(sum.a, 1e-4), sum.a * edge);
}
#else

void main() {
#ifdef MARKS
    const float SHARPNESS = 2.5;
#else
    const float SHARPNESS = 1.0;
#endif
    colour = vec4(v_colour.rgb, v_colour.a * clamp((1.0 - v_trail.x * v_trail.x) * SHARPNESS, 0.0, 1.0) * step(0.0, v_trail.y));
}
#endif
