// Every shape is a distance field, so that edges and text stay sharp from 720p to 4K.
uniform sampler2D u_glyphs;
uniform sampler2D u_picture;
uniform vec4 u_crop;
uniform vec4 u_view[2];
in vec2 v_local;
flat in vec4 v_shape;
in vec4 v_colour;
out vec4 colour;

void main() {
    colour = v_colour;
    float pixels = u_view[1].y;
#ifdef TEXT
    // The shape's y is the halo, which above 1 hardens into an outline, and z the canvas units across the glyph's field.
    float field = texture(u_glyphs, v_local / vec2(textureSize(u_glyphs, 0))).r;
    float cover = clamp((field - 0.5) * max(v_shape.z * pixels, 1.2) + 0.56, 0.0, 1.0);
    float both = cover + min(v_shape.y * smoothstep(0.05, 0.5, field), 0.95) * (1.0 - cover);
    colour = vec4(mix(vec3(0.05, 0.05, 0.1), colour.rgb, cover / max(both, 1e-3)), colour.a * both);
#else
    // A box has half size, corner radius and outline. An arc has radius, half thickness, 0 and -1.
    vec2 beyond = abs(v_local) - v_shape.xy + v_shape.z;
    float gap = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - v_shape.z;
    if (v_shape.w > 0.0) gap = max(gap, -gap - v_shape.w);
    if (v_shape.w < 0.0) gap = abs(length(v_local) - v_shape.x) - v_shape.y;
    colour.a *= clamp(0.5 - gap * pixels, 0.0, 1.0);
#endif
#ifdef PICTURE
    colour *= texture(u_picture, v_local / v_shape.xy * vec2(0.5, -0.5) * u_crop.zw + u_crop.xy);
#endif
}
