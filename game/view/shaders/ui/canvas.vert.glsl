// u_view: the canvas's scale and shift into clip space.
uniform vec4 u_view[2];
in vec4 spot;
in vec4 shape;
in vec4 tint;
out vec2 v_local;
flat out vec4 v_shape;
out vec4 v_colour;

void main() {
    gl_Position = vec4(spot.xy * u_view[0].xy + u_view[0].zw, 0.0, 1.0);
    v_local = spot.zw;
    v_shape = shape;
    v_colour = vec4(tint.rgb, tint.a * u_view[1].x);
}
