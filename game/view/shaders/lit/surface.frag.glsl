// What surface.vert.glsl hands on. At a triangle's edge, values may lie outside those of its corners.
#include "lighting.glsl"
in vec3 v_place;
in vec3 v_normal;
in vec4 v_paint;

vec3 surface_normal() {
    return v_normal * inversesqrt(dot(v_normal, v_normal) + 1e-8);
}

vec4 surface_paint() {
    return clamp(v_paint, 0.0, 1.0);
}
