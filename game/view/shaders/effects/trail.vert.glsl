// Skid marks, wakes and the trails of tail lights.
#if defined(MARKS) && (defined(WAKES) || defined(LIGHTS)) || defined(WAKES) && defined(LIGHTS)
#error A trail is of one kind.
#endif
#include "light.glsl"
#include "colour.glsl"
#if QUALITY > 1
#include "lighting.glsl"
#endif
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec2 u_ageing;  // per second: the share that fades, and the widths that it spreads by
in vec4 p3d_Vertex;  // on the middle line; w: time of birth
in vec4 edge;  // from the middle line; w: -1 or 1
in vec4 p3d_Color;
out vec4 v_colour;
out vec2 v_trail;  // from -1 to 1 across it, and its age, which is below 0 ahead of its vehicle
#if defined(WAKES) && QUALITY > 0
out vec3 v_place;
out vec4 v_wake;  // the way across it, the metres from its middle, and its half width
#endif

void main() {
    float age = u_eye.w - p3d_Vertex.w, widths = 1.0 + clamp(age * u_ageing.y, 0.0, 20.0);
    vec3 place = p3d_Vertex.xyz + edge.xyz * widths;
#if defined(LIGHTS) && QUALITY > 0
    // A line of light has no flat side.
    vec3 along = vec3(-edge.y, edge.x, 0.0);
    place = p3d_Vertex.xyz + normalize(cross(along, p3d_Vertex.xyz - u_eye.xyz) + 1e-6) * length(edge.xyz);
#endif
    gl_Position = p3d_ViewProjectionMatrix * vec4(place, 1.0);
    float left = clamp(1.0 - age * u_ageing.x, 0.0, 1.0);
    v_colour = vec4(shown(p3d_Color.rgb), p3d_Color.a * left * (1.0 - haze_at(p3d_Vertex.xyz).a));
    v_trail = vec2(edge.w, age);
#if defined(WAKES) && QUALITY > 0
    float half_width = length(edge.xyz);
    v_place = place;
    v_wake = vec4(edge.xy * (edge.w / max(half_width, 1e-3)), vec2(edge.w, 1.0) * half_width * widths);
#elif defined(LIGHTS) && QUALITY > 0
    v_colour.a *= 0.6 * left * smoothstep(2.0, 6.0, distance(place, u_eye.xyz));
    v_colour.rgb *= QUALITY > 1 ? 3.0 : 1.0;
#elif defined(MARKS) && QUALITY > 1
    // In linear light it takes more to darken as much.
    v_colour = vec4(v_colour.rgb * (SKY_LIGHT + 0.3 * SUN_LIGHT), 1.0 - pow(max(1.0 - v_colour.a, 0.0), 1.9));
#endif
}
