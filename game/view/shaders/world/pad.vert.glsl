// A boost pad.
#include "light.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 pattern;  // metres across and along from its middle, and to its edges
out vec4 v_pattern;
out vec4 v_haze;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    v_pattern = pattern;
    v_haze = haze_at(p3d_Vertex.xyz);
}
