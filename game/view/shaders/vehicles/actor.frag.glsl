#include "light.glsl"
#ifndef BAKED
#include "shadow.frag.glsl"
#elif QUALITY > 0 || !defined(PAINTWORK)
#error Only a vehicle on `low` has a baked livery.
#endif
#ifdef TEXTURED
uniform sampler2D p3d_Texture0;
#endif
in vec3 v_shade;
in vec3 v_sun;
in vec4 v_mirror;
in vec3 v_uv;
#ifdef ALPHA
uniform vec2 u_alpha;  // the least alpha that is drawn, and 1 if it is blended
in float v_alpha;
#endif
#ifdef PAINTWORK
#ifdef BAKED
#include "baked_livery.glsl"
#else
#include "livery.glsl"
#endif
#include "dirt.glsl"
in vec3 v_colour;
in vec4 v_light;
in vec3 v_dirt;
#endif
out vec4 colour;

void main() {
#ifdef BAKED
    const float sunlit = 0.0;  // The vertex has added the sun.
#else
    float sunlit = sunshine();
#endif
    vec3 lit = v_shade + v_sun * sunlit;
    vec4 texel = vec4(1.0);
#ifdef TEXTURED
    texel = texture(p3d_Texture0, v_uv.xy);
#endif
#ifdef PAINTWORK
    vec3 own = decorated(v_colour * texel.rgb, v_uv.xy).rgb;
#if QUALITY > 0
    float pixel = pixel_size();
    if (v_dirt.x + v_dirt.y + v_dirt.z > 0.03) own = soiled(own, v_dirt, v_own.xyz, pixel).rgb;
#else
    own = soiled(own, v_dirt, v_own.xyz);
#endif
    lit += own * (v_light.rgb + SUNSHINE * (v_light.w * sunlit));
#else
    lit *= texel.rgb;
#endif
#if QUALITY > 0
    vec3 way = normalize(v_mirror.xyz);
    float glint = smoothstep(0.975, 0.997, dot(way, SUN_WAY)) * sunlit * 2.0;
    lit += (sky_toward(way) + SUN * glint) * v_mirror.w;
#endif
    colour = vec4(lit, v_uv.z);
#ifdef ALPHA
    float alpha = v_alpha * texel.a;
    if (alpha < u_alpha.x) discard;
    colour.a *= mix(1.0, alpha, u_alpha.y);
#endif
}
