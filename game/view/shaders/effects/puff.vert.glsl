// Smoke, dust, spray and sparks. A batch is written once and drawn several times. Each instance is one particle
// of it, whose whole flight is worked out here.
#include "airborne.vert.glsl"
#include "chance.glsl"
uniform mat4 p3d_ViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec4 p3d_Vertex;  // where the source is, and when, as the batch starts
in vec4 flight;  // the source's velocity; the lifetime
in vec4 form;  // radius at birth and at death, fall in m/s², and the matter
in vec4 spread;  // from the source to either of its sides; the speed of scatter
in vec4 launch;  // the share of the source's velocity, the speeds up and outward, and the batch's seconds
in vec4 ground;  // its slope in x and y, the source's height over it, and 16 times a seed plus the count
in vec4 p3d_Color;
out vec4 v_colour;
out vec4 v_corner;  // zw: the place in the texture
out vec2 v_look;  // the height over the ground, and how ragged it is
#if QUALITY > 0
out vec4 v_place;  // w: the radius
out vec3 v_sunlit;  // what the sun adds to v_colour
flat out vec3 v_sun_way;  // in the texture's axes, with z toward the eye
flat out vec3 v_matter;  // the matter, and which way is up in the texture
#endif

const float SPRAY = 1.0, SPARK = 2.0, DROP = 3.0;
const vec4 UNSEEN = vec4(2.0, 2.0, 2.0, 1.0);

struct Particle {
    vec3 born, moved, velocity;
    float age, spent, radius, spacing;  // spacing: the seconds to the next one of its trail
    vec4 luck;
};

// `spent` is outside 0..1 if it is not alive.
Particle particle() {
    float count = mod(ground.w, 16.0);
    uint seed = uint(ground.w / 16.0) * 16u + uint(gl_InstanceID);
    vec4 aim = chance(seed);
    Particle it;
    it.luck = chance(seed + 8u);
    bool has_sides = dot(spread.xyz, spread.xyz) > 0.0;
    int turn = has_sides ? gl_InstanceID / 2 : gl_InstanceID;
    float side = float((gl_InstanceID + int(seed / 16u)) & 1) * 2.0 - 1.0;
    it.spacing = launch.w / max(ceil(has_sides ? count / 2.0 : count), 1.0);
    float delay = it.spacing * (float(turn) + (QUALITY > 0 ? it.luck.w : 0.0)), life = max(flight.w, 1e-3);
#if QUALITY > 0
    // As a trail spreads, fewer puffs fill it.
    life *= form.w == 0.0 && turn % 3 > 0 ? 0.3 + 0.3 * it.luck.z : 0.7 + 0.3 * it.luck.z;
#endif
    it.age = u_eye.w - p3d_Vertex.w - delay;
    it.spent = float(gl_InstanceID) + aim.w < count ? it.age / life : -1.0;
    float age = clamp(it.age, 0.0, life), drag = exp(-2.0 * age);
    vec3 thrown = flight.xyz * launch.x + (aim.xyz * vec3(2.0, 2.0, 1.2) - vec3(1.0, 1.0, 0.0)) * spread.w;
    thrown += spread.xyz * (side * launch.z * (0.4 + it.luck.y) / max(length(spread.xyz), 0.01)) + vec3(0.0, 0.0, launch.y);
    // Sparks and drops do not all leave at one speed, or they would fly as a clump.
    thrown += flight.xyz * (QUALITY > 0 && form.w >= SPARK ? (1.0 - launch.x) * (it.luck.y * 1.3 - 0.2) : 0.0);
    it.born = p3d_Vertex.xyz + flight.xyz * delay + spread.xyz * side;
    it.moved = thrown * (1.0 - drag) / 2.0 - vec3(0.0, 0.0, form.z * age * age / 2.0);
    it.velocity = thrown * drag - vec3(0.0, 0.0, form.z * age);
    it.radius = mix(form.x, form.y * (0.55 + 0.45 * it.luck.x), sqrt(age / max(flight.w, 1e-3)));
    return it;
}

