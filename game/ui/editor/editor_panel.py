"""The editor's input and its panels: commands, the chosen tool, and the selected thing's values."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.config.symbols import LEFT_STICK, MOUSE_WHEEL, key_cap
from game.input.unbound import button_label, control_is_held, new_buttons, with_control
from game.language import _, amount, translatable
from game.track.editing.placeables import Placeable
from game.ui.editor import overlays
from game.ui.editor.add_menu import AddMenu
from game.ui.editor.cursor import CURSOR_KEYS, PAN_KEYS, Cursor
from game.ui.editor.inspecting.inspector import Inspector
from game.ui.editor.overlays import Command, Toolbar, editor_areas
from game.ui.editor.saving import Question, Saver
from game.ui.editor.state import EditorState
from game.ui.editor.thing_names import thing_name
from game.ui.editor.tools import DrawTool, MoveTool, PlaceTool, Tool
from game.ui.file_keys import keys_row
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.style import INK, MUTED, YELLOW
from game.ui.widgets import shapes
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.fonts import squeezed
from game.ui.widgets.footer import FOOTER, run_footer
from game.ui.widgets.menu import Menu
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Row

_IN_THE_BAR = ("Menu", "Move", "Draw", "Add", "Undo", "Redo", "3D view", "Check", "Save", "Drive")
_KEYS = {"Esc": "escape", "Delete": "delete"}


class TestDrives(NamedTuple):
    """The player's test drive and the AI's. Both need the track built, which this panel cannot do."""

    drive: Callable[[], object]
    check: Callable[[], object]


class EditorPanel:
    def __init__(self, gui: Gui, navigation: Navigation, state: EditorState, drives: TestDrives) -> None:
        self._gui, self._navigation, self.state, self._drives = gui, navigation, state, drives
        self.cursor, self.saver = Cursor(gui, state.viewport), Saver(gui, state)
        self.tool = self._usual_tool()
        self.toolbar, self.menu = Toolbar(gui), Menu(gui, 31, 16)
        self.inspector = Inspector(gui, state, self._place)
        self.views_are_swapped = False
        self._problem_places: list[Box] = []
        self._inspected = state.selected
        self._next_problem = 0

    def _usual_tool(self) -> Tool:
        return MoveTool(self.state) if self.state.layout.spec.main else DrawTool(self.state)

    def _use_tool(self, tool: Tool) -> None:
        self.tool, self.cursor.in_the_menu = tool, False

    def _place(self, thing: Placeable) -> None:
        self._use_tool(PlaceTool(self.state, thing))

    def commands(self) -> list[Command]:
        state, draft, tool = self.state, self.state.draft, self.tool
        drawing = isinstance(tool, DrawTool) and tool.route == "main"
        is_moving = isinstance(tool, MoveTool)
        move, draw = partial(self._use_tool, MoveTool(state)), partial(self._use_tool, DrawTool(state))
        is_adding, is_swapped = not (drawing or is_moving), self.views_are_swapped
        return [
            Command(
                translatable("Menu"),
                self._open_the_menu,
                translatable("Every command, and the way out."),
                "Esc",
                "start",
            ),
            Command(
                translatable("Move"), move, translatable("Select, drag and add points."), "M", is_on=is_moving
            ),
            Command(translatable("Draw"), draw, translatable("Draw the road anew."), "R", is_on=drawing),
            Command(
                translatable("Add"),
                self._add,
                translatable("Land, road pieces, scenery and courses."),
                "E",
                "face_y",
                is_adding,
            ),
            Command(
                translatable("Delete"),
                state.delete_selected,
                translatable("Deletes what is selected."),
                "Delete",
                "face_x",
            ),
            Command(
                translatable("Undo"),
                draft.undo,
                translatable("Takes back the last change."),
                "Ctrl+Z",
                "lshoulder",
                is_usable=draft.can_undo,
            ),
            Command(
                translatable("Redo"),
                draft.redo,
                translatable("Brings back what was undone."),
                "Ctrl+Y",
                "rshoulder",
                is_usable=draft.can_redo,
            ),
            Command(
                translatable("Show all"),
                state.show_all,
                translatable("Fits the track to the map."),
                "F",
                "lstick",
            ),
            Command(
                translatable("Next problem"),
                self._go_to_the_next_problem,
                translatable("Shows it on the map."),
                "N",
            ),
            Command(
                translatable("3D view"),
                self._swap_views,
                translatable("Swaps the 3D view and the map."),
                "V",
                "rstick",
                is_swapped,
            ),
            Command(
                translatable("Check"),
                self._drives.check,
                translatable("The AI drives it, and sets the medals."),
                "C",
            ),
            Command(
                translatable("Save"),
                self.saver.save,
                translatable("Saves it in your tracks folder."),
                "Ctrl+S",
            ),
            Command(
                translatable("Drive"),
                self._drives.drive,
                translatable("Drive from the place under the cursor. The same key comes back."),
            ),
        ]

    def _add(self) -> None:
        self._gui.screens.push(AddMenu(self._gui, self.state, self._use_tool))

    def _swap_views(self) -> None:
        self.views_are_swapped = not self.views_are_swapped

    def _go_to_the_next_problem(self) -> None:
        if problems := self.state.problems:
            self.state.go_to(problems[self._next_problem % len(problems)])
            self._next_problem += 1
        else:
            self.state.show_message(_("No problem was found."))

    def _shortcut(self, command: Command) -> str:
        inputs = self._gui.inputs
        if command.label == "Drive":
            return inputs.label("garage")
        if inputs.in_hand:
            return button_label(inputs, command.button) if command.button else ""
        if command.key.startswith("Ctrl+"):
            return with_control(inputs, command.key[-1])
        return inputs.key_label(_KEYS[command.key]) if command.key in _KEYS else key_cap(command.key)

    def _open_the_menu(self) -> None:
        gui, leave = self._gui, self.saver.leave
        commands = [each for each in self.commands() if each.label not in ("Menu", "Move", "Delete")]
        rows = [
            *(Row(_(each.label), each.act, self._shortcut(each), _(each.about)) for each in commands[::-1]),
            Row(_("Save as"), self.saver.save_as, about=_("A new track, under another name.")),
            keys_row(self.state.shows_keys, partial(setattr, self.state, "shows_keys")),
            Row(_("Open another"), lambda: leave(self._open_another)),
            Row(_("Main menu"), lambda: leave(self._navigation.home)),
        ]
        gui.screens.push(Question(gui, _("Track editor"), rows, 32))

    def _open_another(self) -> None:
        self._navigation.home()
        self._navigation.open_menu("editor")

    def _keys(self) -> set[str]:
        """Letters go by what is printed on them, as in other editors, unless that is not Latin."""
        keyboard, keys = self._gui.inputs.keyboard, set()
        shifted = not {*keyboard.held, *keyboard.pressed}.isdisjoint(("lshift", "rshift"))
        # On some layouts a shortcut's letter is on a key that moves the cursor or the view.
        steering = set() if control_is_held(self._gui.inputs) else {*CURSOR_KEYS, *PAN_KEYS}
        for key in set(keyboard.pressed) - steering:
            name = label if (label := keyboard.label(key)).isascii() else key.capitalize()
            with_control = f"Ctrl+{'Y' if shifted and name == 'Z' else name}"
            keys.add(with_control if control_is_held(self._gui.inputs) else name)
        return {"Delete" if key == "Backspace" else key for key in keys} - {"Esc"}

    def _run_shortcuts(self, commands: list[Command], goes_back: bool) -> None:
        inputs, keys, buttons = self._gui.inputs, self._keys(), new_buttons(self._gui.inputs)
        if "garage" in inputs.pressed:
            self._drives.drive()
        elif asked := next((each for each in commands if each.key in keys or each.button in buttons), None):
            asked.act()
        elif goes_back:
            self._step_back()

    @property
    def _can_give_up(self) -> bool:
        is_blank = not (self.state.layout.spec.main or self.tool.line)
        return not isinstance(self.tool, MoveTool) and not (is_blank and isinstance(self.tool, DrawTool))

    def _step_back(self) -> None:
        if self._can_give_up:
            self.tool = self._usual_tool()
        elif self.state.selected:
            self.state.selected = ()
        else:
            self._open_the_menu()

    def interact(self, dt: float) -> None:
        gui, state, cursor = self._gui, self.state, self.cursor
        was_held = cursor.held or "mouse1" in gui.inputs.keyboard.released
        cursor.update(dt)
        for problem, place in zip(state.problems, self._problem_places, strict=False):
            if cursor.pressed and place.holds(cursor.point):
                state.go_to(problem)
                cursor.pressed = cursor.held = False
        self.tool = self.tool.use(cursor)
        if (was_held or cursor.pressed) and not cursor.held:
            state.draft.end_gesture()
        commands, draft = self.commands(), state.draft
        self._inspect(dt)
        self._draw_over_the_plan()
        goes_back, in_the_bar = (
            self._run_the_foot(commands),
            [each for each in commands if each.label in _IN_THE_BAR],
        )
        self.toolbar.run(in_the_bar, draft.name + " •" * draft.has_changes, gui.inputs.label("garage"))
        if not cursor.held:
            self._run_shortcuts(commands, goes_back)

    def _inspect(self, dt: float) -> None:
        gui, canvas, state = self._gui, self._gui.canvas, self.state
        side, size = editor_areas(gui).side, round(14 * gui.text_scale)
        if state.selected != self._inspected:
            self._inspected, self.menu.index = state.selected, 0
        left, width, help_height = side.x + 8, canvas.width - side.x - 22, 4.1 * size
        name = thing_name(state.draft.data, state.selected)
        canvas.text(
            name, left + 16, side.y + 24, size + 7, heavy=True, room=width - (32 if state.selected else 150)
        )
        if not state.selected and (plan := state.layout.plan) and plan.routes:
            length = amount(plan.routes["main"].length / 1000, "km", 2)
            canvas.text(length, left + width - 16, side.y + 24, size + 2, MUTED, RIGHT)
        if self.cursor.on_pad and not self.cursor.in_the_menu:
            gui.inputs.moves = [move for move in gui.inputs.moves if move != "accept"]
        row = self.menu.run(
            self.inspector.rows(), Box(left, side.y + 44, width, side.height - 50 - help_height), dt
        )
        canvas.paragraph(
            row.about, Box(left + 16, side.bottom - help_height - 4, width - 20, help_height), size, MUTED
        )

    def _draw_over_the_plan(self) -> None:
        gui, state, large = self._gui, self.state, editor_areas(self._gui).large
        area = large._replace(x=0, width=large.right)
        self._problem_places = overlays.draw_problems(gui, state, area)
        if state.checking:
            overlays.draw_check(gui, state.checking, area)
        if isinstance(self.tool, DrawTool) and not (
            state.layout.spec.main or self.tool.line or self.views_are_swapped
        ):
            words = _("Hold {key}, and draw a loop").format(key=self.cursor.press_label)
            words, size = squeezed(words, 26, area.width - 60)
            gui.canvas.tag(words, area.width / 2, area.centre_y - 60, size)

    def _run_the_foot(self, commands: list[Command]) -> bool:
        """Returns whether to step back."""
        gui, state, foot = self._gui, self.state, editor_areas(self._gui).foot
        text, colour = self.tool.hint(self.cursor.press_label), MUTED
        if state.message:
            text, colour = state.message, YELLOW
        elif hovered := self.toolbar.hovered:
            text = f"{_(hovered.about)} {self._shortcut(hovered)}"
        hint = Box(12, foot.y + 6, foot.right - 24, foot.height - FOOTER - 2)
        gui.canvas.paragraph(text, hint, round(15 * gui.text_scale), colour)
        back = _("Cancel") if self._can_give_up else _("Deselect") if state.selected else _("Menu")
        return run_footer(
            gui, hint._replace(y=foot.bottom - FOOTER, height=FOOTER), self._prompts(commands), back
        )

    def _prompts(self, commands: list[Command]) -> list[Prompt]:
        inputs = self._gui.inputs
        if self.cursor.on_pad:
            cursor = LEFT_STICK
            zoom = f"{button_label(inputs, 'left_trigger+')} {button_label(inputs, 'right_trigger+')}".strip()
        else:
            cursor = "".join(map(inputs.key_label, CURSOR_KEYS))
            zoom = f"{key_cap('-')} {key_cap('+')}" if self.cursor.on_keys else MOUSE_WHEEL
        named = [(self._shortcut(each), _(each.label)) for each in commands if each.label == "Add"]
        return [(cursor, _("Cursor")), (zoom, _("Zoom")), (inputs.arrows_label("all"), _("Values")), *named]

    def draw_the_frame(self) -> None:
        """Under the panels, and also while a menu is open."""
        boxes = editor_areas(self._gui)
        for box in (boxes.bar, boxes.side, boxes.foot, boxes.small._replace(width=4).moved(-2, 0)):
            self._gui.canvas.add_under(shapes.shade(*box, INK, INK))
