// Drawn after the world and at the far plane, so that only the pixels which are left cost anything.
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
out vec4 v_colour;

void main() {
    vec4 place = p3d_ViewProjectionMatrix * vec4(p3d_Vertex.xyz, 0.0);
    gl_Position = vec4(place.xy, place.w * 0.999999, place.w);
    v_colour = vec4(p3d_Color.rgb, 1.0);
}
