in vec2 v_at;
#ifdef CAST
uniform sampler2DShadow u_far_shadows;
in vec3 v_far;
flat in vec4 v_sweep;
flat in vec3 v_shade;
#else
flat in vec4 v_colour;
#endif
out vec4 colour;

// 1 in the middle of a rounded square, and 0 at its edge.
float within(vec2 at) {
    return 1.0 - min(dot(at * at, at * at), 1.0);
}

void main() {
#ifdef CAST
    float sunlit = texture(u_far_shadows, v_far);
    float along = clamp(dot(v_at, v_sweep.xy) / dot(v_sweep.xy, v_sweep.xy), 0.0, 1.0);
    // Legs join the body's shadow to the feet with a thinner one.
    float solid = min(0.55 + 0.45 * along / max(v_sweep.z, 0.01) + step(v_sweep.z, 0.2), 1.0);
    if (within((v_at - v_sweep.xy * along) / (0.5 + 0.5 * solid)) < 0.6) discard;
    colour = vec4(mix(vec3(1.0), v_shade, solid * v_sweep.w * sunlit), 1.0);
#else
    float under = within(v_at);
    colour = vec4(mix(vec3(1.0), v_colour.rgb, v_colour.a * under * under), 1.0);
#endif
}
