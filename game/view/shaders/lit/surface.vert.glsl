// On `high` a vertex hands its surface on, and each pixel is lit.
out vec3 v_place;
out vec3 v_normal;
out vec4 v_paint;

void hand_on(vec3 place, vec3 normal, vec4 paint) {
    v_place = place;
    v_normal = normal;
    v_paint = paint;
}
