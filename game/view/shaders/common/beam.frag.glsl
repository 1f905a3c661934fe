#ifdef HEADLIGHTS
in vec3 v_beam;

float beam() {
    float width = 1.0 + 0.5 * v_beam.y;
    float cone = max(1.0 - (v_beam.x * v_beam.x + v_beam.z * v_beam.z * 2.0) / (width * width), 0.0);
    return cone * clamp(v_beam.y * 0.3, 0.0, 1.0) * max(1.0 - v_beam.y / 48.0, 0.0);
}
#endif
