// A shadow caster with holes in its texture.
uniform sampler2D p3d_Texture0;
uniform vec2 u_alpha;  // as in actor.frag.glsl
in vec4 v_colour;
in vec2 v_uv;
out vec4 colour;

void main() {
    colour = v_colour * texture(p3d_Texture0, v_uv);
    if (colour.a < u_alpha.x) discard;
}
