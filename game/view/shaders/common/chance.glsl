// Four numbers from 0 to 1 that a seed always gives, on every card.
vec4 chance(uint seed) {
    uvec4 bits = uvec4(seed * 4u) + uvec4(1u, 2u, 3u, 4u);
    bits = (bits ^ (bits >> 16u)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    return vec4((bits ^ (bits >> 16u)) & 0xffffu) / 65536.0;
}
