"""The keyboard and the mouse of a window. Keys are named by their place, whatever is printed on them."""

from typing import Any

from panda3d.core import ButtonEvent, EventQueue, GraphicsWindow

_LABELS = {
    "escape": "Esc",
    "arrow_up": "Up",
    "arrow_down": "Down",
    "arrow_left": "Left",
    "arrow_right": "Right",
}
_MOUSE = ("mouse1", "mouse3", "wheel_up", "wheel_down")
_CLICKS = ButtonEvent.T_down, ButtonEvent.T_up
_KEY_PRESSES = ButtonEvent.T_raw_down, ButtonEvent.T_raw_up


class Keyboard:
    def __init__(self, window: GraphicsWindow) -> None:
        self._window = window
        # Read directly, because the window's own `get_pointer` waits for an answer from the X server.
        self._device: Any = window.get_input_device(0)
        self._window_events = EventQueue.get_global_event_queue()
        self._labels: dict[str, str] = {}
        self.focused = True
        """True until the system says otherwise: a bare X server gives no window the focus."""
        self._foreground = False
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
        for event in self._device.get_button_events().events if self._device.has_button_event() else ():
            self._read(event)
        pointer, self.lost_focus = self._device.get_pointer(), False
        self.pointer = (pointer.x, pointer.y) if pointer.in_window else None
        # Panda3D queues an event whenever the window changes, and only this code empties that queue.
        if not self._window_events.is_queue_empty():
            self._window_events.clear()
            self._watch_focus()

    def _read(self, event: Any) -> None:
        if event.type == ButtonEvent.T_keystroke:
            self.typed += chr(event.keycode)
        elif event.type in (_CLICKS if (name := event.button.name) in _MOUSE else _KEY_PRESSES):
            self._note(name, event.type in (ButtonEvent.T_down, ButtonEvent.T_raw_down))

    def _watch_focus(self) -> None:
        properties = self._window.get_properties()
        foreground = bool(properties.foreground) and not properties.minimized
        self.lost_focus = self._foreground and not foreground
        if foreground != self._foreground:
            # The player may have changed the keyboard's layout while away.
            self._foreground, self.focused, self._labels = foreground, foreground, {}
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
