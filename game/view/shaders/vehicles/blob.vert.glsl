// The soft dark patch under a body.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 u_blob[2];  // half width, half length and darkness; the body's underside, middle and opacity
in vec4 p3d_Vertex;
out vec2 v_at;  // in half widths and half lengths
flat out float v_darkness;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(p3d_Vertex.xy * u_blob[0].xy, 0.0, 1.0);
    v_at = p3d_Vertex.xy;
    v_darkness = u_blob[0].z * u_blob[1].z / (1.0 + 0.3 * max(u_blob[1].x - 1.8, 0.0));
}
