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
    // Rock shows its facets, as the boulders do. Slopes are lit as if they were steeper, which brings out their form.
    vec3 normal = normalize(mix(level, facet, 0.2 + 0.3 * rocky) * vec3(1.5, 1.5, 1.0) + 1e-6);
    float away = distance(v_place, PANE(EYE).xyz);
    // Hollows and swells that are too small for the mesh.
    vec2 swell = vec2(smooth_noise(plan * 70.0), smooth_noise(plan * 70.0 + 31.4)) + 0.6 * vec2(smooth_noise(plan * 230.0 + 7.7), smooth_noise(plan * 230.0 + 53.1));
    normal = normalize(normal + vec3((swell - 0.8) * 0.16 * clamp(2.0 - away / 150.0, 0.0, 1.0), 1e-6));
    if (rocky > 0.0) {
        vec2 shard = shard_at(plan * 30.0) + 0.6 * shard_at(plan * 110.0) * clamp(2.0 - away / 120.0, 0.0, 1.0);
        normal = normalize(normal + (cross(level, vec3(0.0, 0.0, 1.0)) * shard.x * 0.45 + vec3(0.0, 0.0, shard.y * 0.25)) * rocky + 1e-6);
    }
    float lean = dot(normalize(level * vec3(1.6, 1.6, 1.0) + 1e-6).xy, vec2(SUN_WAY.y, -SUN_WAY.x)) + 2.0 * level.z;
    float tone = clamp(abs(fract(mix(lean * 0.3, v_place.z * 0.11, STRATA) + country.b * 0.6) - 0.5) * 24.0 - 6.0, -0.5, 0.5);
    vec3 ground = mix(paint.rgb, ROCK, rocky);
    ground += ground * mix((country.r - 0.5) * v_pattern.y * FIELDS, tone * 0.3, rocky) * vec3(0.95, 0.75, 0.55);
    float grain = 2.0 * mix(mix(soil.r, soil.b, clamp(v_pattern.z, 0.0, 1.0)), soil.g, rocky) - 1.0;
    ground = linear(ground * (1.0 + grain * clamp(1.5 - away / mix(130.0, 60.0, rocky), 0.0, 1.0)));

    vec3 direct = lamplight_on(v_place, level, level, 0.0).spread * 0.75;
    if (dot(normal, SUN_WAY) > 0.0) direct += sun_light_on(normal) * (0.72 + 0.28 * level.z * level.z * level.z) * sunshine_on(v_place, level, 1.0);
    // The sky is brighter to one side, so that land keeps its form in shade.
    float open = paint.a * paint.a * (0.75 + 0.25 * normal.z + 0.22 * dot(normal.xy, vec2(SUN_WAY.y, -SUN_WAY.x) + SUN_WAY.xy));
    colour = solid(ground * sky_light_on(normal) * open, ground * direct, vec3(0.0), v_place);
}
