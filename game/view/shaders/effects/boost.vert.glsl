// Sparks, flames and streaks of air round one vehicle. Each quad loops for ever, so Python moves none of them.
#include "light.glsl"
#include "chance.glsl"
uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
// 0: the stage, its flash, the boost and the flame's length; 1: the sparks' colour; 2: the flame's colour;
// 3: the way that the air goes, in the body's axes, and how much it shows; 4: how far the streaks spread, and
// the size of the sparks; 5: whether they may flicker
uniform vec4 u_boost[6];
in vec4 p3d_Vertex;  // w: 0 a spark, 1 the glow that it comes from, 2 a piece of flame, 3 a streak, 4 a star's ray
in vec2 number;  // its place among its like, 0..1, and a seed
out vec4 v_colour;
out vec2 v_corner;
flat out float v_brightness;
out vec3 v_look;  // how pointed it is, how white its core, and how dark its rim

// Anew each time that `turn` passes a whole number.
vec3 luck_at(float turn) {
    return chance(uint(turn) * 16384u + uint(number.y * 2048.0) * 8u + uint(gl_InstanceID)).xyz;
}

void main() {
    int kind = int(p3d_Vertex.w + 0.5);
    float time = mod(u_eye.w, 100.0), stage = u_boost[0].x, flash = u_boost[0].y, boost = u_boost[0].z;
    float restless = time * u_boost[5].x;
    vec3 place = p3d_Vertex.xyz, air = u_boost[3].xyz, along = vec3(0.0);
    float turn = (kind == 3 ? 2.6 * time : 4.2 * restless) + number.y * 7.0 + 0.37 * float(gl_InstanceID), spent = fract(turn), width;
    float brightness = 1.0;
    vec3 luck = luck_at(turn);
    if (kind == 0 && QUALITY > 0) {
        // A hair of light that is thrown off the tyre, falls, and skips along the ground.
        float size = u_boost[4].w, fall = (0.5 + 0.7 * luck.z) * size;
        vec3 thrown = (air * (0.4 + 1.5 * luck.x) + vec3(sign(place.x) * (luck.y * 1.2 - 0.15), -0.3, 0.25 + luck.z * luck.z)) * (0.85 + 0.1 * stage + 0.6 * flash) * (0.4 + 0.6 * size);
        float height = 0.12 + thrown.z * spent - fall * spent * spent;
        place += vec3(thrown.xy * spent, abs(height) - 0.12);
        along = vec3(thrown.xy, (thrown.z - 2.0 * fall * spent) * sign(height)) * min(0.05 + 0.06 * luck.y, spent);
        float least = -0.0015 * (p3d_ModelViewMatrix * vec4(place, 1.0)).z;
        width = max(0.007, least) * step(number.x, (0.1 + 0.3 * stage) * size);
        v_colour = vec4(u_boost[1].rgb, u_boost[1].a * (1.0 - spent * spent) * min(0.3 + 0.007 / max(least, 1e-4), 1.0));
        v_look = vec3(0.3, 0.5 * max(1.0 - 3.0 * spent, 0.0), 0.0);
        brightness = mix(1.7 - 0.5 * spent, 2.2 - 0.9 * spent, LAMPS);
    } else if (kind == 1) {
        // The glow where they start.
        width = (0.06 + 0.03 * stage) * u_boost[4].w * (0.8 + 0.3 * luck_at(restless * 30.0).x + 1.6 * flash) * (0.25 + 1.5 * number.x) * step(0.5, stage) * float(QUALITY > 0);
        along = vec3(1e-3, 0.0, 0.0);
        v_colour = vec4(u_boost[1].rgb, u_boost[1].a * 0.8 * exp(-4.5 * number.x));
        v_look = vec3(0.0, 0.6 * step(number.x, 0.0), 0.0);
        brightness = 1.9;
    } else if (kind == 0) {
        vec3 thrown = (air * (0.5 + luck.x) + vec3(sign(place.x) * luck.y * 0.9, -0.3, 0.15 + luck.z)) * (0.42 + 0.2 * stage + 0.5 * flash) * u_boost[4].w;
        place += thrown * spent - vec3(0.0, 0.0, 0.3 * spent * spent);
        along = (thrown - vec3(0.0, 0.0, 0.6 * spent)) * 0.2;
        width = (0.022 + 0.008 * stage) * u_boost[4].w * (1.0 - 0.6 * spent) * step(number.x, 0.15 + 0.29 * stage);
        v_colour = u_boost[1];
        v_look = vec3(1.0, 0.55, 0.45 - 0.35 * LAMPS);
    } else if (kind == 4) {
        // The star's shape tells the stage without its colour: a dash, a cross, and then eight points.
        float rays = exp2(stage - 1.0), angle = (number.x + 0.25 * float(rays == 2.0)) * 3.1416;
        float size = 0.36 * u_boost[4].w * (0.9 + 0.2 * luck_at(restless * 30.0).x + 0.6 * flash);
        along = vec3(cos(angle), 0.0, sin(angle)) * size;
        width = (QUALITY > 0 ? 0.13 : 0.2) * size * step(0.5, stage) * step(fract(number.x * rays), 0.01);
        v_colour = u_boost[1];
        v_look = vec3(1.0, 0.8, (QUALITY > 0 ? 0.2 : 0.45) * (1.0 - 0.75 * LAMPS));
        brightness = 1.7;
    } else if (kind == 2) {
        vec3 flicker = luck_at(restless * 40.0);
        float reach = u_boost[0].w * boost, out_by = number.x;
        place += vec3(0.0, -out_by * reach * (0.85 + 0.3 * flicker.x), 0.1 * out_by * reach) + (flicker - 0.5) * 0.24 * out_by;
        along = vec3(0.0, -0.2 * reach, 0.0);
        width = u_boost[2].w * sqrt(boost) * (0.55 + 2.8 * out_by) * (1.0 - 0.8 * out_by);
        v_colour = vec4(mix(vec3(1.0, 0.97, 0.8), u_boost[2].rgb, min(0.3 + out_by * 1.5, 1.0)), 1.0 - 0.45 * out_by);
        v_look = vec3(out_by, 0.9 - 0.9 * out_by, 0.02 * out_by);
        brightness = 1.9 - 0.7 * out_by;
    } else {
        vec3 aside = normalize(cross(air, vec3(0.0, 0.0, 1.0)) + 1e-4), spread = u_boost[4].xyz;
        float angle = luck.x * 3.4 - 0.13;
        place = (aside * cos(angle) + vec3(0.0, 0.0, 0.85 * sin(angle))) * mix(spread.x, spread.y, luck.y) + air * (spent * 2.0 - 1.0) * spread.z;
        along = air * (0.1 + 0.12 * luck.z) * spread.z;
        float shown = u_boost[3].w;
        width = (QUALITY > 0 ? 0.02 : 0.028) * step(number.x, 0.3 + 0.7 * shown) * step(0.01, shown);
        v_colour = vec4(mix(vec3(1.0), AMBIENT, 0.25), (0.25 + 0.45 * shown) * min(6.0 * shown, 1.0) * sin(spent * 3.1416));
        v_look = vec3(1.0, 0.0, 0.0);
        // In linear light, white shows more.
        v_colour.a *= QUALITY > 1 ? 0.35 : 1.0;
    }
    // Only the sparks are drawn several times over.
    width *= float(kind == 0 || gl_InstanceID == 0);
    v_brightness = QUALITY > 1 ? brightness : 1.0;
    v_corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    vec3 seen = (p3d_ModelViewMatrix * vec4(place, 1.0)).xyz, sight = normalize(seen);
    // A star faces the eye. The rest lie along their way, but are never shorter than they are wide.
    bool is_star = kind == 1 || kind == 4;
    along = is_star ? along.xzy : mat3(p3d_ModelViewMatrix) * along;
    vec3 across = normalize(cross(along, sight) + 1e-5);
    vec3 corner = seen + (along + cross(sight, across) * width) * v_corner.y + across * (width * v_corner.x);
    // Brought forward along the line of sight, so that neither the tyre nor the ground cuts it off.
    corner *= max(1.0 - (is_star ? 0.7 : kind == 3 ? 0.0 : 0.2) / length(seen), 0.1);
    gl_Position = width > 0.0 ? p3d_ProjectionMatrix * vec4(corner, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
