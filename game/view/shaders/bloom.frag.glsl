// One pass of a blur. With a threshold it keeps only what is brighter than that.
uniform sampler2D p3d_Texture0;
uniform vec3 u_blur;  // step in texels, and threshold
in vec2 v_uv;
out vec4 colour;

void main() {
    vec2 step = u_blur.xy / vec2(textureSize(p3d_Texture0, 0));
    vec3 sum = vec3(0.0);
    for (int tap = -4; tap <= 4; ++tap) {
        vec3 seen = texture(p3d_Texture0, v_uv + step * float(tap)).rgb;
        float brightness = max(seen.r, max(seen.g, seen.b));
        float kept = u_blur.z > 0.0 ? smoothstep(u_blur.z, u_blur.z + 0.2, brightness) : 1.0;
        sum += seen * kept * (5.0 - abs(float(tap))) / 25.0;
    }
    colour = vec4(sum, 1.0);
}
