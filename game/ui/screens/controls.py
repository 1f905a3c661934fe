"""What every key or button does, for the device in hand and the vehicle that is being driven."""

from collections.abc import Sequence
from typing import NamedTuple

from game.config.bindings import ACTIONS
from game.config.vehicles.kinds import Kind
from game.language import _, translatable
from game.ui.gui import Gui
from game.ui.hud.key_card import driving_keys
from game.ui.style import ACCENT, MUTED, PAPER
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.focus import TILE, cells
from game.ui.widgets.fonts import LINE_HEIGHT, text_width, wrapped
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.page import PageScreen
from game.ui.widgets.prompts import Prompt, draw_key, key_width
from game.ui.widgets.rows import Row

_MISHAPS = {
    "reset": translatable("Puts you back on your wheels. The clock runs on."),
    "rewind": translatable("Hold it to take back a mistake. The run then sets no record."),
    "restart": translatable("The whole event, from the start line."),
}
_VIEW = "camera", "look_back", "screenshot"
_TUNING = "garage", "try_again", "xray", "graph"
_ROAMING = "map", "call", "signal"
_HEAD, _LINE, _EXPLAINED, _GAP = 52, 32, 40, 12


class Line(NamedTuple):
    key: str
    words: str
    about: str = ""


Group = tuple[str, list[Line]]


class ControlsPage(PageScreen):
    pauses, covers = True, False

    def __init__(self, gui: Gui, kind: Kind, pauses: bool = True) -> None:
        super().__init__(gui)
        self.heading, self._kind, self._inputs, self.pauses = _("Controls"), kind, gui.inputs, pauses

    def prompts(self) -> list[Prompt]:
        return []

    def _lines(self, actions: Sequence[str]) -> list[Line]:
        label = self._inputs.label
        return [Line(label(each), _(ACTIONS[each]), _(_MISHAPS.get(each, ""))) for each in actions]

    def columns(self) -> list[list[Group]]:
        labels, kind = self._inputs.labels, self._kind
        driving = [Line(labels(*each.actions), _(each.words)) for each in driving_keys(kind, True)]
        gears = self._lines(("shift_up", "shift_down") if kind.has_wheels else ())
        return [
            [(_("Driving"), driving + gears), (_("On the Island"), self._lines(_ROAMING))],
            [(_("When it goes wrong"), self._lines([*_MISHAPS, "pause"]))],
            [(_("Looking around"), self._lines(_VIEW)), (_("Tuning"), self._lines(_TUNING))],
        ]

    def fill(self, box: Box, dt: float) -> None:
        canvas, pad = self.gui.canvas, self._inputs.in_hand
        draw_icon(canvas, "pad" if pad else "keys", box.right - 18, 58, 32, PAPER)
        canvas.text(
            pad.name if pad else _("Keyboard"), box.right - 46, 58, 18, MUTED, RIGHT, room=box.width / 3
        )
        self.focus.about = _("You can change every key and button in Settings.")
        for column, groups in zip(cells(box, 3, gap=_GAP), self.columns(), strict=True):
            wanted = [
                _HEAD + sum(_LINE + _EXPLAINED * bool(each.about) for each in lines)
                for _name, lines in groups
            ]
            share, y = (column.height - _GAP * (len(groups) - 1)) / sum(wanted), column.y
            for group, height in zip(groups, wanted, strict=True):
                self._draw_a_group(column._replace(y=y, height=height * share), group, share)
                y += height * share + _GAP

    def _draw_a_group(self, box: Box, group: Group, spread: float) -> None:
        canvas, (name, lines), scale = self.gui.canvas, group, self.gui.text_scale
        canvas.box(box, TILE, 12)
        canvas.text(name, box.x + 18, box.y + 28, 20, ACCENT, heavy=True, room=box.width - 36)
        left, y = box.x + 30 + max(key_width(line.key) for line in lines), box.y + _HEAD
        room = box.right - 12 - left
        for line in lines:
            middle, y = y + _LINE * spread / 2, y + _LINE * spread
            draw_key(canvas, line.key, box.x + 18, middle)
            size, height = round(18 * scale), _LINE * spread
            if text_width(line.words, size) < 1.3 * room:
                canvas.text(line.words, left, middle, size, room=room)
            else:
                height = min(height + 2, len(wrapped(line.words, 14, room)) * LINE_HEIGHT * 14 + 1)
                canvas.paragraph(line.words, Box(left, middle - height / 2, room, height), 14)
            if line.about:
                about = Box(box.x + 18, middle + 18, box.width - 30, (_EXPLAINED + _LINE / 2) * spread - 26)
                canvas.paragraph(line.about, about, round(15 * scale), MUTED)
                y += _EXPLAINED * spread


def controls_row(gui: Gui, kind: Kind, pauses: bool = True) -> Row:
    icon = "pad" if gui.inputs.on_pad else "keys"
    return Row(_("Controls"), lambda: gui.screens.push(ControlsPage(gui, kind, pauses)), icon=icon)
