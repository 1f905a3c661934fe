// Skid marks, wakes and the trails of tail lights.
#include "light.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform float u_fade;  // per second
in vec4 p3d_Vertex;  // w: time of birth
in vec4 p3d_Color;
out vec4 v_colour;

void main() {
    gl_Position = p3d_ViewProjectionMatrix * vec4(p3d_Vertex.xyz, 1.0);
    float left = clamp(1.0 - (u_eye.w - p3d_Vertex.w) * u_fade, 0.0, 1.0);
    v_colour = vec4(p3d_Color.rgb, p3d_Color.a * left * (1.0 - haze_at(p3d_Vertex.xyz).a));
}
