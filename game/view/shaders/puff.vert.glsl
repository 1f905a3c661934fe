// Smoke, dust, spray and sparks. A particle is written once, and its whole flight is worked out here.
#include "light.glsl"
#include "sunshine.vert.glsl"
uniform mat4 p3d_ViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec4 p3d_Vertex;  // w: time of birth
in vec4 flight;  // velocity, and lifetime
in vec4 form;  // radius at birth and at death, fall in m/s², glow
in vec4 stretch;  // half the way to the next one of its trail; w: its height over the ground at birth
in vec4 p3d_Color;
out vec4 v_colour;
out vec4 v_corner;  // zw: the place in the texture of billows
out vec2 v_look;  // the height over the ground, and how ragged it is

// A puff that is too faint to see is at its largest, and costs the most.
const float FAINTEST = 0.04;

void main() {
    float age = u_eye.w - p3d_Vertex.w, spent = age / max(flight.w, 1e-3);
    vec3 moved = flight.xyz * (1.0 - exp(-2.0 * age)) / 2.0 - vec3(0.0, 0.0, form.z * age * age / 2.0);
    vec3 seen = (p3d_ViewMatrix * vec4(p3d_Vertex.xyz + moved, 1.0)).xyz, sight = normalize(seen);
    // Close to the camera it would fill the picture, and cost as much as all the rest.
    float radius = min(mix(form.x, form.y, sqrt(clamp(spent, 0.0, 1.0))), -seen.z / NEAREST);
    float clear = smoothstep(2.4, 4.2, -seen.z) * float(spent >= 0.0 && spent < 1.0);
    float opacity = (p3d_Color.a + FAINTEST) * (1.0 - spent) * clear - FAINTEST;
    // Drawn out toward its neighbours, it joins them in one trail. A young one does not yet reach ahead of its wheel.
    vec3 along = mat3(p3d_ViewMatrix) * stretch.xyz * min(0.25 + 9.0 * age, 1.0);
    along *= min(-seen.z * 0.25 / max(length(along), 1e-3), 1.0);
    vec3 across = normalize(cross(along + vec3(1e-3, 0.0, 0.0), sight)), round_end = cross(sight, across) * radius;
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    vec3 out_to_corner = across * (radius * corner.x) + (along + round_end) * corner.y - sight * (0.4 * radius);
    gl_Position = opacity > 0.0 ? p3d_ProjectionMatrix * vec4(seen + out_to_corner, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);

    vec3 offset = out_to_corner * mat3(p3d_ViewMatrix), way = moved + offset;
    float slope = stretch.z * dot(way.xy, stretch.xy) / max(dot(stretch.xy, stretch.xy), 1e-3);
    v_look = vec2((stretch.w + way.z - slope) / (0.1 + 0.5 * radius), 1.0 - form.w);
    vec2 seed = fract(vec2(dot(flight.xy, vec2(7.13, 3.71)), dot(flight.yz, vec2(5.37, 9.29))));
    v_corner = vec4(corner, seed + out_to_corner.xy * (0.15 / (0.25 + 0.4 * radius)) - vec2(0.0, 0.15 * age));
    // Smoke scatters light, so even in shade it keeps some of the sun's.
    float sunny = 0.3 + 0.7 * sunshine_at(p3d_Vertex.xyz + vec3(way.xy, max(way.z, 0.0)));
    vec3 light = AMBIENT * 1.1 + sun_light(vec3(0.0, 0.0, 1.0)) * sunny * (0.7 + 0.35 * clamp(offset.z / max(radius, 0.01), -1.0, 1.0));
    v_colour = vec4(p3d_Color.rgb * mix(light, vec3(1.0), form.w), opacity);
}
