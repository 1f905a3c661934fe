// What a filter's fragment shader starts with.
in vec2 v_uv;
flat in int v_slot;
#define SLOT v_slot
#include "rows.glsl"
out vec4 colour;

// One pixel that is infinite or no number would spread over the whole picture in the bloom.
vec3 finite(vec3 light) {
    return any(isnan(light)) ? vec3(0.0) : clamp(light, 0.0, 200.0);
}
