// Gathers every pixel round this one whose circle of confusion reaches it.
#include "filter.glsl"
#include "optics.glsl"
uniform sampler2D u_picture;  // a: metres deep
uniform vec4 u_focus[1];  // 1 over its metres; the blur's radius for each 1/m away from that; the largest; the taps

float confusion(float deep) {
    return min(abs(u_focus[0].x - 1.0 / max(deep, 0.01)) * u_focus[0].y, u_focus[0].z);
}

void main() {
    ivec2 size = textureSize(u_picture, 0);
    vec4 own = texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0);
    vec2 scale = picture_per_slope();
    float pixel = 1.0 / (scale.y * float(size.y)), own_blur = confusion(own.a), taps = u_focus[0].w, total = 0.25;
    vec3 sum = own.rgb * total;
    float turn = 6.2832 * grain();
    for (int tap = 0; tap < int(taps); ++tap) {
        // Closer together in the middle, where a slight blur needs them. Each counts for the area that it stands for.
        float share = (float(tap) + 0.5) / taps, radius = u_focus[0].z * share, angle = 2.39996 * float(tap) + turn;
        vec2 uv = within_pane(v_uv + vec2(cos(angle), sin(angle)) * scale * radius, 0.5 / vec2(size));
        vec4 other = texelFetch(u_picture, ivec2(uv * vec2(size)), 0);
        // A blurred background does not spread over what is sharp before it.
        float blur = other.a > own.a ? min(confusion(other.a), 1.5 * own_blur) : confusion(other.a);
        float weight = float(tap) + 0.5;
        sum += mix(sum / total, other.rgb, smoothstep(radius, radius + pixel, blur)) * weight;
        total += weight;
    }
    colour = vec4(finite(sum / total), 1.0);
}
