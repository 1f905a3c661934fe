// From linear light to the screen: bloom, the place's grade, a film's curve, and a little noise against banding.
#include "colour.glsl"
uniform sampler2D u_picture;
uniform sampler2D u_bloom;
uniform vec4 u_crop[1];
uniform vec4 u_grade;  // exposure, contrast, saturation and bloom
uniform vec3 u_shade_tint;
uniform vec3 u_light_tint;
in vec2 v_uv;
out vec4 colour;

const float GREY = 0.16, SHOULDER = 0.68;

// Middle tones keep the colours that were chosen. Bright ones roll off, and the brightest turn white.
vec3 film(vec3 light) {
    float peak = max(light.r, max(light.g, light.b));
    if (peak <= SHOULDER) return light;
    float room = 1.0 - SHOULDER, rolled = 1.0 - room * room / (peak + room - SHOULDER);
    vec3 each = mix(light, 1.0 - room * room / (max(light, SHOULDER) + room - SHOULDER), step(SHOULDER, light));
    return mix(mix(light * (rolled / peak), each, 0.4), vec3(rolled), 1.0 - 1.0 / (1.0 + 0.06 * (peak - rolled)));
}

vec3 tint(vec3 chosen) {
    return linear(chosen) / max(luminance(linear(chosen)), 1e-3);
}

float lightness_at(vec2 uv) {
    return sqrt(min(luminance(textureLod(u_picture, uv, 0.0).rgb), 1.0));
}

// Samples that are averaged in linear light leave steps on the edge of what is bright. This blurs along it.
vec3 smoothed() {
    vec2 texel = 1.0 / vec2(textureSize(u_picture, 0));
    vec4 corners;
    for (int corner = 0; corner < 4; ++corner) corners[corner] = lightness_at(v_uv + texel * (vec2(corner & 1, corner >> 1) - 0.5));
    vec2 along = vec2(corners.x + corners.y - corners.z - corners.w, corners.y + corners.w - corners.x - corners.z);
    float contrast = length(along);
    vec3 own = textureLod(u_picture, v_uv, 0.0).rgb, sum = vec3(0.0);
    if (contrast < 0.12) return own;
    along *= texel * min(1.0 / (min(abs(along.x), abs(along.y)) + 0.08), 2.2 / contrast);
    for (int tap = 0; tap < 4; ++tap) sum += sqrt(clamp(textureLod(u_picture, v_uv + along * (float(tap) - 1.5) / 3.0, 0.0).rgb, 0.0, 4.0));
    return mix(own, sum * sum / 16.0, smoothstep(0.12, 0.3, contrast));
}

void main() {
    vec2 whole = u_crop[0].xy + u_crop[0].zw * v_uv;
    vec2 quarter = 0.5 / vec2(textureSize(u_bloom, 0)), out_from_centre = whole - 0.5;
    vec4 glow = vec4(0.0);
    for (int tap = 0; tap < 4; ++tap) glow += textureLod(u_bloom, whole + quarter * (vec2(tap & 1, tap >> 1) * 2.0 - 1.0), 0.0) / 4.0;
    vec3 light = (smoothed() + glow.rgb * u_grade.w) * (u_grade.x * glow.a);
    light *= 1.0 - 0.4 * dot(out_from_centre, out_from_centre);
    float bright = max(luminance(light), 1e-5);
    light = max(mix(vec3(bright), light, u_grade.z), 0.0) * pow(clamp(bright / GREY, 0.12, 6.0), u_grade.y - 1.0);
    light *= mix(tint(u_shade_tint), tint(u_light_tint), bright / (bright + GREY));
    float noise = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584)))) - 0.5;
    colour = vec4(pow(max(film(light), 0.0), vec3(1.0 / 2.2)) + noise / 255.0, 1.0);
}
