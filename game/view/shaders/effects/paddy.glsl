// What both stages of a flooded field share.
#include "light.glsl"
uniform vec4 u_paddy;
#define SILT u_paddy.rgb
#define RAIN u_paddy.w
#define MIRRORED_BANK (SILT * vec3(0.5, 0.62, 0.45))

// Far more than real water does, so that the terraces shine from above too.
float mirrors(vec3 sight) {
    float grazing = 1.0 - abs(sight.z);
    return 0.55 + 0.43 * grazing * grazing;
}

// From the side, each plant hides the water behind it.
float hidden_by_rice(float growth, vec3 sight) {
    return min(growth * (1.45 - 0.55 * abs(sight.z)), 1.0);
}

vec3 rice_colour(vec3 own) {
    return mix(own, SNOW_COLOUR, 0.8 * SNOW);
}
