// A tree dissolves where it stands between the camera and the followed vehicle.
#ifdef TREES
#include "subject.glsl"
out vec3 v_hole;  // xy: off the line of sight, where 1 is the hole's rim at the vehicle; z: the share of the way there

// `sway` is the alpha of a prop's lamplight, whose lowest bit marks a tree.
void project_hole(vec3 place, float sway) {
    vec3 sight = SUBJECT - u_eye.xyz, way = place - u_eye.xyz;
    vec3 right = normalize(vec3(sight.y + 1e-4, -sight.x, 0.0));
    float squared = max(dot(sight, sight), 0.01);
    vec2 aside = vec2(dot(way, right), dot(way, cross(right, sight)) * inversesqrt(squared));
    bool dissolves = (int(sway * 255.0 + 0.5) & 1) == 1 && IS_FOLLOWED * SUBJECT_RADIUS > 0.0;
    v_hole = dissolves ? vec3(aside / (1.8 * SUBJECT_RADIUS), dot(way, sight) / squared) : vec3(0.0, 0.0, 2.0);
}
#endif
