#ifdef TREES
in vec3 v_hole;

// The hole is a cone from the eye, so it is one circle in the picture for trees at any distance.
void dissolve() {
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    float rim = v_hole.z + 0.04;
    if (dot(v_hole.xy, v_hole.xy) < rim * rim * (0.35 + 0.65 * grain) && v_hole.z < 0.93 + 0.07 * grain) discard;
}
#endif
