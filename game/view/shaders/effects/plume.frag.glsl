uniform sampler2D u_cloudlets;
in vec4 v_shade;
in vec3 v_sunlit;
in vec3 v_sun_way;
in vec4 v_corner;
out vec4 colour;

void main() {
    vec4 cloud = texture(u_cloudlets, v_corner.xy);
    float thick = clamp((cloud.a * (0.7 + 0.6 * cloud.b) - 0.04) / (0.22 + 0.6 * v_corner.z), 0.0, 1.0);
    float sunny = clamp(0.45 + dot(vec3(cloud.rg * 2.0 - 1.0, 0.3), v_sun_way), 0.0, 1.0);
    float disc = clamp(2.0 - 2.0 * dot(v_corner.xy, v_corner.xy), 0.0, 1.0);
    colour = vec4(max(v_shade.rgb + v_sunlit * sunny, 0.0), clamp(v_shade.a, 0.0, 1.0) * mix(thick, disc, v_corner.w));
}
