#include "filter.glsl"
uniform sampler2D u_picture;
uniform sampler2D u_depth;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    // Limited, so that a glint that mirrors itself from frame to frame dies away.
    colour = vec4(min(finite(texelFetch(u_picture, pixel, 0).rgb), 6.0), metres_deep(texelFetch(u_depth, pixel, 0).r));
}
