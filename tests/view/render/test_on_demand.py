import weakref

import numpy as np
from panda3d.core import CallbackNode, Camera, GraphicsOutput, NodePath, PythonCallbackObject, Shader, Texture

from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.on_demand import OnDemand
from game.view.render.software import flush_callback

VERTEX = """#version 150
in vec4 p3d_Vertex; in vec4 {0}; out vec4 v_colour;
void main() {{ gl_Position = p3d_Vertex; v_colour = {0}; }}"""
FRAGMENT = "#version 150\nin vec4 v_colour; out vec4 colour; void main() { colour = v_colour; }"


def green_scene(window):
    """One shader has an attribute of its own, and the last one drawn leaves that switched on."""
    texture, buffer = Texture(), window.buffer((8, 8), -50)
    buffer.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
    camera, green = NodePath(Camera("")), to_bytes([(0, 1, 0, 1)] * 3)
    for order, (attribute, size) in enumerate((("lamplight", 3), ("p3d_Color", 0))):
        corners = np.array([(-1, -1, 0), (1, -1, 0), (0, 1, 0)]) * size
        rows = rows_of(vertex=corners, color=green, lamplight=green)
        triangle = camera.attach_new_node(make_node(rows, np.array([(0, 1, 2)]), everywhere=True))
        triangle.set_shader(Shader.make(Shader.SL_GLSL, VERTEX.format(attribute), FRAGMENT))
        triangle.set_bin("fixed", order)
    return buffer, texture, camera


def test_what_is_drawn_after_a_flush_has_all_its_vertex_attributes(play):
    window, flush = play().app.window, CallbackNode("flush")
    buffer, texture, camera = green_scene(window)
    flush.set_draw_callback(PythonCallbackObject(flush_callback()))
    camera.attach_new_node(flush).set_bin("fixed", 2)
    camera.get_child(0).copy_to(camera).set_bin("fixed", 3)
    buffer.make_display_region().camera = camera
    window.draw()
    assert texture.get_ram_image_as("RGB").get_data() == bytes((0, 255, 0)) * 64


def test_each_part_is_drawn_once_with_all_its_vertex_attributes(play):
    window = play().app.window
    buffer, texture, camera = green_scene(window)
    on_demand = OnDemand(buffer)
    for left in (0, 0.5):
        region = buffer.make_display_region(left, left + 0.5, 0, 1)
        region.camera = camera
        on_demand.draw(region)
    window.draw()
    assert texture.get_ram_image_as("RGB").get_data() == bytes((0, 255, 0)) * 64
    assert not buffer.active
    left_behind = weakref.ref(on_demand)
    del on_demand
    assert left_behind() is None, "its callback does not keep it alive"
