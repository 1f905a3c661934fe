// Land and roads on `high`.
#include "surface.vert.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec4 lamplight;  // a: how well a road is sheltered from the weather
in vec3 pattern;  // as in land.vert.glsl or road.vert.glsl
out vec4 v_pattern;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    hand_on(p3d_Vertex.xyz, p3d_Normal, p3d_Color);
    v_pattern = vec4(pattern, lamplight.a);
}
