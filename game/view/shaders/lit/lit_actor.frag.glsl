// Vehicles and props on `high`: paint under a clear coat, which mirrors the surroundings.
#include "surface.frag.glsl"
#include "surroundings.glsl"
#ifdef TEXTURED
uniform sampler2D p3d_Texture0;
#endif
in vec3 v_uv;  // z: the opacity
flat in vec3 v_finish;  // its place in model_nodes.FINISHES; how strongly it glows; a ghost's own light
in vec3 v_bulge;  // A flat panel mirrors as if it were a little curved, or it would show one colour.
#ifdef ALPHA
uniform vec2 u_alpha;  // as in actor.frag.glsl
#endif
#ifdef PAINTWORK
#if QUALITY < 2
#error Only `high` lights each pixel.
#endif
#include "livery.glsl"
#include "dirt.glsl"
#include "chance.glsl"
uniform vec4 u_part;  // as in actor.vert.glsl

// Four numbers from 0 to 1 for the cube of that side in which this pixel lies.
vec4 chance_in_cube(float side) {
    uvec3 cell = uvec3(ivec3(floor(v_own.xyz / side)) + 8192);
    return chance(cell.x * 73856093u ^ cell.y * 19349663u ^ cell.z * 83492791u);
}
#endif
out vec4 colour;

