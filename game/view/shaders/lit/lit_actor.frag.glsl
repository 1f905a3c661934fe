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
#ifdef LIVERY
#include "livery.glsl"
in vec3 v_other;  // what the band adds to the paint
#endif
out vec4 colour;

void main() {
    vec4 chosen = surface_paint();
#ifdef LIVERY
    chosen.rgb += v_other * band();
#endif
#ifdef TEXTURED
    chosen *= texture(p3d_Texture0, v_uv.xy);
#endif
    vec3 paint = linear(chosen.rgb), normal = surface_normal(), sight = normalize(v_place - PANE(EYE).xyz);
    // Where the normal turns fast from pixel to pixel, a sharp glint would sparkle.
    float bent = min(length(fwidth(normal)), 1.0);
    int kind = int(v_finish.x + 0.5);
    bool is_glass = kind == 3 || kind == 9, is_metal = kind == 4;
    float grazing = pow(max(1.0 - abs(dot(normal, sight)), 0.0), 4.0);
    float gloss = kind == 0 ? 0.0 : is_metal ? 0.5 : is_glass ? 0.12 + 0.65 * grazing : kind == 1 ? 0.2 + 0.5 * grazing : 0.06 + 0.5 * grazing;
    float sharpness = 1.0 / ((is_glass ? 0.0008 : is_metal ? 0.012 : 0.0025) + 0.5 * bent * bent);
    vec3 mirrored = reflect(sight, normalize(normal + v_bulge));
    Lamplight lamps = lamplight_on(v_place, normal, mirrored, min(sharpness, 250.0));
    float sunlit = dot(normal, SUN_WAY) > 0.0 ? sunshine_on(v_place, normal, 1.0) : 0.0;

    vec3 body = paint * (max(1.0 - v_finish.y, 0.0) * (1.0 - 0.8 * gloss)), coat = vec3(0.0), glint = vec3(0.0);
    if (gloss > 0.0) {
        float off = min(dot(mirrored, SUN_WAY), 1.0) - 1.0;
        vec3 tint = vec3(1.0), hue = paint / max(max(paint.r, max(paint.g, paint.b)), 0.02);
        // Face on, paint mirrors in its own hue. A blue sky would turn orange to pink.
        if (!is_glass) tint = is_metal ? paint * 0.8 + 0.2 : mix(1.25 * hue + 0.14, tint, 0.8 * grazing);
        coat = surroundings_seen(v_place, mirrored, is_glass ? 0.012 : is_metal ? 0.09 : 0.03) * tint * gloss;
        vec3 sun = SUN_LIGHT * (sunlit * (1.0 - OVERCAST));
        glint = (sun * (min(sharpness * 0.08, 40.0) * exp2(sharpness * off)) + lamps.glint) * mix(tint, vec3(1.0), 0.4) * gloss;
        // The flakes in paint shine broadly, in its own colour.
        if (kind == 1) glint += sun * paint * (0.55 * exp2(9.0 * off));
    }
    vec3 sky = body * (sky_light_on(normal) * 1.2 + v_finish.z * 0.5);
    vec3 direct = body * (sun_light_on(normal) * (0.8 * sunlit) + lamps.spread * 0.5);
    float over = max(v_finish.y - 1.0, 0.0);
    vec3 glow = paint * (v_finish.y * v_finish.y * (1.3 + 0.8 * LAMPS) + 2.0 * over) + 0.05 * over;
    // Clear glass mirrors as much as dark glass does, however little else of it shows.
    float clear = kind == 9 ? 0.3 + 0.8 * gloss : 1.0, opacity = clear * v_uv.z;
    colour = solid(sky + coat / clear, direct, glow + glint / clear, v_place);
#ifdef ALPHA
    if (chosen.a < u_alpha.x) discard;
    if (u_alpha.y > 0.0) opacity *= chosen.a * 0.998;
#endif
    if (opacity < 0.999) colour.a = opacity;
}
