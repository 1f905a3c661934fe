uniform sampler2D u_billows;
in vec4 v_colour;
in vec4 v_corner;
in vec2 v_look;
out vec4 colour;

#if QUALITY == 0
void main() {
    float hollow = texture(u_billows, v_corner.zw).r * v_look.y;
    float left = max(1.0 - dot(v_corner.xy, v_corner.xy), 0.0);
    // It thins out before it meets the ground, which would cut it off in a hard line.
    float thick = clamp(left * 3.0 - hollow * (1.1 + 1.9 * left), 0.0, 1.5) * clamp(v_look.x, 0.0, 1.0);
    colour = vec4(v_colour.rgb * (1.06 - 0.3 * hollow), min(v_colour.a * thick, 1.0));
}
#else
#include "light.glsl"
#include "subject.glsl"
#if QUALITY > 1
#include "last_frame.glsl"
#endif
in vec4 v_place;
in vec3 v_sunlit;
flat in vec3 v_sun_way;
flat in vec3 v_matter;

const float SPRAY = 1.0, SPARK = 2.0;

// 0 where it would cover the followed vehicle, which is taken to be an egg.
float beside_the_subject() {
    vec3 right = normalize(vec3(SUBJECT_NOSE.y + 1e-4, -SUBJECT_NOSE.x, 0.0)), size = SUBJECT_SIZE + 0.15;
    mat3 axes = mat3(right / size.x, SUBJECT_NOSE / size.y, cross(right, SUBJECT_NOSE) / size.z);
    vec3 eye = (u_eye.xyz - SUBJECT) * axes, way = (v_place.xyz - u_eye.xyz) * axes;
    float reach = max(length(way), 1e-4), closest = -dot(eye, way) / reach;
    float passes = length(eye + way * (max(closest, 0.0) / reach));
    return 1.0 - IS_FOLLOWED * (1.0 - smoothstep(0.85, 1.5, passes)) * (1.0 - smoothstep(0.0, 1.0, reach - closest));
}

void main() {
    vec4 cloud = texture(u_billows, v_corner.zw);
    float fine = texture(u_billows, v_corner.zw * 2.6).b;
    float opacity = clamp(v_colour.a, 0.0, 1.0) * smoothstep(0.0, 1.0, v_look.x);
    if (v_matter.x >= SPARK) {
        colour = vec4(v_colour.rgb + v_sunlit, opacity * clamp(1.5 - 1.5 * dot(v_corner.xy, v_corner.xy), 0.0, 1.0));
        return;
    }
    cloud.b = v_matter.x == SPRAY ? 0.35 * cloud.b + 0.65 * fine : cloud.b;
    // As it ages, its edge softens and frays. Spray breaks up into drops.
    float spent = clamp(v_look.y, 0.0, 1.0), frayed = v_matter.x == SPRAY ? 0.5 + 0.7 * spent : 0.15 + 0.6 * spent;
    float thick = smoothstep(0.0, 0.45 + 0.55 * spent, cloud.a * (1.0 + (cloud.b - 0.62) * 1.6 * frayed) - 0.25 * frayed * (1.0 - cloud.b));
    opacity = min(opacity * thick * (QUALITY > 1 ? 1.5 : 1.9), 1.0) * beside_the_subject();
#if QUALITY > 1
    opacity *= smoothstep(0.0, 0.12 + 0.5 * v_place.w, gap_in_last_frame(v_place.xyz));
#endif
    vec2 lean = (cloud.rg * 2.0 - 1.0) * (1.0 - 0.45 * spent);
    float facing = dot(vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0))), v_sun_way), behind = max(-v_sun_way.z, 0.0);
    // Against the sun it shines, and most at its thin edges.
    float sunny = 0.12 + 1.0 * smoothstep(-0.4, 1.0, facing) * (0.75 + 0.5 * cloud.b) + behind * (1.5 - 0.8 * cloud.a);
    vec3 light = max(v_colour.rgb * (0.92 + 0.36 * dot(lean, v_matter.yz)), 0.0), sun = max(v_sunlit, 0.0);
    // Light passes through spray, and leaves it an even white.
    colour = vec4(light + (v_matter.x == SPRAY ? mix(sun, sun.ggg, 0.6) * (0.75 + 0.25 * sunny) : sun * sunny), opacity);
}
#endif
