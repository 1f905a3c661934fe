// The layers of a livery and the plate's letters, for one pixel.
#include "paintwork.glsl"
uniform sampler2D u_sprites;
in vec4 v_own;  // the place on the vehicle; w: the paint's own shading, or 0 where no livery goes
in vec4 v_facing;  // its normal there; w: 1 on a plate

// In metres on the vehicle.
float pixel_size() {
    return 0.6 * length(fwidth(v_own.xyz));
}

// `at` is from -1 to 1 across the sprite, and `steps` is how that changes to the next pixel in x and in y.
// With `is_field`, alpha is how much of the pixel lies inside the shape.
vec4 sprite_at(vec4 sprite, vec2 at, vec4 steps, bool is_field) {
    vec2 uv = sprite.xy + sprite.zw * at;
    vec4 moves = steps * sprite.zwzw, texels = moves * vec2(textureSize(u_sprites, 0)).xyxy;
    float span = sqrt(abs(texels.x * texels.w - texels.y * texels.z)), level = clamp(log2(span + 1e-6) - 0.3, 0.0, 3.0);
    vec4 texel = textureLod(u_sprites, uv, level);
    if (!is_field) return texel;
    // The field runs from 0 to 1 over eight texels.
    float slope = span / 8.0;
#if QUALITY > 0
    // A stretched shape has another slope at its ends than along its sides.
    vec2 beside = vec2(textureLod(u_sprites, uv + moves.xy, level).a, textureLod(u_sprites, uv + moves.zw, level).a);
    slope = max(length(beside - texel.a), 0.5 * slope);
#endif
    return vec4(clamp(0.5 + (texel.a - 0.5) / clamp(1.2 * slope, 0.004, 1.0), 0.0, 1.0));
}

// All the layers, with their alpha multiplied in. `to_right` and `to_top` lead to the next pixels' places.
vec4 livery(vec3 to_right, vec3 to_top) {
    vec4 sum = vec4(0.0);
    for (int layer = 0; layer < LAYER_COUNT; ++layer) {
        int row = FIRST_LAYER + 6 * layer;
        // The way that its side faces; and if it is mirrored, the sign of x in the half that it was put on.
        vec4 side = u_paintwork[row], first = u_paintwork[row + 2], second = u_paintwork[row + 3];
        vec2 kind = u_paintwork[row + 1].xy;  // a stripe, a field or a picture; 1 if it must not be read backwards
        vec3 flip = vec3(v_own.x * side.w < 0.0 ? -1.0 : 1.0, 1.0, 1.0), at = v_own.xyz * flip;
        float u = dot(at, first.xyz) + first.w;
        vec2 u_steps = vec2(dot(to_right * flip, first.xyz), dot(to_top * flip, first.xyz));
        vec4 paint = vec4(0.0);
        if (kind.x < 0.5) {
            float outside = abs(u - second.y * floor(u / second.y + 0.5)) - second.x, width = abs(u_steps.x) + abs(u_steps.y) + 1e-5;
            float cover = min(clamp(0.5 - outside / width, 0.0, 1.0), 2.0 * second.x / width);
            // From afar, stripes that repeat melt into one tone.
            cover = mix(cover, min(2.0 * second.x / second.y, 1.0), smoothstep(0.3, 0.8, width / second.y));
            paint = vec4(u_paintwork[row + 5].rgb, 1.0) * (cover * step(0.0, at.x * side.x));
        } else {
            float v = dot(at, second.xyz) + second.w, squarely = dot(v_facing.xyz * flip, side.xyz);
            if (max(abs(u), abs(v)) < 1.0 && squarely > LEAST_FACING && dot(at.xy, side.xy) >= 0.0) {
                vec4 steps = vec4(u_steps.x, dot(to_right * flip, second.xyz), u_steps.y, dot(to_top * flip, second.xyz));
                vec2 reading = vec2(kind.y > 0.5 ? flip.x : 1.0, 1.0);
                paint = sprite_at(u_paintwork[row + 4], vec2(u, v) * reading, steps * reading.xyxy, kind.x < 1.5);
                paint *= vec4(kind.x < 1.5 ? u_paintwork[row + 5].rgb : vec3(1.0), 1.0) * smoothstep(0.0, 0.05, squarely - LEAST_FACING);
            }
        }
        paint *= u_paintwork[row + 5].a;
        sum = sum * (1.0 - paint.a) + paint;
    }
    return sum;
}

// A pixel's colour with its livery or its letters. Alpha is how much of the paint they hide.
vec4 decorated(vec3 colour, vec2 uv) {
    // Neighbouring pixels can be compared only outside a branch.
    vec3 to_right = dFdx(v_own.xyz), to_top = dFdy(v_own.xyz);
    vec4 steps = vec4(dFdx(uv), dFdy(uv));
    vec4 over = vec4(0.0);
    if (v_facing.w > 0.5) over = sprite_at(PLATE_SPRITE, 1.98 * uv - 0.99, 2.0 * steps, false);
    else if (v_own.w > 0.0) over = livery(to_right, to_top) * vec4(vec3(min(v_own.w, 1.0)), 1.0);
    return vec4(colour * (1.0 - over.a) + over.rgb, over.a);
}
