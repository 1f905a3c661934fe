// A quad is one step of a plume's ladder. A puff climbs it and is handed to the next, so their order never changes.
#include "light.glsl"
#include "colour.glsl"
#include "chance.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform float u_skyline;  // 1 if it is placed from the eye
in vec4 p3d_Vertex;  // the plume's foot, and the matter
in vec4 form;  // the plume's radius at its foot and its height; this step, and how many there are
in float seed;
out vec4 v_shade;  // a: its opacity
out vec3 v_sunlit;
out vec3 v_sun_way;  // in the texture's axes, with z toward the eye
out vec4 v_corner;  // the place in the texture; how frayed it is; 1 for a spark

const float ASH = 1.0, SPARK = 2.0;
const vec3 FIRE = vec3(1.0, 0.36, 0.0);

// It is thrown up, cools and falls back. Returns its offset from the foot and its radius.
vec4 spark(vec4 luck, float age) {
    float top = form.x * (1.2 + 4.5 * luck.x * luck.x) + 2.0;
    vec2 out_by = vec2(cos(6.283 * luck.y), sin(6.283 * luck.y)) * (form.x * 2.2 * luck.z * age);
    v_shade = vec4(shown(mix(vec3(1.0, 0.85, 0.35), vec3(0.9, 0.2, 0.05), age)) * (QUALITY > 1 ? 3.0 : 1.0), 1.0 - age * age);
    return vec4(out_by, 4.0 * top * age * (1.0 - age), (0.08 + 0.026 * form.x) * (0.5 + luck.w));
}

// It swells as it rises, and the wind bends the column over.
vec4 puff(vec4 luck, float age) {
    float growth = 1.0 + 0.2 * form.y / form.x, swollen = pow(max(growth, 1.0), age);
    float risen = (swollen - 1.0) / (growth - 1.0), radius = form.x * swollen * (0.8 + 0.5 * luck.w);
    vec2 drift = vec2(0.8, 0.6) * (form.y * risen * risen * WIND * 0.8) + (luck.xy - 0.5) * radius * 0.9;
    return vec4(drift, form.y * risen, radius);
}

void main() {
    float matter = p3d_Vertex.w, life = matter == SPARK ? 1.2 + 0.9 * sqrt(form.x) : 2.2 * sqrt(form.y);
    float steps = u_eye.w / life * form.w + seed * 0.37, age = (form.z + fract(steps)) / form.w;
    vec4 luck = chance(uint(int(floor(steps) - form.z) & 1023) + 1024u * uint(seed + 7.0 * matter));
    v_shade = vec4(0.0);
    vec4 it = matter == SPARK ? spark(luck, age) : puff(luck, age);
    vec3 middle = p3d_Vertex.xyz + it.xyz + u_eye.xyz * u_skyline, sight = middle - u_eye.xyz;
    float away = length(sight);
    sight /= max(away, 1e-3);
    vec3 right = normalize(vec3(sight.y + 1e-5, -sight.x, 0.0)), up = cross(right, sight);
    float turn = 6.283 * luck.y + (luck.z - 0.5) * 2.5 * age;
    vec3 across = right * cos(turn) + up * sin(turn), upright = up * cos(turn) - right * sin(turn);
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    vec3 offset = (across * corner.x + upright * corner.y) * (1.3 * it.w);

    // It stands above the haze, and shows further than the land does, except in fog.
    vec4 haze = haze_at(middle);
    float fog = smoothstep(0.003, 0.009, HAZE_DENSITY);
    haze.a *= mix(0.42, 1.0, fog);
    v_sunlit = vec3(0.0);
    v_sun_way = vec3(dot(SUN_WAY, across), dot(SUN_WAY, upright), -dot(SUN_WAY, sight));
    v_corner = vec4(corner, 0.0, 1.0);
    if (matter != SPARK) {
        vec3 paint = matter == ASH ? mix(vec3(0.17, 0.13, 0.21), vec3(0.58, 0.5, 0.58), age * (0.4 + 0.6 * luck.z)) : vec3(0.87, 0.86, 0.88);
        // The lava lights it from below.
        float fire = float(matter == ASH) * (0.4 + 0.5 * LAMPS) * exp(-(it.z + offset.z) / (form.x * (0.9 + 1.5 * LAMPS)));
        vec3 shade = paint * (AMBIENT * 1.12 + 0.1 * LAMPS) * (1.0 + 0.1 * offset.z / it.w);
        shade = mix(shade, haze.rgb, haze.a) + FIRE * min(fire, 1.0) * (1.0 - 0.5 * haze.a);
        v_shade.rgb = shown(shade);
        v_sunlit = shown(shade + paint * SUNSHINE * (1.0 - haze.a)) - v_shade.rgb;
        v_shade.a = (matter == ASH ? 1.0 : 0.7) * smoothstep(0.0, 0.09, age) * (1.0 - smoothstep(matter == ASH ? 0.7 : 0.3, 1.0, age));
        v_corner = vec4((corner * 0.5 + 0.5 + floor(luck.xw * 2.0)) / 2.0, age, 0.0);
    }
    // None fills the picture, and one that is a speck is not worth drawing.
    v_shade.a *= smoothstep(1.5, 3.5, away / it.w) * smoothstep(0.0005, 0.001, it.w / away) * (1.0 - fog * haze.a);
    vec4 place = p3d_ViewProjectionMatrix * vec4(middle + offset, 1.0);
    gl_Position = v_shade.a < 0.01 ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(place.xy, min(place.z, place.w * 0.999998), place.w);
}
