// A flat part of a cockpit on which a fragment shader draws.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 u_panel;  // its lowest x and z, its width and its height
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec3 v_colour;
out vec2 v_uv;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    v_colour = p3d_Color.rgb;
    v_uv = (p3d_Vertex.xz - u_panel.xy) / u_panel.zw;
}
