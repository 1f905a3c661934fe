// The livery on `low`: STRIPES stripes, and over them what livery/baking.py has made of the other layers.
// It has no branch and no loop that must run, since a software renderer pays for those in full.
#include "paintwork.glsl"
uniform sampler2D u_sprites;
in vec4 v_own;  // as in livery.glsl
in vec4 v_facing;

// Of the left, the right, the top, the front and the back: how a place there maps to its sprite, and the sprite.
#define SIDE(number) u_paintwork[FIRST_LAYER + 2 * number], u_paintwork[FIRST_LAYER + 2 * number + 1]

// xy: the place in the texture. z: how squarely that side is faced, or 0 if it shows nothing here.
vec3 on_side(vec2 place, float squarely, vec4 fit, vec4 sprite) {
    vec2 at = place * fit.xy + fit.zw;
    return vec3(sprite.xy + sprite.zw * at, max(abs(at.x), abs(at.y)) < 0.995 ? squarely : 0.0);
}

vec3 decorated(vec3 colour, vec2 uv) {
#if STRIPES > 0
    vec3 at = v_own.xyz, pixel = fwidth(at), worn = colour;
    for (int stripe = 0; stripe < STRIPES; ++stripe) {
        // `band` is its half width, its period, its own half if it is mirrored, and which way its side faces in x.
        int row = FIRST_LAYER + 10 + 3 * stripe;
        vec4 plane = u_paintwork[row], band = u_paintwork[row + 1], paint = u_paintwork[row + 2];
        float x = at.x * band.z < 0.0 ? -at.x : at.x, across = dot(vec3(x, at.yz), plane.xyz) + plane.w;
        float inside = band.x - abs(across - band.y * floor(across / band.y + 0.5));
        float cover = clamp(0.5 + inside / (dot(pixel, abs(plane.xyz)) + 1e-5), 0.0, 1.0);
        worn = mix(worn, paint.rgb * v_own.w, x * band.w < 0.0 ? 0.0 : cover * paint.a);
    }
    vec3 best = at.x < 0.0 ? on_side(vec2(-at.y, at.z), -v_facing.x, SIDE(0)) : on_side(at.yz, v_facing.x, SIDE(1));
    vec3 top = on_side(at.xy, v_facing.z, SIDE(2));
    vec3 end = at.y > 0.0 ? on_side(vec2(-at.x, at.z), v_facing.y, SIDE(3)) : on_side(at.xz, -v_facing.y, SIDE(4));
    best = top.z > best.z ? top : best;
    best = end.z > best.z ? end : best;
    bool is_plate = v_facing.w > 0.5;
    vec4 decal = texture(u_sprites, is_plate ? PLATE_SPRITE.xy + PLATE_SPRITE.zw * (1.97 * uv - 0.985) : best.xy);
    decal *= is_plate ? vec4(1.0) : vec4(vec3(v_own.w), 1.0) * float(best.z > LEAST_FACING && v_own.w > 0.0);
    colour = (v_own.w > 0.0 ? worn : colour) * (1.0 - decal.a) + decal.rgb;
#endif
    return colour;
}
