// Terrain and verges on `high`, in the patterns of land.frag.glsl.
#include "surface.frag.glsl"
#include "noise.glsl"
uniform sampler2D u_country;
uniform sampler2D u_soil;
in vec4 v_pattern;  // how rocky it is, how strongly fields show, and how gritty it is
out vec4 colour;

void main() {
    vec2 plan = (mat2(0.88, 0.47, -0.47, 0.88) * v_place.xy + v_place.z * vec2(0.45, 0.8)) / 520.0;
    vec3 country = texture(u_country, plan).rgb, soil = texture(u_soil, plan * 36.0).rgb;
    vec4 paint = surface_paint();
    vec3 level = surface_normal(), facet = cross(dFdx(v_place), dFdy(v_place));
    facet *= inversesqrt(max(dot(facet, facet), 1e-30));
    float rocky = clamp((v_pattern.x + country.g) * 40.0 - 40.0, 0.0, 1.0);
    float away = distance(v_place, PANE(EYE).xyz);
    // All but gentle ground close by shows its facets, as the boulders do.
    float faceted = max(rocky, max(1.0 - smoothstep(0.88, 0.97, level.z), smoothstep(40.0, 120.0, away)));
    // Slopes are lit as if they were steeper, which brings out their form.
    vec3 normal = normalize(mix(level, facet, 0.2 + 0.8 * faceted) * vec3(1.5, 1.5, 1.0) + 1e-6);
    // Hollows and swells that are too small for the mesh.
    vec2 swell = vec2(smooth_noise(plan * 70.0), smooth_noise(plan * 70.0 + 31.4)) + 0.6 * vec2(smooth_noise(plan * 230.0 + 7.7), smooth_noise(plan * 230.0 + 53.1));
    normal = normalize(normal + vec3((swell - 0.8) * 0.16 * (1.0 - faceted), 1e-6));
    float bed = clamp(abs(fract(v_place.z * 0.11 + country.b * 0.25 - 0.25) - 0.5) * -60.0 + 15.0, -0.5, 0.5);
    vec3 ground = mix(paint.rgb, ROCK * rock_tone(facet), rocky);
    ground += ground * mix((country.r - 0.5) * v_pattern.y * FIELDS, bed * 0.3 * STRATA, rocky) * vec3(0.95, 0.75, 0.55);
    float grain = (2.0 * mix(soil.r, soil.b, clamp(v_pattern.z, 0.0, 1.0)) - 1.0) * (1.0 - rocky);
    ground = linear(ground * (1.0 + grain * clamp(1.5 - away / 130.0, 0.0, 1.0)));

    vec3 direct = lamplight_on(v_place, level, level, 0.0).spread * 0.75;
    if (dot(normal, SUN_WAY) > 0.0) direct += sun_light_on(normal) * (0.72 + 0.28 * level.z * level.z * level.z) * sunshine_on(v_place, level, 1.0);
    // The sky is brighter to one side, so that land keeps its form in shade.
    float open = paint.a * paint.a * (0.75 + 0.25 * normal.z + 0.22 * dot(normal.xy, vec2(SUN_WAY.y, -SUN_WAY.x) + SUN_WAY.xy));
    colour = solid(ground * sky_light_on(normal) * open, ground * direct, vec3(0.0), v_place);
}
