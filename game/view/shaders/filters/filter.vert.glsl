// A quad over each pane, or one over the whole picture. A pane that is not in use has no size.
#ifndef WHOLE
#include "rows.glsl"
#endif
in vec4 p3d_Vertex;  // z: the pane's slot
out vec2 v_uv;
flat out int v_slot;

void main() {
    v_slot = int(p3d_Vertex.z);
#ifdef WHOLE
    v_uv = v_slot == 0 ? p3d_Vertex.xy : vec2(0.0);
#else
    vec4 rectangle = u_panes[v_slot * PANE_ROWS + RECTANGLE];
    v_uv = rectangle.xy + rectangle.zw * p3d_Vertex.xy;
#endif
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
