// The far map is baked once and holds the scenery. The near map is drawn each frame.
uniform sampler2DShadow u_far_shadows;
in vec3 v_far;
#if QUALITY > 0
uniform sampler2DShadow u_near_shadows;
in vec3 v_near;
#endif

#if QUALITY > 0
// One look-up would show the map's texels as teeth along an edge.
float soft(sampler2DShadow map, vec3 at, float texels) {
    vec2 step = texels / vec2(textureSize(map, 0));
    return (texture(map, at + vec3(step * vec2(0.9, 0.25), 0.0)) + texture(map, at + vec3(step * vec2(-0.67, 0.66), 0.0))
        + texture(map, at + vec3(step * vec2(-0.23, -0.91), 0.0))) / 3.0;
}
#endif

float sunshine() {
#if QUALITY > 0
    // The near map's texels are small, so two look-ups are enough for it.
    vec3 step = vec3(vec2(0.25, 0.5) / vec2(textureSize(u_near_shadows, 0)), 0.0);
    return soft(u_far_shadows, v_far, 0.9) * (texture(u_near_shadows, v_near + step) + texture(u_near_shadows, v_near - step)) / 2.0;
#else
    return texture(u_far_shadows, v_far);
#endif
}
