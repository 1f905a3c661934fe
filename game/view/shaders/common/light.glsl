// Light and haze, shared by every shader of the world. Colours stay in sRGB, as they were chosen.
#ifndef LIGHT_GLSL
#define LIGHT_GLSL
uniform vec4 u_light[9];
uniform vec4 u_eye;  // w: game time
#define SUN_WAY u_light[0].xyz
#define LAMPS u_light[0].w
#define SUN u_light[1].rgb
#define HAZE_DENSITY u_light[1].w
#define AMBIENT u_light[2].rgb
#define ZENITH u_light[3].rgb
#define HORIZON u_light[4].rgb
#define SUN_HAZE u_light[5].rgb
#define GROUND u_light[6].rgb
#define ROCK u_light[7].rgb
#define STRATA u_light[7].w
#define SNOW u_light[8].x
#define FIELDS u_light[8].y
#define WIND u_light[8].z
#define ROADS_WET u_light[8].w
#define SUNSHINE max(SUN * 1.2 - AMBIENT * 0.95, 0.0)
#define SNOW_COLOUR vec3(0.93, 0.95, 0.98)

vec3 horizon_toward(vec3 way) {
    float toward = 0.5 + 0.5 * dot(normalize(way.xy + 1e-5), normalize(SUN_WAY.xy));
    return mix(HORIZON, SUN_HAZE, toward * toward * toward);
}

// rgb: the haze's colour; a: how much of it there is.
vec4 haze_at(vec3 place) {
    vec3 way = place - u_eye.xyz;
    float depth = length(way);
    float amount = 1.0 - exp(-depth * HAZE_DENSITY * (0.55 + depth * HAZE_DENSITY * 0.45));
    // Mountains show faintly through any air but fog.
    float most = clamp(0.68 + 43.0 * HAZE_DENSITY, 0.92, 1.0);
    return vec4(horizon_toward(way), max(amount * most, smoothstep(850.0, 1250.0, depth)));
}

vec3 sky_light(vec3 normal) {
    return AMBIENT * (0.86 + 0.14 * normal.z + 0.07 * dot(normal.xy, vec2(SUN_WAY.y, -SUN_WAY.x)));
}

// The wide ramp lets a low sun light level ground.
float sun_share(vec3 normal) {
    float facing = max(dot(normal, SUN_WAY), 0.0);
    return 0.72 * min(facing / SUN_WAY.z, 1.0) + 0.33 * facing;
}

// What the sun adds to the sky's light.
vec3 sun_light(vec3 normal) {
    return SUNSHINE * sun_share(normal);
}

// Each face of a rock has a tone of its own, so that it keeps its form in shade.
float rock_tone(vec3 facet) {
    return 1.0 + 0.09 * sin(dot(facet, vec3(23.0, 37.0, 17.0)));
}

vec3 sky_toward(vec3 way) {
    vec3 sky = mix(horizon_toward(way), ZENITH, sqrt(max(way.z, 0.0)));
    return mix(GROUND * AMBIENT * 0.7, sky, smoothstep(-0.06, 0.03, way.z));
}
#endif
