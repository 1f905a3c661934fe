// Colours are chosen in sRGB. On `high` the picture holds linear light, and so they are converted.
#ifndef COLOUR_GLSL
#define COLOUR_GLSL
#ifdef QUALITY
#if QUALITY > 1
#define LINEAR
#endif
#endif

vec3 linear(vec3 chosen) {
    return pow(max(chosen, 0.0), vec3(2.2));
}

// What to write so that the screen shows this colour, at any quality.
vec3 shown(vec3 chosen) {
#ifdef LINEAR
    return linear(chosen);
#else
    return chosen;
#endif
}

float luminance(vec3 light) {
    return dot(light, vec3(0.25, 0.65, 0.1));
}
#endif
