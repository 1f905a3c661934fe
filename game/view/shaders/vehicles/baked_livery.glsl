// The livery on `low`: STRIPES stripes, and over them the picture that livery/baking.py made of the rest.
// A software renderer pays for every branch and every uniform in every pixel, so it has few of either.
#include "paintwork.glsl"
uniform sampler2D u_sprites;
in vec4 v_own;  // as in livery.glsl
in vec4 v_facing;
in vec4 v_beside_and_above;  // from -1 to 1: the place in the cell of the nearer side, and in the top's
in vec2 v_at_the_end;  // and in that of the nearer end, or of the plate

// xy: the place in the picture, in cells. z: how squarely that side is faced, or 0 if it shows nothing here.
vec3 in_cell(vec2 at, vec2 middle, vec2 reach, float squarely) {
    return vec3(middle + reach * at, max(abs(at.x), abs(at.y)) < 0.98 ? squarely : 0.0);
}

// `plane` counts in periods. `band` is its half width, its own half if mirrored, and its side's way in x.
float stripe_cover(vec4 plane, vec3 band) {
    float x = v_own.x * band.y < 0.0 ? -v_own.x : v_own.x, across = dot(vec3(x, v_own.yz), plane.xyz) + plane.w;
    float cover = clamp(0.5 + (band.x - abs(across - floor(across + 0.5))) / (fwidth(across) + 1e-7), 0.0, 1.0);
    return x * band.z < 0.0 ? 0.0 : cover;
}

vec3 decorated(vec3 colour, vec2 uv) {
#if STRIPES > 0
    float is_paint = float(v_own.w > 0.0), is_plate = v_facing.w;
    for (int row = FIRST_LAYER + 5; row < FIRST_LAYER + 5 + 3 * STRIPES; row += 3) {
        vec4 paint = u_paintwork[row + 2];
        colour = mix(colour, paint.rgb * v_own.w, stripe_cover(u_paintwork[row], u_paintwork[row + 1].xyz) * paint.a * is_paint);
    }
    vec3 best = in_cell(v_beside_and_above.xy, vec2(1.5, v_own.x < 0.0 ? 0.5 : 1.5), vec2(1.5, 0.5), v_facing.x);
    vec3 top = in_cell(v_beside_and_above.zw, vec2(1.5, 3.0), vec2(1.5, 1.0), v_facing.z);
    vec3 end = in_cell(v_at_the_end, vec2(3.5, is_plate > 0.5 ? 2.5 : v_own.y > 0.0 ? 0.5 : 1.5), vec2(0.5), v_facing.y);
    best = top.z > best.z ? top : best;
    best = end.z > best.z ? end : best;
    vec4 decal = texture(u_sprites, 0.25 * best.xy) * (best.z > LEAST_FACING ? is_paint + is_plate : 0.0);
    colour = colour * (1.0 - decal.a) + decal.rgb * (v_own.w + is_plate);
#endif
    return colour;
}
