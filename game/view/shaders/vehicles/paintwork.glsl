// A vehicle's look and dirt, as rigs/paint/paintwork.py writes them. Places are in the vehicle's own axes.
#ifndef PAINTWORK_GLSL
#define PAINTWORK_GLSL
uniform vec4 u_paintwork[140];
#define MATTE u_paintwork[0].x
#define METALLIC u_paintwork[0].y
#define PEARL u_paintwork[0].z
#define LAYER_COUNT int(u_paintwork[0].w)
#define BODY u_paintwork[1]  // the paint's bottom, height, tail and nose
#define AXLES u_paintwork[2]  // how far ahead the front one is; 1 if it has any; half the body's width
#define DUST u_paintwork[3]  // its colour and amount
#define PACKED_SNOW u_paintwork[4].x
#define WET u_paintwork[4].y
#define END_SCRAPES u_paintwork[4].zw
#define SIDE_SCRAPES u_paintwork[5]
#define HALO u_paintwork[6]  // a ghost's
#define PLATE_SPRITE u_paintwork[7]
#define FIRST_LAYER 8
#define LEAST_FACING 0.35  // A layer ends where the surface turns further away, or it would smear along it.
#define IS_DIRTY (DUST.a + PACKED_SNOW + dot(SIDE_SCRAPES, vec4(1.0)) + END_SCRAPES.x + END_SCRAPES.y > 0.04)

// The paint's colour for someone who sees it squarely at 1, and edge on at 0.
vec3 finished(vec3 colour, float squarely) {
    if (METALLIC > 0.0) return colour * (0.48 + 0.6 * squarely * squarely) + 0.05 * squarely;
    if (PEARL > 0.0) {
        const vec3 GREY = vec3(0.57735);
        float turn = 1.0 - smoothstep(0.0, 0.74, squarely);
        vec3 grey = GREY * dot(GREY, colour), chroma = colour - grey;
        vec3 turned = grey + chroma * (1.0 - 0.45 * turn * turn) + cross(GREY, chroma) * (0.9 * turn);
        // White and black have no hue to turn, and take those of a shell.
        vec3 nacre = cos(4.0 * squarely + vec3(3.3, 1.4, 0.0)) * (0.05 * max(1.0 - 2.0 * length(chroma), 0.2));
        return clamp(turned * 0.9 + 0.07 + nacre, 0.0, 1.0);
    }
    return mix(colour, colour * 0.9 + 0.035, MATTE);
}
#endif
