// The far map is baked once and holds the scenery. The near map is drawn each frame.
uniform sampler2DShadow u_far_shadows;
in vec3 v_far;
#if QUALITY > 0
uniform sampler2DShadow u_near_shadows;
in vec3 v_near;
#endif

#if QUALITY > 1
float soft(sampler2DShadow map, vec3 at, float texels) {
    vec2 step = texels / vec2(textureSize(map, 0));
    return (texture(map, at + vec3(step * vec2(1.0, 0.4), 0.0)) + texture(map, at + vec3(step * vec2(-0.4, 1.0), 0.0))
        + texture(map, at - vec3(step * vec2(1.0, 0.4), 0.0)) + texture(map, at - vec3(step * vec2(-0.4, 1.0), 0.0))
        + texture(map, at)) / 5.0;
}
#endif

float sunshine() {
#if QUALITY > 1
    return soft(u_far_shadows, v_far, 0.8) * soft(u_near_shadows, v_near, 1.2);
#elif QUALITY > 0
    return texture(u_far_shadows, v_far) * texture(u_near_shadows, v_near);
#else
    return texture(u_far_shadows, v_far);
#endif
}
