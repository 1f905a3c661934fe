// Each raindrop, flake or leaf is one triangle.
#include "airborne.vert.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec4 u_fall;  // velocity; w: 1 if it is round
uniform vec2 u_form;  // half its width; and the seconds of flight that it is drawn out over, or 0 to tumble
in vec4 p3d_Vertex;  // three random numbers
in vec4 p3d_Color;
out vec4 v_colour;
out vec2 v_disc;

const vec3 BOX = vec3(30.0, 30.0, 14.0);

void main() {
    vec3 seed = p3d_Vertex.xyz, turn = u_eye.w * (1.5 + 2.5 * seed.yzx) + seed * 400.0;
    vec3 drift = u_fall.xyz * u_eye.w * (0.8 + 0.4 * fract(seed.x * 97.0)) + sin(turn * 0.5) * 0.3;
    vec3 way = (fract(seed + (drift - u_eye.xyz) / BOX) - 0.5) * BOX;
    float gap = length(way);
    vec3 along = u_form.y > 0.0 ? u_fall.xyz * u_form.y : normalize(sin(turn) + 1e-3) * u_form.x * 1.7;
    vec3 across = normalize(cross(along, way)) * u_form.x * (0.6 + 0.08 * gap);
    along = mix(along, cross(way, across) / gap, u_fall.w);
    int corner = gl_VertexID % 3;
    vec2 disc = corner == 0 ? vec2(0.0, 2.0) : vec2(corner == 1 ? 1.73 : -1.73, -1.0);
    v_disc = disc * u_fall.w;
    // None is close enough to be inside a cabin.
    vec3 offset = (across * disc.x - along * disc.y) * mix(0.45, 1.0, u_fall.w) * step(2.2, gap);
    gl_Position = p3d_ViewProjectionMatrix * vec4(u_eye.xyz + way + offset, 1.0);
#if QUALITY > 1
    // Rain and snow show most in the beams of headlights and under lamps.
    Airborne lit = airborne(p3d_Color.rgb, u_eye.xyz + way);
    vec3 light = lit.shaded + 0.8 * lit.sunlit;
#else
    vec3 light = p3d_Color.rgb * (AMBIENT * 1.15 + SUNSHINE * 0.7 + 0.15 * LAMPS);
#endif
    v_colour = vec4(light, p3d_Color.a * clamp(5.0 - gap / 3.2, 0.0, 1.0));
}
