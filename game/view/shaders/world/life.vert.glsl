// Scenery that moves. The kinds are those of track.model.MotionKind, in order.
#include "moving.vert.glsl"
in vec4 motion;  // kind, heading, size, and cycles a second

void main() {
    vec3 place = p3d_Vertex.xyz, normal = normalize(p3d_Normal);
    vec3 ahead = vec3(-sin(motion.y), cos(motion.y), 0.0);
    float cycle = fract(u_eye.w * motion.w + anchor.w);
    if (motion.x < 0.5) {
        place = anchor.xyz + turned(place - anchor.xyz, ahead, cycle * TAU);
        normal = turned(normal, ahead, cycle * TAU);
    } else if (motion.x < 1.5) {
        vec3 centre = anchor.xyz + cross(UP, ahead) * motion.z;
        vec2 beat = sin(u_eye.w * vec2(8.0, 0.9) + anchor.w * 40.0);
        place = centre + turned(place - centre, UP, fract(u_eye.w * motion.w) * TAU);
        place.z += lamplight.a * beat.x * clamp(0.6 + beat.y, 0.1, 1.0) * 0.6 + beat.y * 0.12;
        normal = turned(normal, UP, fract(u_eye.w * motion.w) * TAU);
    } else if (motion.x < 2.5) {
        // The trolley waits at each end while its load goes down and comes up.
        float there = abs(cycle * 2.0 - 1.0), end = abs(there * 2.0 - 1.0);
        place += ahead * motion.z * (smoothstep(0.25, 0.75, there) - 0.5);
        place.z += lamplight.a * motion.z * 0.3 * (1.0 - smoothstep(0.5, 0.95, end));
    } else {
        place += ahead * motion.z * (cycle * 2.0 - 1.0);
    }
    show(place, normal);
}
