#include "light.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 flow;  // metres across and along, the heat, and the speed
out vec4 v_plan;  // in the texture: for the plates, and for the broad swells of heat
out vec4 v_crust;  // its lit colour, and the heat
#if QUALITY > 1
out vec3 v_place;
#else
out vec4 v_haze;
#endif

void main() {
    vec3 place = p3d_Vertex.xyz, way = place - u_eye.xyz;
    // Far land is simplified, and would show through. Drawn nearer along the line of sight, it looks the same.
    gl_Position = p3d_ViewProjectionMatrix * vec4(place - way * 0.04 * smoothstep(120.0, 600.0, length(way)), 1.0);
    vec2 plan = flow.xy - vec2(0.0, flow.w * u_eye.w);
    v_plan = vec4(plan / vec2(19.0, 25.0), plan / 105.0 + u_eye.w * vec2(0.004, 0.0));
    v_crust = vec4(ROCK * 0.62 * (AMBIENT + 0.7 * SUNSHINE), flow.z);
#if QUALITY > 1
    v_place = place;
#else
    v_haze = haze_at(place);
#endif
}
