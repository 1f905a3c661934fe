// The workshop, whose light is baked into its vertices. GROUND_FLOOR is its floor and its turntable.
#include "light.glsl"
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;  // a: 1 where it shines by itself
in vec2 p3d_MultiTexCoord0;
out vec4 v_colour;
out vec2 v_uv;
#ifdef GROUND_FLOOR
#include "shadow.vert.glsl"
uniform mat4 p3d_ModelMatrix;
// The doorway's middle, half its width, its wall and its height; the headlamps' place and strength; their way.
// Last, half the width and length of the vehicle's shadow, and 1 if there is one.
uniform vec4 u_room[4];
out vec4 v_screen;  // xy over z: its place in the mirror's picture; w: how much it mirrors
out vec2 v_sun;  // where its sunbeam passes the doorway, whose edges are at 1
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    v_colour = p3d_Color;
    v_uv = p3d_MultiTexCoord0;
#ifdef GROUND_FLOOR
    vec3 place = (p3d_ModelMatrix * p3d_Vertex).xyz;
    vec3 in_the_door = place + SUN_WAY * ((u_room[0].z - place.y) / SUN_WAY.y);
    v_sun = vec2((in_the_door.x - u_room[0].x) / u_room[0].y, in_the_door.z / u_room[0].w);
    float grazing = 1.0 - abs(normalize(place - u_eye.xyz).z);
    v_screen = vec4((gl_Position.w + gl_Position.xy * vec2(1.0, -1.0)) / 2.0, gl_Position.w, 0.07 + 0.36 * grazing * grazing * grazing);
    vec2 under = vec2(dot(place.xy, vec2(u_room[2].y, -u_room[2].x)), dot(place.xy, u_room[2].xy)) / max(u_room[3].xy, 0.1);
    float shade = u_room[3].z * exp2(-1.3 * dot(under, under) * dot(under, under));
    v_colour.rgb *= 1.0 - 0.45 * shade;
    v_screen.w *= 1.0 - 0.6 * shade;
    vec2 way = place.xy - u_room[1].xy;
    float along = max(dot(way, u_room[2].xy), 0.0), across = dot(way, vec2(u_room[2].y, -u_room[2].x)) / (0.8 + 0.3 * along);
    v_colour.rgb += vec3(1.0, 0.9, 0.7) * (u_room[1].w * along * exp2(-0.55 * along - 2.0 * across * across));
    project_shadows(place, vec3(0.0, 0.0, 1.0));
#endif
}
