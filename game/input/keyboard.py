"""The keyboard and the mouse of a window. Keys are named by their place, whatever is printed on them."""

from panda3d.core import (
    ButtonThrower,
    DataGraphTraverser,
    EventQueue,
    GraphicsWindow,
    MouseAndKeyboard,
    MouseWatcher,
    NodePath,
)

_LABELS = {
    "escape": "Esc",
    "arrow_up": "Up",
    "arrow_down": "Down",
    "arrow_left": "Left",
    "arrow_right": "Right",
}
_MOUSE = ("mouse1", "mouse3", "wheel_up", "wheel_down")


class Keyboard:
    def __init__(self, window: GraphicsWindow) -> None:
        self._window, self._graph = window, NodePath("input")
        thrower = ButtonThrower("buttons")
        thrower.specific_flag = False
        thrower.raw_button_down_event, thrower.raw_button_up_event = "key down", "key up"
        thrower.button_down_event, thrower.button_up_event = "button down", "button up"
        thrower.keystroke_event = "typed"
        desk, self._mouse = self._graph.attach_new_node(MouseAndKeyboard(window, 0, "desk")), MouseWatcher()
        desk.attach_new_node(thrower)
        desk.attach_new_node(self._mouse)
        self._labels: dict[str, str] = {}
        self._focused = False
        self.held: set[str] = set()
        self.pressed: list[str] = []
        """Since the last poll, even if already let go again."""
        self.released: set[str] = set()
        self.typed = ""
        self.pointer: tuple[float, float] | None = None
        """In pixels from the top left."""
        self.lost_focus = False

    def poll(self) -> None:
        self.pressed, self.released, self.typed = [], set(), ""
        DataGraphTraverser().traverse(self._graph.node())
        queue = EventQueue.get_global_event_queue()
        while not queue.is_queue_empty():
            event = queue.dequeue_event()
            if event.name == "typed":
                self.typed += event.get_parameter(0).get_wstring_value()
            elif event.name.startswith(("key ", "button ")):
                name = event.get_parameter(0).get_string_value()
                if event.name.startswith("key") != (name in _MOUSE):
                    self._note(name, event.name.endswith("down"))
        self.pointer = None
        if self._mouse.has_mouse():
            (x, y), (width, height) = self._mouse.get_mouse(), self._window.size
            self.pointer = (1 + x) * width / 2, (1 - y) * height / 2
        properties = self._window.get_properties()
        focused = bool(properties.foreground) and not properties.minimized
        self.lost_focus = self._focused and not focused
        if focused != self._focused:
            self._focused, self._labels = focused, {}
        if self.lost_focus:
            # No release is sent for keys that were down.
            self.held.clear()

    def _note(self, name: str, down: bool) -> None:
        """Keys repeat on some platforms, so only a change counts."""
        if down and name not in self.held:
            self.held.add(name)
            self.pressed.append(name)
        elif not down and name in self.held:
            self.held.remove(name)
            self.released.add(name)

    def label(self, key: str) -> str:
        """What is printed on the key in the player's layout."""
        if key not in self._labels:
            layout = self._window.get_keyboard_map() if len(key) == 1 else None
            printed = layout and (layout.get_mapped_button_label(key) or layout.get_mapped_button(key).name)
            name = printed if printed and printed != "none" else key
            self._labels[key] = _LABELS.get(name) or name.replace("_", " ").capitalize()
        return self._labels[key]
