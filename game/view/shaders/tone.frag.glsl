// From linear light to the screen: bloom, the place's grade, a film's curve, and a little noise against banding.
#include "colour.glsl"
uniform sampler2D u_picture;
uniform sampler2D u_bloom;
uniform vec4 u_grade;  // exposure, contrast, saturation and bloom
uniform vec3 u_shade_tint;
uniform vec3 u_light_tint;
in vec2 v_uv;
out vec4 colour;

const float GREY = 0.16, SHOULDER = 0.55;

// Middle tones keep the colours that were chosen. Bright ones roll off, and the brightest turn white.
vec3 film(vec3 light) {
    float peak = max(light.r, max(light.g, light.b));
    if (peak <= SHOULDER) return light;
    float room = 1.0 - SHOULDER, rolled = 1.0 - room * room / (peak + room - SHOULDER);
    vec3 each = mix(light, 1.0 - room * room / (max(light, SHOULDER) + room - SHOULDER), step(SHOULDER, light));
    return mix(mix(light * (rolled / peak), each, 0.55), vec3(rolled), 1.0 - 1.0 / (1.0 + 0.06 * (peak - rolled)));
}

vec3 tint(vec3 chosen) {
    return linear(chosen) / max(luminance(linear(chosen)), 1e-3);
}

void main() {
    vec2 quarter = 0.5 / vec2(textureSize(u_bloom, 0)), out_from_centre = v_uv - 0.5;
    vec3 glow = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) glow += textureLod(u_bloom, v_uv + quarter * (vec2(tap & 1, tap >> 1) * 2.0 - 1.0), 0.0).rgb;
    vec3 light = (textureLod(u_picture, v_uv, 0.0).rgb + glow * (u_grade.w / 4.0)) * u_grade.x;
    light *= 1.0 - 0.45 * dot(out_from_centre, out_from_centre);
    float bright = max(luminance(light), 1e-5);
    light = max(mix(vec3(bright), light, u_grade.z), 0.0) * pow(clamp(bright / GREY, 0.05, 6.0), u_grade.y - 1.0);
    light *= mix(tint(u_shade_tint), tint(u_light_tint), bright / (bright + GREY));
    float noise = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584)))) - 0.5;
    colour = vec4(pow(max(film(light), 0.0), vec3(1.0 / 2.2)) + noise / 255.0, 1.0);
}
