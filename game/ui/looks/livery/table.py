"""The vehicle's part of the livery editor: whether mouse, keys and sticks move a layer or the camera."""

import numpy as np
from panda3d.core import LPoint3

from game.config.looks.layer import Layer
from game.config.symbols import MOUSE_LEFT, MOUSE_WHEEL
from game.input.unbound import button_label, new_buttons, shift_is_held, with_control
from game.language import _, pgettext
from game.ui.looks.bench import Bench
from game.ui.looks.livery.layers import Layers
from game.ui.looks.livery.mouse import LayerMouse
from game.ui.looks.livery.nudging import Nudging
from game.ui.names import name_of
from game.ui.style import ACCENT, PAPER
from game.ui.widgets.canvas import Box
from game.ui.widgets.prompts import Prompt

_CLOSE, _WELL_IN_VIEW = 2.2, 0.6


class Table:
    def __init__(self, bench: Bench, layers: Layers) -> None:
        self._bench, self._gui, self._layers, self._camera = bench, bench.gui, layers, bench.workshop.camera
        self.mouse, self._nudging = LayerMouse(bench, layers), Nudging(bench, layers)
        self.is_placing = False
        """Whether keys and sticks move the chosen layer."""
        self.marked: int | None = None
        """The layer to outline in the next frame."""
        self._middle = self._anchor = np.mean(layers.surface.box, axis=0)

    def begin_placing(self) -> None:
        if layer := self._layers.chosen:
            self.is_placing = True
            self._layers.face(layer)

    def show(self, layer: Layer) -> None:
        """Turns the camera only if the layer is hard to see."""
        if self.mouse.squareness(self.mouse.frame_of(layer)) < _WELL_IN_VIEW:
            self._layers.face(layer)

    def run(self, view: Box, dt: float) -> None:
        inputs, layers, camera = self._gui.inputs, self._layers, self._camera
        zoom = camera.zoom
        on_the_panel = "mouse1" in inputs.keyboard.pressed and not view.holds(self._gui.pointer)
        if on_the_panel or "accept" in inputs.moves or not layers.chosen:
            self.is_placing = False
        is_taken = self.mouse.run(view, self._bench.by_mouse)
        is_free = not self.is_placing
        self._bench.screen.steer_camera(view, dt, not is_taken, is_free, is_free)
        if self.is_placing and not is_taken:
            self._place(dt)
        elif self.marked is not None and self.marked < len(layers.all):
            self.mouse.outline(layers.all[self.marked], PAPER)
        self.marked = None
        if camera.zoom > zoom and self.mouse.point is not None:
            self._anchor = self.mouse.point
        elif not self._bench.by_mouse and (layer := layers.chosen):
            self._anchor = self.mouse.frame_of(layer).middle
        # The closer it is, the more it looks at what was pointed at.
        target = self._middle + (self._anchor - self._middle) * max(1 - 1 / camera.zoom, 0)
        camera.aim(
            camera.yaw_on_vehicle, camera.pitch, LPoint3(*target) if camera.zoom > 1 else None, camera.zoom
        )

    def _place(self, dt: float) -> None:
        inputs, layers, camera = self._gui.inputs, self._layers, self._camera
        keys, buttons = inputs.keyboard.pressed, new_buttons(inputs)
        by = ("tab" in keys) * (-1 if shift_is_held(inputs) else 1)
        if by := by + ("rshoulder" in buttons) - ("lshoulder" in buttons):
            layers.choose(layers.index + by)
            self._gui.sounds.cue("menu_move")
            self.begin_placing()
        if "v" in keys or "rstick" in buttons:
            camera.zoom = 1.0 if camera.zoom > 1 else _CLOSE
        layer = layers.all[layers.index]
        self._nudging.run(layer, self.mouse.frame_of(layer).is_twin, dt)
        if not self.mouse.handles:
            self.mouse.outline(layers.all[layers.index], ACCENT)

    def prompts(self) -> list[Prompt] | None:
        inputs, layer = self._gui.inputs, self._layers.chosen
        if layer and self.is_placing:
            shoulders = f"{button_label(inputs, 'lshoulder')} {button_label(inputs, 'rshoulder')}".strip()
            on_pad = shoulders, *(button_label(inputs, name) for name in ("rstick", "lstick", "face_x"))
            keys = (
                on_pad
                if inputs.on_pad
                else (*map(inputs.key_label, ("tab", "v", "m")), with_control(inputs, "Z"))
            )
            words = _("Next layer"), _("Zoom"), pgettext("tool for a layer", "Mirror"), _("Undo")
            more = zip(keys, words, strict=True)
            return [*self._nudging.prompts(layer), *more, (inputs.menu_label("accept"), _("Done"))]
        if layer and self._bench.by_mouse:
            return [
                (MOUSE_LEFT, _("Drag the layer, or the view")),
                (MOUSE_WHEEL, name_of("layer's slider", "size")),
                (f"{inputs.key_label('lshift')}+{MOUSE_WHEEL}", name_of("layer's slider", "turn")),
                (with_control(inputs, "Z"), _("Undo")),
            ]
        return None
