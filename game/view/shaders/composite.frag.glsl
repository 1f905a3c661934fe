uniform sampler2D p3d_Texture0;
uniform sampler2D u_bloom;
uniform float u_strength;
in vec2 v_uv;
out vec4 colour;

void main() {
    vec3 scene = texture(p3d_Texture0, v_uv).rgb;
    vec3 screened = 1.0 - (1.0 - min(scene, 1.0)) * (1.0 - texture(u_bloom, v_uv).rgb * u_strength);
    vec2 out_from_centre = v_uv - 0.5;
    colour = vec4(screened * (1.0 - 0.28 * dot(out_from_centre, out_from_centre)), 1.0);
}
