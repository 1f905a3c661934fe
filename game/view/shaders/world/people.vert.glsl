// People turn to follow the nearest vehicle, and cheer as it nears. If it comes too close, they hop out of its way.
#include "moving.vert.glsl"
uniform vec4 u_vehicles[8];  // w: 1 if there is one
in vec4 thrilled;  // from its place at rest to where its swing starts; w: the person's heading
in vec4 swing;  // on to where that ends; w: metres of a hop, or negative for someone who sits

const float FLEEING = 3.0;  // metres

void main() {
    vec3 away = vec3(1e3), ahead = vec3(-sin(thrilled.w), cos(thrilled.w), 0.0);
    for (int index = 0; index < 8; ++index) {
        vec3 way = anchor.xyz - u_vehicles[index].xyz;
        if (u_vehicles[index].w > 0.0 && dot(way, way) < dot(away, away)) away = way;
    }
    // Each has a distance of their own, so that a cheer runs through a crowd. A few never stop.
    float gap = length(away), notices = 24.0 + 30.0 * anchor.w;
    float thrill = max(1.0 - smoothstep(notices, notices + 4.0, gap), step(0.85, anchor.w));
    float beat = u_eye.w * (6.0 + 4.0 * fract(anchor.w * 7.0)) + anchor.w * 40.0;
    vec3 body = p3d_Vertex.xyz - anchor.xyz + thrill * (thrilled.xyz + swing.xyz * (0.5 + 0.5 * sin(beat)));
    float stands = step(0.0, swing.w);
    body.xy += vec2(ahead.y, -ahead.x) * (stands * body.z * 0.025 * sin(beat * 0.2));
    // By the sine of the vehicle's bearing, which has no jump when it passes behind.
    float turn = stands * 1.1 * cross(away, ahead).z / max(gap, 1.0) * (1.0 - smoothstep(50.0, 80.0, gap));
    float fright = 1.0 - smoothstep(3.0, 6.5, gap);
    vec3 hop = vec3(normalize(away.xy - ahead.xy * 0.3) * fright * FLEEING, 2.2 * fright * (1.0 - fright));
    hop.z += thrill * stands * swing.w * abs(sin(beat * 0.5));
    show(anchor.xyz + turned(body, UP, turn) + hop, turned(normalize(p3d_Normal), UP, turn));
}
