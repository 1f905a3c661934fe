// At half size. a: how much of the sky a pixel sees; rgb: the light that the air in front of it scatters.
// Each pixel of a square of 16 looks in other places, and shade.frag.glsl takes their mean.
#include "filter.glsl"
#include "lighting.glsl"
uniform sampler2D u_depth;
uniform sampler2DShadow u_sky_cover;
uniform sampler2D u_last_frame;
uniform vec4 u_crop[1];

const int ORDER[16] = int[](0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);

// From the eye.
vec3 way_to(vec2 uv) {
    vec2 size = vec2(textureSize(u_depth, 0)), texel = floor(within_pane(uv, 1.0 / size) * size);
    return sight_through((texel + 0.5) / size) * metres_deep(texelFetch(u_depth, ivec2(texel), 0).r);
}

// Beyond the edge of a photo's tile, the whole picture tells what is there.
vec3 way_to_any(vec2 uv) {
    if (u_crop[0].z == 1.0 || uv == clamp(uv, 0.0, 1.0)) return way_to(uv);
    vec2 size = vec2(textureSize(u_last_frame, 0)), texel = clamp(floor((u_crop[0].xy + u_crop[0].zw * uv) * size), vec2(0.0), size - 1.0);
    return sight_through(((texel + 0.5) / size - u_crop[0].xy) / u_crop[0].zw) * texelFetch(u_last_frame, ivec2(texel), 0).a;
}

// To the neighbour that more likely lies on the same surface.
vec3 along_surface(vec3 way, vec2 uv, vec2 step) {
    vec3 on = way_to(uv + step) - way, back = way - way_to(uv - step);
    float one = dot(on, on), other = dot(back, back);
    return (one < other && one > 0.0) || other <= 0.0 ? on : back;
}

vec3 normal_at(vec3 way, vec2 uv) {
    vec2 pixel = 1.0 / vec2(textureSize(u_depth, 0));
    vec3 normal = cross(along_surface(way, uv, vec2(pixel.x, 0.0)), along_surface(way, uv, vec2(0.0, pixel.y)));
    return normal * inversesqrt(max(dot(normal, normal), 1e-30));
}

// What stands over a place or close beside it, in the picture or not.
float sky_seen_from(vec3 place, vec3 normal, float turn, float stride) {
    mat3x4 matrix = world_matrix(SKY_COVER);
    float open = 0.0;
    for (int tap = 0; tap < 8; ++tap) {
        float out_by = 0.8 + 6.0 * (float(tap) + stride) / 8.0, angle = 2.39996 * float(tap) + 6.2832 * turn;
        vec3 aside = vec3(cos(angle), sin(angle), 0.75) * out_by;
        // A wall does not hide the sky from itself.
        aside -= normal * min(dot(aside, normal), 0.0) * 2.0;
        open += textureLod(u_sky_cover, vec4(place + aside + normal * 0.6, 1.0) * matrix, 0.0);
    }
    float trust = well_inside(vec4(place, 1.0) * matrix) * (1.0 - smoothstep(170.0, 260.0, distance(place, PANE(EYE).xyz)));
    return 1.0 - 0.55 * trust * (1.0 - open / 8.0);
}

float openness(vec3 way, vec3 normal, vec2 uv, float turn, float stride) {
    vec2 pixel = 1.0 / vec2(textureSize(u_depth, 0));
    float deep = dot(way, PANE(AXES + 1).xyz), hidden = 0.0;
    // It reaches further in the distance, where whole trees and buildings need to stand on the ground.
    float reach = min(1.5 + 0.045 * deep, 0.22 * deep);
    vec2 radius = PANE(RECTANGLE).zw * PANE(LENS).xy * (0.5 * reach / deep);
    for (int tap = 0; tap < 14; ++tap) {
        float out_by = (float(tap) + stride) / 14.0, angle = 2.39996 * float(tap) + 6.2832 * turn;
        vec2 aside = vec2(cos(angle), sin(angle));
        vec3 other = way_to_any(uv + aside * (radius * out_by * sqrt(out_by) + 2.0 * pixel)) - way;
        float gap = length(other) + 1e-4;
        hidden += max((dot(other, normal) - 0.0012 * deep) / gap - 0.1, 0.0) * (1.0 - smoothstep(reach, 2.2 * reach, gap));
    }
    return mix(clamp(1.0 - hidden * 2.6 / 14.0, 0.0, 1.0), 1.0, smoothstep(250.0, 500.0, deep));
}

