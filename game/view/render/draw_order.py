"""The order in which the world is drawn: from near to far, so that hidden pixels cost little."""

from panda3d.core import CallbackNode, CullBinManager, NodePath, PythonCallbackObject

from game.view.render.software import flush_callback

UNDERFOOT, NEAR, DISTANT, SKY = "underfoot", "near", "distant", "sky"
NEAR_LAND, DISTANT_LAND = "near land", "distant land"
"""Land costs the most for each pixel, so it comes after the roads and the scenery that hide most of it."""
# Vehicles are in Panda3D's own opaque bin, at 20, and so come first.
_LAND = {UNDERFOOT: 22, NEAR: 24, NEAR_LAND: 25, DISTANT: 27, DISTANT_LAND: 28}
_FLUSHES = {"after vehicles": 21, "after underfoot": 23, "after near": 26}


def set_up_bins(world: NodePath, flush: bool) -> None:
    """With `flush`, a software renderer's threads fill the near pixels while the rest is still being sent."""
    bins = CullBinManager.get_global_ptr()
    if bins.find_bin(SKY) < 0:
        for name, sort in _LAND.items():
            bins.add_bin(name, CullBinManager.BT_front_to_back, sort)
        # A callback node has no position, and would crash a bin that sorts by distance.
        for name, sort in (*_FLUSHES.items(), (SKY, 29)):
            bins.add_bin(name, CullBinManager.BT_unsorted, sort)
    if flush:
        for name in _FLUSHES:
            node = CallbackNode(name)
            node.set_draw_callback(PythonCallbackObject(flush_callback()))
            world.attach_new_node(node).set_bin(name, 0)
