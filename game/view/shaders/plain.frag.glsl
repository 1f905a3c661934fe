#include "dissolve.frag.glsl"
in vec4 v_colour;
out vec4 colour;

void main() {
#ifdef TREES
    dissolve();
#endif
    colour = v_colour;
}
