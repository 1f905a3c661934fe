#include "light.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
in vec4 p3d_Vertex;  // the lamp
in vec4 p3d_Color;
in vec3 street;  // its slope to the east and to the north, and its height under the lamp
out vec3 v_colour;
out vec4 v_streak;  // across and along it, what to divide those by, and the phase of the ripples

void main() {
    vec2 way = p3d_Vertex.xy - u_eye.xy;
    float gap = length(way);
    float eye = u_eye.z - street.z + dot(street.xy, way), lamp = p3d_Vertex.z - street.z;
    float strength = LAMPS * ROADS_WET * clamp(2.2 - gap / 55.0, 0.0, 1.0) * clamp(gap / 6.0 - 1.5, 0.0, 1.0);
    strength *= step(0.2, eye) * clamp(3.0 - eye / 4.0, 0.0, 1.0);
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    // A mirror would show the lamp at one point. A rough road smears it above and below that.
    float share = max(eye, 0.2) / (max(eye, 0.2) + lamp * (corner.y > 0.0 ? 0.08 : 2.3));
    vec2 plan = way * share + vec2(way.y, -way.x) / gap * (corner.x * share * (0.9 + gap * 0.012));
    vec3 place = vec3(u_eye.xy + plan, street.z + dot(street.xy, plan - way) + 0.06);
    gl_Position = strength > 0.0 ? p3d_ViewProjectionMatrix * vec4(place, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
    v_colour = p3d_Color.rgb * strength * 0.62;
    // Times the share, the first two run evenly over the screen and not over the road.
    v_streak = vec4(corner * share, share, dot(place.xy, vec2(1.9, 1.3)));
}
