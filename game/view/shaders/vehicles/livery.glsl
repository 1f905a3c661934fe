uniform vec4 u_livery[3];  // as in actor.vert.glsl
in vec2 v_band;

// How much of the pixel the livery's band covers.
float band() {
    float across = abs(v_band.x) + v_band.y, period = u_livery[1].y;
    float outside = abs(mod(across + period / 2.0, period) - period / 2.0) - u_livery[1].x;
    return clamp(0.5 - outside / max(fwidth(across), 1e-4), 0.0, 1.0);
}
