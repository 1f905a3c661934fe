#if QUALITY == 0
#include "light.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;  // a: depth, from -1 m at 0 to 3 m at 1
out vec3 v_colour;
out vec4 v_ripple;  // plan, depth, and how strongly it glints

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 way = p3d_Vertex.xyz - u_eye.xyz;
    float depth = length(way);
    vec3 mirrored = normalize(vec3(way.xy, abs(way.z) + 0.12 * depth));
    vec3 body = p3d_Color.rgb * (AMBIENT + sun_light(vec3(0.0, 0.0, 1.0)));
    vec4 haze = haze_at(p3d_Vertex.xyz);
    v_colour = mix(mix(body, sky_toward(mirrored), 0.42 * pow(max(1.0 - abs(way.z) / depth, 0.0), 8.0)), haze.rgb, haze.a);
    float sunward = pow(max(dot(mirrored, SUN_WAY), 0.0), 10.0);
    v_ripple = vec4(p3d_Vertex.xy, p3d_Color.a * 4.0 - 1.0, (0.14 + 0.8 * sunward) / (1.0 + depth * depth * 4e-5));
}
#else
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
in vec3 surface;  // the slope of a swell, and the depth in metres
out vec3 v_place;
out vec3 v_paint;
out vec3 v_surface;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    v_place = p3d_Vertex.xyz;
    v_paint = p3d_Color.rgb;
    v_surface = surface;
}
#endif
