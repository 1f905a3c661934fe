// Drawn after the world and at the far plane, so that only the pixels which are left cost anything.
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec4 u_dip[1];  // x: how far below the horizon it is drawn, as a slope
uniform vec3 u_tint;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec4 v_colour;
#if QUALITY > 1
out vec3 v_way;
#endif

void main() {
    // The dome's lowest ring is raised, to leave out what the ground is sure to hide.
    vec3 way = p3d_Vertex.z < -0.9 ? vec3(normalize(p3d_Vertex.xy), -u_dip[0].x) : p3d_Vertex.xyz;
    vec4 place = p3d_ViewProjectionMatrix * vec4(way, 0.0);
    gl_Position = vec4(place.xy, place.w * 0.999999, place.w);
#if QUALITY > 1
    v_colour = vec4(p3d_Color.rgb * u_tint, p3d_Color.a);
    v_way = way;
#else
    v_colour = vec4(p3d_Color.rgb * u_tint, 1.0);
#endif
}
