#include "colour.glsl"
#include "dissolve.frag.glsl"
in vec4 v_colour;
out vec4 colour;

void main() {
#ifdef TREES
    dissolve();
#endif
    colour = vec4(shown(v_colour.rgb), v_colour.a);
}
