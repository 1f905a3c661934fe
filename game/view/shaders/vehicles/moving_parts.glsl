// Poses a car's wheels and doors, which share their draw calls with other things. See rigs/wheels.py.
in float part;  // 1 to 4: a wheel; 5 to 8: its caliper; 9: a door. A rim has a quarter more.
// Each angle is a cosine and a sine.
// 0: the front right hub, and how far the wheels are pushed out. 1: each wheel's travel. 2: each axle's spin.
// 3: steering and camber. 4: the rims' colour, and 1 if it is used. 5: the open door's hinge, and its angle.
uniform vec4 u_wheels[6];

vec2 turned(vec2 way, vec2 angle) {
    return way.x * angle + way.y * vec2(-angle.y, angle.x);
}

vec3 turned(vec3 way, vec2 spin, vec2 camber, vec2 lock) {
    way.yz = turned(way.yz, spin);
    way.xz = turned(way.xz, camber);
    way.xy = turned(way.xy, lock);
    return way;
}

void move_part(inout vec4 vertex, inout vec3 normal) {
    if (part > 8.5) {
        if (vertex.x * u_wheels[5].x > 0.0) {
            vertex.xy = u_wheels[5].xy + turned(vertex.xy - u_wheels[5].xy, u_wheels[5].zw);
            normal.xy = turned(normal.xy, u_wheels[5].zw);
        }
    } else if (part > 0.5) {
        float wheel = part > 4.5 ? part - 4.0 : part;
        vec4 which = vec4(lessThan(abs(wheel - vec4(1.0, 2.0, 3.0, 4.0)), vec4(0.5)));
        float side = 2.0 * (which.y + which.w) - 1.0;
        vec3 hub = u_wheels[0].xyz * vec3(side, wheel < 2.5 ? 1.0 : -1.0, 1.0);
        vec2 spin = part > 4.5 ? vec2(1.0, 0.0) : wheel < 2.5 ? u_wheels[2].xy : u_wheels[2].zw;
        vec2 camber = u_wheels[3].zw * vec2(1.0, side), lock = wheel < 2.5 ? u_wheels[3].xy : vec2(1.0, 0.0);
        vertex.xyz = hub + turned(vertex.xyz - hub, spin, camber, lock);
        vertex.xz += vec2(side * u_wheels[0].w, -dot(u_wheels[1], which));
        normal = turned(normal, spin, camber, lock);
    }
}

vec3 part_colour(vec3 own) {
    return fract(part) > 0.1 && u_wheels[4].a > 0.5 ? u_wheels[4].rgb : own;
}
