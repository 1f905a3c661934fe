"""The editor's input and its panels: commands, the chosen tool, and the selected thing's values."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.input.pad_labels import pad_label
from game.input.pad_names import control
from game.input.unbound import control_is_held, new_buttons
from game.track.editing.placeables import Placeable
from game.track.editing.things import name_of
from game.ui.editor import overlays
from game.ui.editor.add_menu import AddMenu
from game.ui.editor.cursor import Cursor
from game.ui.editor.inspecting.inspector import Inspector
from game.ui.editor.overlays import Command, Toolbar, editor_areas
from game.ui.editor.saving import Question, Saver
from game.ui.editor.state import EditorState
from game.ui.editor.tools import DrawTool, MoveTool, PlaceTool, Tool
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.style import INK, MUTED, YELLOW
from game.ui.widgets import shapes
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import Menu, Row

_IN_THE_BAR = ("Menu", "Move", "Draw", "Add", "Undo", "Redo", "3D view", "Check", "Save", "Drive")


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
            Command("Menu", self._open_the_menu, "Every command, and the way out.", "Esc", "start"),
            Command("Move", move, "Select, drag and add points.", "M", is_on=is_moving),
            Command("Draw", draw, "Draw the road anew.", "R", is_on=drawing),
            Command("Add", self._add, "Land, road pieces, scenery and courses.", "E", "face_y", is_adding),
            Command("Delete", state.delete_selected, "What is selected.", "Delete", "face_x"),
            Command("Undo", draft.undo, "The last change.", "Ctrl+Z", "lshoulder", is_usable=draft.can_undo),
            Command("Redo", draft.redo, "What was undone.", "Ctrl+Y", "rshoulder", is_usable=draft.can_redo),
            Command("Show all", state.show_all, "Fits the track to the plan.", "F", "lstick"),
            Command("Next problem", self._go_to_the_next_problem, "Shows it on the plan.", "N"),
            Command("3D view", self._swap_views, "Swaps it with the plan.", "V", "rstick", is_swapped),
            Command("Check", self._drives.check, "The AI drives it, and sets the medals.", "C"),
            Command("Save", self.saver.save, "Into your tracks folder.", "Ctrl+S"),
            Command("Drive", self._drives.drive, "From the place under the cursor. The same key comes back."),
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
            self.state.show_message("No problem was found.")

    def _shortcut(self, command: Command) -> str:
        inputs = self._gui.inputs
        if command.label == "Drive":
            return inputs.label("garage")
        if inputs.in_hand:
            return pad_label(control(command.button), inputs.in_hand.device.model) if command.button else ""
        return command.key

    def _open_the_menu(self) -> None:
        gui, leave = self._gui, self.saver.leave
        commands = [each for each in self.commands() if each.label not in ("Menu", "Move", "Delete")]
        rows = [
            *(Row(each.label, each.act, self._shortcut(each), each.about) for each in commands[::-1]),
            Row("Save as", self.saver.save_as, about="A new track, under another name."),
            Row("Open another", lambda: leave(self._open_another)),
            Row("Main menu", lambda: leave(self._navigation.home)),
        ]
        gui.screens.push(Question(gui, "Track editor", rows, 32))

    def _open_another(self) -> None:
        self._navigation.home()
        self._navigation.open_menu("editor")

    def _keys(self) -> set[str]:
        """Letters go by what is printed on them, as in other editors, unless that is not Latin."""
        keyboard, keys = self._gui.inputs.keyboard, set()
        shifted = not {*keyboard.held, *keyboard.pressed}.isdisjoint(("lshift", "rshift"))
        for key in keyboard.pressed:
            name = label if (label := keyboard.label(key)).isascii() else key.capitalize()
            with_control = f"Ctrl+{'Y' if shifted and name == 'Z' else name}"
            keys.add(with_control if control_is_held(self._gui.inputs) else name)
        return {"Delete" if key == "Backspace" else key for key in keys} - {"Esc"}

    def _run_shortcuts(self, commands: list[Command]) -> None:
        inputs, keys, buttons = self._gui.inputs, self._keys(), new_buttons(self._gui.inputs)
        if "garage" in inputs.pressed:
            self._drives.drive()
        elif asked := next((each for each in commands if each.key in keys or each.button in buttons), None):
            asked.act()
        elif "back" in inputs.moves:
            self._step_back()

    def _step_back(self) -> None:
        is_blank = not (self.state.layout.spec.main or self.tool.line)
        if not isinstance(self.tool, MoveTool) and not (is_blank and isinstance(self.tool, DrawTool)):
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
        name = f"{draft.name}{' (not saved)' if draft.has_changes else ''}"
        in_the_bar = [each for each in commands if each.label in _IN_THE_BAR]
        in_the_bar[-1] = in_the_bar[-1]._replace(label=f"Drive ({gui.inputs.label('garage')})")
        self._draw_over_the_plan()
        self.toolbar.run(in_the_bar, name)
        if not cursor.held:
            self._run_shortcuts(commands)

    def _inspect(self, dt: float) -> None:
        gui, canvas, state = self._gui, self._gui.canvas, self.state
        side = editor_areas(canvas).side
        if state.selected != self._inspected:
            self._inspected, self.menu.index = state.selected, 0
        left, width = side.x + 8, canvas.width - side.x - 22
        name = name_of(state.draft.data, state.selected)
        canvas.text(fitted(name, 21, 250, True), left + 16, side.y + 24, 21, heavy=True)
        if not state.selected and (plan := state.layout.plan) and plan.routes:
            length = f"{plan.routes['main'].length / 1000:.2f} km"
            canvas.text(length, left + width - 16, side.y + 24, 16, MUTED, RIGHT)
        if self.cursor.on_pad and not self.cursor.in_the_menu:
            gui.inputs.moves = [move for move in gui.inputs.moves if move != "accept"]
        row = self.menu.run(self.inspector.rows(), Box(left, side.y + 44, width, side.height - 92), dt)
        canvas.paragraph(row.about, Box(left + 16, side.bottom - 46, width - 20, 42), 14, MUTED)

    def _draw_over_the_plan(self) -> None:
        canvas, state, inputs = self._gui.canvas, self.state, self._gui.inputs
        boxes = editor_areas(canvas)
        area = boxes.large._replace(x=0, width=boxes.large.right)
        self._problem_places = overlays.draw_problems(canvas, state, area)
        if state.checking:
            overlays.draw_check(canvas, state.checking, area)
        if isinstance(self.tool, DrawTool) and not (
            state.layout.spec.main or self.tool.line or self.views_are_swapped
        ):
            how = f"Hold {inputs.menu_label('accept')}" if self.cursor.on_pad else "Hold the mouse button"
            canvas.tag(f"{how}, and draw a loop", area.width / 2, area.centre_y, 26)
        press = f"Press {inputs.menu_label('accept')}" if self.cursor.on_pad else "Click"
        text, colour = self.tool.hint(press, inputs.menu_label("back")), MUTED
        if state.message:
            text, colour = state.message, YELLOW
        elif hovered := self.toolbar.hovered:
            text = f"{hovered.about}{f' ({hovered.key})' if hovered.key else ''}"
        elif (
            self.cursor.on_pad
            and isinstance(self.tool, MoveTool)
            and not (self.tool.hovered or self.tool.new_point is not None)
        ):
            text = self._pad_hint()
        canvas.text(fitted(text, 15, area.width - 24), 12, boxes.foot.y + 17, 15, colour)

    def _pad_hint(self) -> str:
        named = (each for each in self.commands() if each.label in ("Add", "Delete", "Undo", "Menu"))
        buttons = [f"{self._shortcut(each)}: {each.label.lower()}" for each in named]
        return "   ".join(["Stick: cursor", "Triggers: zoom", "D-pad: values", *buttons])

    def draw_the_frame(self) -> None:
        """Under the panels, and also while a menu is open."""
        boxes = editor_areas(self._gui.canvas)
        for box in (boxes.bar, boxes.side, boxes.foot, boxes.small._replace(width=4).moved(-2, 0)):
            self._gui.canvas.add_under(shapes.shade(*box, INK, INK))
