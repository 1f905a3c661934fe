// Each raindrop, flake or leaf is one triangle, which air.frag cuts to its shape.
#include "airborne.vert.glsl"
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec3 u_fall;  // velocity
uniform vec4 u_form;  // half its width, the seconds of flight that a drop is drawn out over, and the share that fall
in vec4 p3d_Vertex;  // three random numbers
in vec4 p3d_Color;
out vec4 v_colour;
out vec2 v_disc;

const vec3 BOX = vec3(30.0, 30.0, 14.0);

void main() {
    vec3 seed = p3d_Vertex.xyz, turn = u_eye.w * (1.5 + 2.5 * seed.yzx) + seed * 400.0;
    vec3 drift = u_fall * u_eye.w * (0.8 + 0.4 * fract(seed.x * 97.0)) + sin(turn * 0.5) * 0.3;
    vec3 way = (fract(seed + (drift - u_eye.xyz) / BOX) - 0.5) * BOX;
    float gap = length(way);
    float size = u_form.x * (0.6 + 0.08 * gap), shine = 1.0;
#if defined(PETAL) || defined(LEAF) || defined(MAPLE)
    // It tumbles, and flashes as its face turns to the sky.
    vec3 along = normalize(sin(turn * 0.7) + 1e-3), across = normalize(cross(along, way / gap + 0.9 * cos(turn.yzx)));
    shine = 0.86 + 0.2 * abs(cross(along, across).z);
#elif defined(DROP)
    vec3 across = normalize(cross(u_fall, way)) * 0.45, along = u_fall * (0.45 * u_form.y / size);
#else
    vec3 across = normalize(cross(sin(turn * 0.4) + 1e-3, way)), along = cross(way, across) / gap;
#endif
    int corner = gl_VertexID % 3;
    v_disc = corner == 0 ? vec2(0.0, 2.0) : vec2(corner == 1 ? 1.73 : -1.73, -1.0);
    // None is close enough to be inside a cabin.
    vec3 offset = (across * v_disc.x - along * v_disc.y) * (size * step(2.2, gap) * step(fract(seed.y * 61.0), u_form.z));
    gl_Position = p3d_ViewProjectionMatrix * vec4(u_eye.xyz + way + offset, 1.0);
#if defined(EMBER)
    vec3 light = shown(p3d_Color.rgb) * (1.05 + 0.35 * sin(turn.x * 3.0));
#elif QUALITY > 1
    // Rain and snow show most in the beams of headlights and under lamps.
    Airborne lit = airborne(p3d_Color.rgb, u_eye.xyz + way);
    vec3 light = lit.shaded + 0.8 * lit.sunlit;
#else
    vec3 light = p3d_Color.rgb * (AMBIENT * 1.15 + SUNSHINE * 0.7 + 0.15 * LAMPS);
#endif
    v_colour = vec4(light * shine, p3d_Color.a * clamp(5.0 - gap / 3.2, 0.0, 1.0));
}
