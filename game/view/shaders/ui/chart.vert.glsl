// A track from straight above. u_chart[0]: the middle of the square, one over half its side, the sea's level.
uniform vec4 u_chart[4];
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec4 v_colour;
out vec3 v_place;

void main() {
    v_place = vec3((p3d_Vertex.xy - u_chart[0].xy) * u_chart[0].z, p3d_Vertex.z - u_chart[0].w);
    v_colour = p3d_Color;
    gl_Position = vec4(v_place.xy, -p3d_Vertex.z / 12000.0, 1.0);
}
