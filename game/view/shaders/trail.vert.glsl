// Skid marks, wakes and the trails of tail lights.
#include "light.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec2 u_ageing;  // per second: the share that fades, and the widths that it spreads by
in vec4 p3d_Vertex;  // on the middle line; w: time of birth
in vec4 edge;  // from the middle line; w: -1 or 1
in vec4 p3d_Color;
out vec4 v_colour;
out float v_across;

void main() {
    float age = u_eye.w - p3d_Vertex.w;
    gl_Position = p3d_ViewProjectionMatrix * vec4(p3d_Vertex.xyz + edge.xyz * (1.0 + age * u_ageing.y), 1.0);
    float left = clamp(1.0 - age * u_ageing.x, 0.0, 1.0);
    v_colour = vec4(p3d_Color.rgb, p3d_Color.a * left * (1.0 - haze_at(p3d_Vertex.xyz).a));
    v_across = edge.w;
}
