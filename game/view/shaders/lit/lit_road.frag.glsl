// Roads and pads on `high`. With FILM, water or snow lies on them. ICE mirrors as water does.
#include "surface.frag.glsl"
uniform sampler2D u_pattern;
in vec4 v_pattern;  // the place in the texture, how much tyres have marked it, and how sheltered it is
out vec4 colour;

void main() {
    vec3 pattern = texture(u_pattern, v_pattern.xy).rgb, normal = surface_normal();
    float worn = pattern.g * v_pattern.z, wet = 0.0;
    vec3 paint = linear(surface_paint().rgb * (pattern.r * 2.0 - worn * 0.36));
#ifdef ICE
    wet = clamp(1.5 - 1.7 * pattern.r - 0.5 * worn, 0.2, 0.8);
#endif
#ifdef FILM
    float film = clamp(pattern.b * 4.5 - 1.6 - worn, 0.3, 1.0) * clamp(1.0 - v_pattern.w, 0.0, 1.0);
    if (SNOW > 0.0) paint = linear(mix(pow(max(paint, 0.0), vec3(0.4545)), SNOW_COLOUR * 0.95, film * (0.92 - 0.5 * v_pattern.z)));
    else wet = mix(wet, film, ROADS_WET);
#endif
    vec3 mirrored = reflect(normalize(v_place - PANE(EYE).xyz), normal);
    float grazing = pow(max(1.0 - abs(dot(mirrored, normal)), 0.0), 4.0);
    Lamplight lamps = lamplight_on(v_place, normal, mirrored, mix(14.0, 160.0, wet));
    float sunlit = dot(normal, SUN_WAY) > 0.0 ? sunshine_on(v_place, normal, 1.0) : 0.0;
    // Even dry, a road shines toward a low sun.
    float sheen = exp2(mix(11.0, 60.0, wet) * (min(dot(mirrored, SUN_WAY), 1.0) - 1.0)) * (1.0 - OVERCAST);
    vec3 gleam = (SUN_LIGHT * (sunlit * sheen) + lamps.glint) * ((0.03 + 0.22 * grazing) * 4.0 * pattern.r * pattern.r);
    float mirror = wet * (0.1 + 0.75 * grazing);
    paint *= 1.0 - 0.3 * wet - 0.5 * mirror;
    vec3 sky = paint * sky_light_on(normal) + sky_seen(vec3(mirrored.xy, abs(mirrored.z) + 0.02)) * (mirror + 0.02 * grazing);
    // Lamps count for more on dark tarmac, so that the way ahead shows.
    colour = solid(sky, paint * (sun_light_on(normal) * sunlit + lamps.spread * (1.0 + 0.1 * (1.0 - wet) / (luminance(paint) + 0.06))) + gleam, vec3(0.0), v_place);
    if (wet > 0.02) colour.a = -mirror * (1.0 - haze_before(v_place).a);
}
