#include "colour.glsl"
#include "light.glsl"
uniform vec4 u_window;  // the middle and the size of its share of the picture of what is behind
#ifdef LIVE
uniform sampler2D u_behind;
#else
uniform mat4 p3d_ModelMatrix;
#endif
in vec3 v_colour;
in vec2 v_uv;
out vec4 colour;

void main() {
    vec2 at = u_window.xy + (v_uv - 0.5) * u_window.zw;
#ifdef LIVE
    vec3 seen = texture(u_behind, at).rgb;
#else
    vec3 way = normalize(mat3(p3d_ModelMatrix) * vec3((0.5 - at.x) * 2.4, -1.0, (at.y - 0.5) * 0.9));
    vec3 road = GROUND * (AMBIENT + sun_light(vec3(0.0, 0.0, 1.0))), haze = horizon_toward(way);
    vec3 seen = way.z > 0.0 ? mix(haze, ZENITH, min(5.0 * way.z, 1.0)) : mix(haze, road, min(0.5 - 8.0 * way.z, 1.0));
    seen += 0.07 * step(abs(fract(v_uv.x - 0.3 * v_uv.y + 0.2) - 0.5), 0.07);
    seen = shown(seen);
#endif
    colour = vec4(seen * 0.92, 1.0);
}
