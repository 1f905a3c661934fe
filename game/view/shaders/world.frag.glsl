#include "shadow.frag.glsl"
in vec3 v_shade;
in vec3 v_sun;
#ifdef HEADLIGHTS
in vec3 v_beam;
in vec3 v_colour;
#endif
#ifdef GRID
in vec2 v_plan;
#endif
out vec4 colour;

void main() {
#if defined(MOONLIT) && QUALITY == 0
    vec3 lit = v_shade + v_sun;
#else
    vec3 lit = v_shade + v_sun * sunshine();
#endif
#ifdef HEADLIGHTS
    float width = 1.0 + 0.5 * v_beam.y;
    float cone = max(1.0 - (v_beam.x * v_beam.x + v_beam.z * v_beam.z * 2.0) / (width * width), 0.0);
    lit += v_colour * (cone * clamp(v_beam.y * 0.3, 0.0, 1.0) * max(1.0 - v_beam.y / 48.0, 0.0));
#endif
#ifdef GRID
    vec2 pixel = fwidth(v_plan) + 1e-4;
    vec2 line = clamp((0.06 - abs(fract(v_plan * 0.1 + 0.5) - 0.5) * 10.0) / pixel + 0.5, 0.0, 1.0);
    line *= min(0.12 / pixel, 1.0);
    float square = mod(floor(v_plan.x * 0.1) + floor(v_plan.y * 0.1), 2.0) * max(1.0 - 0.2 * max(pixel.x, pixel.y), 0.0);
    lit *= 1.0 - 0.3 * max(line.x, line.y) - 0.05 * square;
#endif
    colour = vec4(lit, 1.0);
}
