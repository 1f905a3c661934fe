// What passes/motion_blur.py and passes/depth_of_field.py share. Sizes are slopes, so a photo's tiles agree.

// The shares of the picture that a slope of 1 covers.
vec2 picture_per_slope() {
    return PANE(LENS).xy * PANE(RECTANGLE).zw * 0.5;
}

float grain() {
    return fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
}
