// Every shape is a distance field, so that edges and text stay sharp from 720p to 4K.
uniform sampler2D u_plain;
uniform sampler2D u_heavy;
uniform sampler2D u_picture;
uniform vec4 u_view[2];
in vec2 v_local;
flat in vec4 v_shape;
in vec4 v_colour;
out vec4 colour;

void main() {
    colour = v_colour;
    float pixels = u_view[1].y, gap;
    if (v_shape.w == -2.0) {  // A glyph: font, halo, canvas units across its field.
        float field = v_shape.x > 0.5 ? textureLod(u_heavy, v_local, 0.0).a : textureLod(u_plain, v_local, 0.0).a;
        float cover = clamp((field - 0.5) * max(v_shape.z * pixels, 1.2) + 0.56, 0.0, 1.0);
        float halo = v_shape.y * smoothstep(0.05, 0.5, field);
        float both = cover + halo * (1.0 - cover);
        colour = vec4(mix(vec3(0.05, 0.05, 0.1), colour.rgb, cover / max(both, 1e-3)), colour.a * both);
        return;
    }
    if (v_shape.w == -1.0) {  // An arc: radius, half thickness, half angle.
        float radius = length(v_local);
        gap = max(abs(radius - v_shape.x) - v_shape.y, (atan(abs(v_local.x), -v_local.y) - v_shape.z) * radius);
    } else {  // A box: half size, corner radius, and the outline's width, or -3 for a picture.
        vec2 beyond = abs(v_local) - v_shape.xy + v_shape.z;
        gap = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - v_shape.z;
        if (v_shape.w > 0.0) gap = max(gap, -gap - v_shape.w);
        if (v_shape.w == -3.0) colour.rgb *= textureLod(u_picture, v_local / v_shape.xy * vec2(0.5, -0.5) + 0.5, 0.0).rgb;
    }
    colour.a *= clamp(0.5 - gap * pixels, 0.0, 1.0);
}
