// Smoke, dust, spray and sparks. A particle is written once, and its whole flight is worked out here.
#include "light.glsl"
uniform mat4 p3d_ViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
in vec4 p3d_Vertex;  // w: time of birth
in vec4 flight;  // velocity, and lifetime
in vec4 form;  // radius at birth and at death, fall in m/s², glow
in vec4 p3d_Color;
out vec4 v_colour;
out vec2 v_corner;
out float v_height;

void main() {
    float age = u_eye.w - p3d_Vertex.w, spent = age / max(flight.w, 1e-3);
    vec3 place = p3d_Vertex.xyz + flight.xyz * (1.0 - exp(-2.0 * age)) / 2.0 - vec3(0.0, 0.0, form.z * age * age / 2.0);
    vec4 seen = p3d_ViewMatrix * vec4(place, 1.0);
    float radius = mix(form.x, form.y, sqrt(clamp(spent, 0.0, 1.0)));
    // Close to the camera it would fill the picture, and cost as much as all the rest.
    float clear = smoothstep(NEAREST, NEAREST + 3.5, -seen.z / radius);
    radius *= float(spent >= 0.0 && spent < 1.0 && clear > 0.0);
    v_corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
    vec3 out_to_corner = vec3(v_corner, 0.5) * radius;
    gl_Position = p3d_ProjectionMatrix * (seen + vec4(out_to_corner, 0.0));
    // What rises is born about 0.2 m over the ground, which would cut it off in a hard line.
    v_height = form.z < 0.0 ? 0.2 - form.z * age * age / 2.0 + dot(out_to_corner, p3d_ViewMatrix[2].xyz) : 1.0;
    vec3 light = AMBIENT * 1.1 + sun_light(vec3(0.0, 0.0, 1.0)) * (0.65 + 0.4 * v_corner.y);
    v_colour = vec4(p3d_Color.rgb * mix(light, vec3(1.0), form.w), p3d_Color.a * (1.0 - spent) * clear);
}