// The haze is already as bright as sunlit air, so the sky loses light where it is seen through a shadow.
vec3 sun_shafts(vec3 sight, float depth, float stride) {
    float toward = dot(sight, SUN_WAY), lit = 0.0, thickness = 1.0 - exp(-depth / 45.0);
    float forward = min(0.36 / pow(max(1.49 - 1.4 * toward, 0.01), 1.15), 2.8);
    for (int step = 0; step < 10; ++step) {
        float along = -45.0 * log(1.0 - thickness * (float(step) + stride) / 10.0);
        lit += sunshine_on(PANE(EYE).xyz + sight * along, vec3(0.0), 0.0) / 10.0;
    }
    float share = lit * lit * thickness - 0.8 * smoothstep(150.0, 900.0, depth);
    return SUN_LIGHT * linear(SUN_HAZE) * (u_world[AIR].z * 0.13 * forward * share);
}

// The air glows round a lamp, and most of all under it.
vec3 lamp_glow(vec3 sight, float depth, float stride) {
    vec3 sum = vec3(0.0);
    float reach = min(depth, 72.0);
    for (int step = 0; step < 8; ++step) {
        float along = reach * (float(step) + stride) / 8.0;
        vec3 place = PANE(EYE).xyz + sight * along;
        ivec2 list = lamps_near(place);
        for (int lamp = 0; lamp < list.y; ++lamp) {
            vec3 way = lamp_texel(list.x + 2 * lamp).xyz - place;
            float square = dot(way, way);
            if (square > 100.0) continue;
            float under = 0.25 + smoothstep(0.1, 0.9, (way.z + 0.8) * inversesqrt(square + 2.0));
            sum += lamp_colour(list.x + 2 * lamp + 1) * (under * (1.0 - square / 100.0) * min(3.0 - along / 24.0, 1.0) / (square + 3.5));
        }
    }
    return sum * (reach / 8.0 * (0.06 + 0.1 * OVERCAST));
}

vec3 headlight_beams(vec3 sight, float depth, float stride) {
    vec3 sum = vec3(0.0);
    for (int vehicle = 0; vehicle < MOST_HEADLIGHTS; ++vehicle) {
        vec4 nose = u_world[HEADLIGHT_ROWS + 3 * vehicle];
        if (nose.w <= 0.0) break;
        // Only the stretch of the line of sight that passes through a ball round the beam.
        vec3 middle = nose.xyz + u_world[HEADLIGHT_ROWS + 3 * vehicle + 1].xyz * 11.0 - PANE(EYE).xyz;
        float closest = dot(middle, sight), half_way = sqrt(max(144.0 - dot(middle, middle) + closest * closest, 0.0));
        float start = max(closest - half_way, 0.0), end = min(closest + half_way, depth);
        if (end <= start) continue;
        for (int step = 0; step < 6; ++step) {
            vec3 way = PANE(EYE).xyz + sight * mix(start, end, (float(step) + stride) / 6.0) - nose.xyz;
            float left = max(1.0 - length(way) / 22.0, 0.0);
            sum += headlight_toward(vehicle, way) * (left * left * left * (end - start));
        }
    }
    return sum * (0.0007 + 0.0012 * OVERCAST);
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float turn = (float(ORDER[cell.x + 4 * cell.y]) + 0.5) / 16.0, stride = fract(turn * 7.0);
    vec2 size = vec2(textureSize(u_depth, 0)), uv = (floor(gl_FragCoord.xy) * 2.0 + 0.5) / size;
    vec3 way = way_to(uv), scattered = vec3(0.0);
    float depth = length(way);
    if (u_world[AIR].z > 0.0) scattered += sun_shafts(way / depth, depth, turn);
    if (LAMPS > 0.0) scattered += lamp_glow(way / depth, depth, turn) + headlight_beams(way / depth, depth, turn);
    colour = vec4(scattered, 1.0);
    if (depth < 600.0) {
        vec3 normal = normal_at(way, uv);
        colour.a = openness(way, normal, uv, turn, stride) * sky_seen_from(PANE(EYE).xyz + way, normal, turn, stride);
    }
}
