in vec2 v_at;
flat in vec4 v_colour;
#ifdef CAST
uniform sampler2DShadow u_far_shadows;
in vec3 v_far;
flat in vec4 v_sweep;
flat in vec3 v_shade;
#endif
out vec4 colour;

// 1 in the middle of a rounded square, and 0 at its edge.
float within(vec2 at) {
    return 1.0 - min(dot(at * at, at * at), 1.0);
}

void main() {
    float under = within(v_at);
    vec3 left = mix(vec3(1.0), v_colour.rgb, v_colour.a * under * under);
#ifdef CAST
    float along = clamp(dot(v_at, v_sweep.xy) / dot(v_sweep.xy, v_sweep.xy), 0.0, 1.0);
    // Legs join the body's shadow to the feet with a thinner one.
    float solid = min(0.55 + 0.45 * along / max(v_sweep.z, 0.01) + step(v_sweep.z, 0.2), 1.0);
    float thrown = smoothstep(0.35, 0.85, within((v_at - v_sweep.xy * along) / (0.5 + 0.5 * solid))) * solid;
    left *= mix(vec3(1.0), v_shade, thrown * v_sweep.w * texture(u_far_shadows, v_far));
#endif
    colour = vec4(left, 1.0);
}