// Of a place that lies this way from where the particle was born.
float height_at(vec3 way) {
    return ground.z + way.z - dot(ground.xy, way.xy);
}

#if QUALITY == 0
// A puff that is too faint to see is at its largest, and costs the most.
const float FAINTEST = 0.04;

void main() {
    Particle it = particle();
    float glow = float(form.w == SPARK);
    vec3 seen = (p3d_ViewMatrix * vec4(it.born + it.moved, 1.0)).xyz, sight = normalize(seen);
    // Close to the camera it would fill the picture, and cost as much as all the rest.
    float radius = min(it.radius, -seen.z / 6.0);
    float clear = smoothstep(2.4, 4.2, -seen.z) * float(it.spent >= 0.0 && it.spent < 1.0);
    float opacity = (p3d_Color.a + FAINTEST) * (1.0 - it.spent) * clear - FAINTEST;
    // Drawn out toward its neighbours, it joins them in one trail. A young one does not yet reach ahead of its wheel.
    vec3 along = mat3(p3d_ViewMatrix) * flight.xyz * (0.7 * it.spacing * min(0.25 + 9.0 * it.age, 1.0) * (1.0 - glow));
    along *= min(min(-seen.z * 0.25, 2.5) / max(length(along), 1e-3), 1.0);
    vec3 across = normalize(cross(along + vec3(1e-3, 0.0, 0.0), sight)), round_end = cross(sight, across) * radius;
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    vec3 out_to_corner = across * (radius * corner.x) + (along + round_end) * corner.y - sight * (0.4 * radius);
    gl_Position = opacity > 0.0 ? p3d_ProjectionMatrix * vec4(seen + out_to_corner, 1.0) : UNSEEN;

    vec3 offset = out_to_corner * mat3(p3d_ViewMatrix), way = it.moved + offset;
    v_look = vec2(height_at(way) / (0.1 + 0.5 * radius) + 100.0 * glow, 1.0 - glow);
    v_corner = vec4(corner, it.luck.yz + out_to_corner.xy * (0.15 / (0.25 + 0.4 * radius)) - vec2(0.0, 0.15 * it.age));
    // Smoke scatters light, so even in shade it keeps some of the sun's.
    float sunny = 0.3 + 0.7 * sunshine_at(it.born + vec3(way.xy, max(way.z, 0.0)));
    vec3 light = AMBIENT * 1.1 + sun_light(vec3(0.0, 0.0, 1.0)) * sunny * (0.7 + 0.35 * clamp(offset.z / max(radius, 0.01), -1.0, 1.0));
    v_colour = vec4(p3d_Color.rgb * mix(light, vec3(1.0), glow), opacity);
}
#else

// A spark or a drop is as long as it flies in the blink of an eye that follows its vehicle.
vec3 streak(inout Particle it, vec2 corner) {
    float under = min(height_at(it.moved), 0.0);
    if (form.w == SPARK && under < 0.0) {
        it.moved.z -= 1.35 * under;
        it.velocity.z *= -0.35;
    }
    vec3 sight = it.born + it.moved - u_eye.xyz;
    float least = 0.0019 * length(sight), radius = it.radius * (form.w == SPARK ? 0.16 : 0.5 + it.luck.x);
    vec3 along = (it.velocity - 0.7 * flight.xyz) * min(form.w == SPARK ? 0.018 : 0.007, it.age / 2.0);
    along *= min(0.06 * length(sight) / max(length(along), 1e-4), 1.0);
    vec3 across = normalize(cross(along, sight) + 1e-6);
    // Thinner than a pixel it would flicker, so it gets fainter instead.
    v_colour.a *= min(0.2 + radius / max(least, 1e-5), 1.0) * (1.0 - it.spent * it.spent);
    it.radius = max(radius, least);
    v_look = vec2(height_at(it.moved) * 20.0 + 1.0, 0.0);
    return along * (corner.y - 1.0) + (across * corner.x + normalize(cross(sight, across) + 1e-6) * corner.y) * it.radius;
}

