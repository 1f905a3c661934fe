// The player's headlights.
#ifdef HEADLIGHTS
uniform vec4 u_beam[2];  // place, then direction and strength
out vec3 v_beam;
#define BEAM_COLOUR (u_beam[1].w * vec3(1.0, 0.93, 0.75))

void project_beam(vec3 place) {
    vec3 way = place - u_beam[0].xyz;
    v_beam = vec3(dot(way.xy, vec2(u_beam[1].y, -u_beam[1].x)), dot(way, u_beam[1].xyz), way.z);
}
#endif