void main() {
    vec4 chosen = surface_paint();
#ifdef TEXTURED
    chosen *= texture(p3d_Texture0, v_uv.xy);
#endif
    vec3 normal = surface_normal(), sight = normalize(v_place - PANE(EYE).xyz);
    // Where the normal turns fast from pixel to pixel, a sharp glint would sparkle.
    float bent = min(length(fwidth(normal)), 1.0), squarely = min(abs(dot(normal, sight)), 1.0);
    int kind = int(v_finish.x + 0.5);
    bool is_glass = kind == 3 || kind == 9, is_metal = kind == 4;
    float grazing = pow(max(1.0 - squarely, 0.0), 4.0);
    float gloss = kind == 0 ? 0.0 : is_metal ? 0.5 : is_glass ? 0.12 + 0.65 * grazing : kind == 1 ? 0.2 + 0.5 * grazing : 0.06 + 0.5 * grazing;
    // How much of the pixel is bare paint with no coat, with flakes, and with mica; and what dirt covers.
    float matte = 0.0, flakes = 0.0, mica = 0.0, dull = 0.0, sparkle = 0.0;
    vec3 halo = vec3(0.0), ripple = vec3(0.0);
#ifdef PAINTWORK
    float pixel = pixel_size();
    if (kind == 1) chosen.rgb = finished(chosen.rgb, squarely);
    vec4 worn = decorated(chosen.rgb, v_uv.xy);
    chosen.rgb = worn.rgb;
    if (IS_DIRTY) {
        vec4 dirty = soiled(chosen.rgb, dirt_at(v_own.xyz, v_facing.xyz, u_part.w) * dirt_held(kind), v_own.xyz, pixel);
        chosen.rgb = dirty.rgb;
        dull = dirty.a;
    }
    if (kind == 1) {
        float bare = (1.0 - worn.a) * (1.0 - dull);
        matte = MATTE * (1.0 - 0.7 * WET);
        flakes = METALLIC * bare;
        mica = PEARL * bare;
        gloss *= 1.0 - 0.9 * matte;
        // A flake that is smaller than a pixel would flicker, so from afar they merge.
        vec4 flake = chance_in_cube(0.0022 * exp2(floor(clamp(log2(pixel / 0.0015), 0.0, 1.0))));
        float turn = sin(6.283 * flake.x + 9.0 * dot(sight, flake.yzw - 0.5));
        sparkle = (flakes + 0.4 * mica) * turn * turn * turn * (1.0 - smoothstep(0.004, 0.011, pixel));
    }
    if (WET > 0.0) {
        vec4 drop = chance_in_cube(0.03);
        vec3 from_drop = (fract(v_own.xyz / 0.03) - 0.35 - 0.3 * drop.xyz) / (0.2 + 0.15 * drop.x);
        from_drop -= v_facing.xyz * dot(from_drop, v_facing.xyz);
        float bead = step(drop.w, kind == 1 || is_glass ? 0.35 * WET : -1.0) * (1.0 - smoothstep(0.75, 1.0, length(from_drop))) * (1.0 - smoothstep(0.005, 0.014, pixel));
        ripple = from_drop * (0.7 * bead);
        chosen.rgb *= 1.0 - (kind == 0 ? 0.25 : 0.07) * WET - 0.1 * bead;
        if (kind > 0) gloss = min(gloss + WET * (0.07 + 0.2 * grazing) + 0.15 * bead, 0.85);
    }
    gloss *= 1.0 - 0.95 * dull;
    halo = linear(HALO.rgb) * (HALO.a * (0.12 + 2.0 * (1.0 - squarely) * (1.0 - squarely) * (1.0 - squarely)));
#endif
    vec3 paint = linear(chosen.rgb);
    float sharpness = 1.0 / ((is_glass ? 0.0008 : is_metal ? 0.012 : 0.0025) + 0.5 * bent * bent + 0.25 * matte);
    vec3 mirrored = reflect(sight, normalize(normal + v_bulge + ripple));
    Lamplight lamps = lamplight_on(v_place, normal, mirrored, min(sharpness, 250.0));
    float sunlit = dot(normal, SUN_WAY) > 0.0 ? sunshine_on(v_place, normal, 1.0) : 0.0;

    vec3 body = paint * (max(1.0 - v_finish.y, 0.0) * (1.0 - 0.8 * gloss) * (1.0 - 0.55 * flakes) * (1.0 + 0.08 * sparkle));
    vec3 coat = vec3(0.0), glint = vec3(0.0);
    if (gloss > 0.0) {
        float off = min(dot(mirrored, SUN_WAY), 1.0) - 1.0;
        vec3 tint = vec3(1.0), hue = paint / max(max(paint.r, max(paint.g, paint.b)), 0.02);
        // Face on, paint mirrors in its own hue. A blue sky would turn orange to pink.
        if (!is_glass) tint = is_metal ? paint * 0.8 + 0.2 : mix(1.25 * hue + 0.14, tint, 0.8 * grazing + 0.12 * mica);
        coat = surroundings_seen(v_place, mirrored, (is_glass ? 0.012 : is_metal ? 0.09 : 0.03) + 0.5 * matte) * tint * gloss;
        vec3 sun = SUN_LIGHT * (sunlit * (1.0 - OVERCAST));
        glint = (sun * (min(sharpness * 0.08, 40.0) * exp2(sharpness * off)) + lamps.glint) * mix(tint, vec3(1.0), 0.4) * gloss;
        if (kind == 1) glint += sun * (paint * (0.4 - 0.3 * matte) + 0.05 * matte) * (exp2(mix(9.0, 3.0, matte) * off) * (1.0 - dull));
#ifdef PAINTWORK
        // A clear coat shows as sharp edges of light. A sky is too even for that, so it is given two banks of cloud.
        float height = mirrored.z + 0.09 * sin(3.0 * mirrored.x + 2.0 * mirrored.y), edge = 0.008 + 1.5 * bent;
        float banks = smoothstep(0.0, edge, mirrored.z) * exp2(-14.0 * max(mirrored.z, 0.0))
            + 0.8 * smoothstep(0.0, edge, 0.46 - height) * smoothstep(0.2, 0.46, height);
        if (kind == 1) {
            vec3 cloud = mix(vec3(luminance(SKY_LIGHT)), SKY_LIGHT, 0.3) + 0.14 * SUN_LIGHT;
            coat = coat * (0.72 + 0.28 * matte) + cloud * (0.4 + 0.6 * hue) * (banks * gloss * (1.0 - matte) * (1.25 + 0.5 * flakes));
            body *= 0.86 + 0.14 * max(matte, dull);
        }
#endif
        if (flakes + mica > 0.0) {
            // Under the coat, flakes are a second, blurred mirror in the paint's own colour.
            vec3 metal = (paint + 0.015) * (flakes + 0.22 * mica) * (1.0 + 0.2 * sparkle);
            coat += surroundings_seen(v_place, mirrored, 0.3) * metal * (0.6 + 1.1 * smoothstep(-0.25, 0.25, mirrored.z) * (1.0 - 0.75 * smoothstep(0.25, 0.8, mirrored.z)));
            glint += (sun * (2.6 * exp2(11.0 * off)) + lamps.spread * 0.2) * metal;
            glint += sun * (0.3 + 0.7 * hue) * (4.0 * max(sparkle - 0.95, 0.0) * exp2(7.0 * off));
        }
    }
    vec3 sky = body * (sky_light_on(normal) * 1.2 + v_finish.z * 0.5);
    vec3 direct = body * (sun_light_on(normal) * (0.8 * sunlit) + lamps.spread * 0.5);
    float over = max(v_finish.y - 1.0, 0.0);
    vec3 glow = paint * (v_finish.y * v_finish.y * (1.3 + 0.8 * LAMPS) + 2.0 * over) + 0.05 * over + halo;
    // Clear glass mirrors as much as dark glass does, however little else of it shows.
    float clear = kind == 9 ? min(0.3 + 0.8 * gloss + 0.6 * dull, 1.0) : 1.0, opacity = clear * v_uv.z;
    colour = solid(sky + coat / clear, direct, glow + glint / clear, v_place);
#ifdef ALPHA
    if (chosen.a < u_alpha.x) discard;
    if (u_alpha.y > 0.0) opacity *= chosen.a * 0.998;
#endif
    if (opacity < 0.999) colour.a = opacity;
}