// It faces the eye and turns slowly. A young one is drawn out toward its neighbours, so that they join.
vec3 puff(inout Particle it, vec2 corner) {
    if (form.w == 0.0) it.moved += (vec3(0.8, 0.6, 0.0) * WIND + (it.luck.wzy * it.luck.wzy - vec3(0.33, 0.33, 0.0)) * 0.9) * it.age;
    vec3 sight = normalize(it.born + it.moved - u_eye.xyz + 1e-6);
    vec3 right = normalize(vec3(sight.y + 1e-5, -sight.x, 0.0)), up = cross(right, sight);
    float turn = 6.2832 * it.luck.y + (it.luck.z - 0.5) * 2.2 * sqrt(it.age);
    vec3 across = right * cos(turn) + up * sin(turn), upright = up * cos(turn) - right * sin(turn);
    vec3 offset = (across * corner.x + upright * corner.y) * (1.25 * it.radius);
    vec3 gap = (flight.xyz - sight * dot(flight.xyz, sight)) * it.spacing;
    offset += gap * (dot(offset, gap) / max(dot(gap, gap), 1e-4) * clamp(length(gap) / it.radius - 0.7, 0.0, 1.2));
    v_corner.zw = (corner * 0.5 + 0.5 + floor(it.luck.xw * 2.0)) / 2.0;
    v_sun_way = vec3(dot(SUN_WAY, across), dot(SUN_WAY, upright), -dot(SUN_WAY, sight));
    v_matter.yz = vec2(across.z, upright.z);
    v_colour.a *= min(0.3 + it.age * 12.0, 1.0) * (1.0 - it.spent * it.spent) * (1.0 - 0.62 * sqrt(it.spent));
    v_look = vec2(height_at(it.moved + offset) / (0.1 + 0.45 * it.radius), it.spent);
    return offset;
}

void main() {
    Particle it = particle();
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    gl_Position = UNSEEN;
    v_colour = p3d_Color;
    v_corner = vec4(corner, 0.0, 0.0);
    v_look = vec2(0.0);
    v_place = vec4(0.0);
    v_sunlit = v_sun_way = vec3(0.0);
    v_matter = vec3(form.w, 0.0, 0.0);
    if (it.spent < 0.0 || it.spent >= 1.0) return;

    vec3 offset = form.w >= SPARK ? streak(it, corner) : puff(it, corner), middle = it.born + it.moved;
    // None comes into a cabin, or fills the picture.
    float nearest = 1.6 + (QUALITY > 1 ? 0.8 : 1.5) * it.radius;
    v_colour.a *= smoothstep(nearest, nearest + 1.2 + 1.5 * it.radius, distance(middle, u_eye.xyz));
    if (v_colour.a < 0.004) return;
    v_place = vec4(middle + offset, it.radius);
    gl_Position = p3d_ProjectionMatrix * (p3d_ViewMatrix * vec4(v_place.xyz, 1.0));
    if (form.w == SPARK) {
        // It cools from white through its own colour to red.
        vec3 hot = mix(mix(vec3(1.0), p3d_Color.rgb, 0.9), vec3(1.0, 0.4, 0.1), it.spent * it.spent);
        v_colour.rgb = shown(hot) * (QUALITY > 1 ? 5.5 - 3.5 * it.spent : 1.1);
        return;
    }
    vec3 lit_at = middle + 0.6 * offset;
    lit_at.z += max(0.3 - height_at(lit_at - it.born), 0.0);
    Airborne lit = airborne(p3d_Color.rgb, lit_at);
    v_colour.rgb = lit.shaded * (form.w == 0.0 ? 0.8 + 0.2 * it.luck.w : 1.0);
    // A trail shades itself: low down, and in some puffs more than in others.
    float open = clamp(height_at(it.moved + offset) / (0.5 + 1.2 * it.radius), 0.0, 1.0);
    v_sunlit = lit.sunlit * (form.w == 0.0 ? (0.25 + 0.6 * open) * (0.7 + 0.45 * it.luck.y) : 0.9);
}
#endif
