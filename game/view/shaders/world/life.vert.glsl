// Scenery that moves. The kinds are those of track.model.MotionKind, in order.
#include "light.glsl"
#include "shadow.vert.glsl"
#include "beam.vert.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec4 u_vehicles[8];  // w: 1 if there is one
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // a: 1 shines by itself
in vec4 lamplight;  // a: how far it is along an arm, a wing or a cable
in vec4 anchor;  // w: a random phase
in vec4 motion;  // kind, heading, size, and cycles a second
#if QUALITY > 1
#include "surface.vert.glsl"
out vec2 v_leaf;
#else
out vec3 v_shade;
out vec3 v_sun;
#endif
#ifdef HEADLIGHTS
out vec3 v_colour;
#endif

const float TAU = 6.2831853;
const vec3 UP = vec3(0.0, 0.0, 1.0);

vec3 turned(vec3 vector, vec3 axis, float angle) {
    return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

// Arms go up and feet leave the ground as a vehicle nears. If it comes too close, they hop out of its way.
vec3 cheering(vec3 ahead, float cycle) {
    vec3 away = vec3(1e3);
    for (int index = 0; index < 8; ++index) {
        vec3 way = anchor.xyz - u_vehicles[index].xyz;
        if (u_vehicles[index].w > 0.0 && dot(way, way) < dot(away, away)) away = way;
    }
    float gap = length(away), thrill = 1.0 - smoothstep(22.0, 45.0, gap);
    float fright = 1.0 - smoothstep(3.0, 6.5, gap), bounce = abs(sin(cycle * TAU));
    vec3 hop = vec3(normalize(away.xy - ahead.xy * 0.3) * fright * motion.z, 2.2 * fright * (1.0 - fright));
    float arms = lamplight.a * max(thrill, step(0.8, anchor.w));
    return hop + UP * (thrill * bounce * 0.3 * anchor.w + arms * (0.85 + 0.25 * bounce));
}

void main() {
    vec3 place = p3d_Vertex.xyz, normal = normalize(p3d_Normal);
    vec3 ahead = vec3(-sin(motion.y), cos(motion.y), 0.0);
    float cycle = fract(u_eye.w * motion.w + anchor.w);
    if (motion.x < 0.5) {
        place += cheering(ahead, cycle);
    } else if (motion.x < 1.5) {
        place = anchor.xyz + turned(place - anchor.xyz, ahead, cycle * TAU);
        normal = turned(normal, ahead, cycle * TAU);
    } else if (motion.x < 2.5) {
        vec3 centre = anchor.xyz + cross(UP, ahead) * motion.z;
        vec2 beat = sin(u_eye.w * vec2(8.0, 0.9) + anchor.w * 40.0);
        place = centre + turned(place - centre, UP, fract(u_eye.w * motion.w) * TAU);
        place.z += lamplight.a * beat.x * clamp(0.6 + beat.y, 0.1, 1.0) * 0.6 + beat.y * 0.12;
        normal = turned(normal, UP, fract(u_eye.w * motion.w) * TAU);
    } else if (motion.x < 3.5) {
        // The trolley waits at each end while its load goes down and comes up.
        float there = abs(cycle * 2.0 - 1.0), end = abs(there * 2.0 - 1.0);
        place += ahead * motion.z * (smoothstep(0.25, 0.75, there) - 0.5);
        place.z += lamplight.a * motion.z * 0.3 * (1.0 - smoothstep(0.5, 0.95, end));
    } else {
        place += ahead * motion.z * (cycle * 2.0 - 1.0);
    }
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
#if QUALITY > 1
    hand_on(place, normal, p3d_Color);
    v_leaf = vec2(0.0);
#else
    vec4 haze = haze_at(place);
    haze.a *= 1.0 - 0.45 * p3d_Color.a;
    vec3 colour = p3d_Color.rgb * (1.0 - haze.a);
    v_shade = colour * mix(sky_light(normal) * 1.1 + lamplight.rgb * 2.0, vec3(1.0), p3d_Color.a) + haze.rgb * haze.a;
    v_sun = colour * sun_light(normal) * (1.0 - p3d_Color.a);
    project_shadows(place, normal);
#ifdef HEADLIGHTS
    project_beam(place);
    v_colour = colour * BEAM_COLOUR;
#endif
#endif
}
