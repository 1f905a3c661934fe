"""The editor's input and its panels: commands, the tool in hand, and the selected thing's values."""

from collections.abc import Callable
from typing import NamedTuple

from game.input.pad_labels import pad_label
from game.input.pad_names import control
from game.track.editing.things import Thing
from game.ui.editor import panels
from game.ui.editor.cursor import Cursor, control_is_held, new_buttons
from game.ui.editor.editing import Editing
from game.ui.editor.inspector import Inspector
from game.ui.editor.names import name_of
from game.ui.editor.open_menu import OpenMenu
from game.ui.editor.palette import Palette
from game.ui.editor.panels import Command, Toolbar, boxes_on
from game.ui.editor.saving import Question, Saver
from game.ui.editor.tools import Draw, Move, Place, Tool
from game.ui.navigation import Navigation
from game.ui.shell import Shell
from game.ui.style import INK, MUTED, YELLOW
from game.ui.widgets import shapes
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import Menu, Row

_IN_THE_BAR = ("Menu", "Move", "Draw", "Add", "Undo", "Redo", "3D view", "Check", "Save", "Drive")


class Drives(NamedTuple):
    """The player's test drive and the AI's. Both need the track built, which the desk cannot do."""

    drive: Callable[[], object]
    check: Callable[[], object]


class Desk:
    def __init__(self, shell: Shell, navigation: Navigation, editing: Editing, drives: Drives) -> None:
        self._shell, self._navigation, self.editing, self._drives = shell, navigation, editing, drives
        self.cursor, self.saver = Cursor(shell, editing.viewport), Saver(shell, editing)
        self.tool = self._usual_tool()
        self.toolbar, self.menu = Toolbar(shell), Menu(shell, 31, 16)
        self.inspector = Inspector(shell, editing, self._place)
        self.views_are_swapped = False
        self._problem_places: list[Box] = []
        self._inspected = editing.selected
        self._next_problem = 0

    def _usual_tool(self) -> Tool:
        return Move(self.editing) if self.editing.layout.spec.main else Draw(self.editing)

    def _take(self, tool: Tool) -> None:
        self.tool, self.cursor.in_the_menu = tool, False

    def _place(self, thing: Thing) -> None:
        self._take(Place(self.editing, thing))

    def commands(self) -> list[Command]:
        shell, editing, work, tool = self._shell, self.editing, self.editing.work, self.tool
        drawing = isinstance(tool, Draw) and tool.route == "main"
        is_moving = isinstance(tool, Move)
        return [
            Command("Menu", self._open_the_menu, "Every command, and the way out.", "Esc", "start"),
            Command(
                "Move",
                lambda: self._take(Move(editing)),
                "Select, drag and add points.",
                "M",
                is_on=is_moving,
            ),
            Command("Draw", lambda: self._take(Draw(editing)), "Draw the road anew.", "R", is_on=drawing),
            Command(
                "Add",
                lambda: shell.push(Palette(shell, editing, self._take)),
                "Hills, lakes, landmarks, obstacles and courses.",
                "E",
                "face_y",
                not (drawing or is_moving),
            ),
            Command("Delete", editing.delete_selected, "What is selected.", "Delete", "face_x"),
            Command(
                "Undo", work.undo, "As far back as the start.", "Ctrl+Z", "lshoulder", is_usable=work.can_undo
            ),
            Command("Redo", work.redo, "What was undone.", "Ctrl+Y", "rshoulder", is_usable=work.can_redo),
            Command("Show all", editing.show_all, "Fits the track to the plan.", "F", "lstick"),
            Command("Next problem", self._go_to_the_next_problem, "Shows it on the plan.", "N"),
            Command(
                "3D view", self._swap_views, "Swaps it with the plan.", "V", "rstick", self.views_are_swapped
            ),
            Command("Check", self._drives.check, "The AI drives it, and sets the medals.", "C"),
            Command("Save", self.saver.save, "Into your tracks folder.", "Ctrl+S"),
            Command("Drive", self._drives.drive, "From the place under the cursor. The same key comes back."),
        ]

    def _swap_views(self) -> None:
        self.views_are_swapped = not self.views_are_swapped

    def _go_to_the_next_problem(self) -> None:
        if problems := self.editing.problems:
            self.editing.go_to(problems[self._next_problem % len(problems)])
            self._next_problem += 1
        else:
            self.editing.tell("No problem was found.")

    def _shortcut(self, command: Command) -> str:
        inputs = self._shell.inputs
        if command.label == "Drive":
            return inputs.label("garage")
        if inputs.in_hand:
            return pad_label(control(command.button), inputs.in_hand.device.model) if command.button else ""
        return command.key

    def _open_the_menu(self) -> None:
        shell, leave = self._shell, self.saver.leave
        commands = [each for each in self.commands() if each.label not in ("Menu", "Move", "Delete")]
        rows = [
            *(Row(each.label, each.act, self._shortcut(each), each.about) for each in commands[::-1]),
            Row("Save as", self.saver.save_as, about="A new track, under another name."),
            Row("Open another", lambda: leave(self._open_another)),
            Row("Main menu", lambda: leave(self._navigation.home)),
        ]
        shell.push(Question(shell, "Track editor", rows, 32))

    def _open_another(self) -> None:
        self._navigation.home()
        self._shell.push(OpenMenu(self._shell, self._navigation))

    def _keys(self) -> set[str]:
        """Letters go by what is printed on them, as in other editors, unless that is not Latin."""
        keyboard, keys = self._shell.inputs.keyboard, set()
        shifted = not {*keyboard.held, *keyboard.pressed}.isdisjoint(("lshift", "rshift"))
        for key in keyboard.pressed:
            name = label if (label := keyboard.label(key)).isascii() else key.capitalize()
            keys.add(
                f"Ctrl+{'Y' if shifted and name == 'Z' else name}" if control_is_held(self._shell) else name
            )
        return {"Delete" if key == "Backspace" else key for key in keys} - {"Esc"}

    def _obey(self, commands: list[Command]) -> None:
        inputs, keys, buttons = self._shell.inputs, self._keys(), new_buttons(self._shell)
        if "garage" in inputs.pressed:
            self._drives.drive()
        elif asked := next((each for each in commands if each.key in keys or each.button in buttons), None):
            asked.act()
        elif "back" in inputs.moves:
            self._step_back()

    def _step_back(self) -> None:
        is_blank = not (self.editing.layout.spec.main or self.tool.line)
        if not isinstance(self.tool, Move) and not (is_blank and isinstance(self.tool, Draw)):
            self.tool = self._usual_tool()
        elif self.editing.selected:
            self.editing.selected = ()
        else:
            self._open_the_menu()

    def interact(self, dt: float) -> None:
        shell, editing, cursor = self._shell, self.editing, self.cursor
        was_held = cursor.held or "mouse1" in shell.inputs.keyboard.released
        cursor.update(dt)
        for problem, place in zip(editing.problems, self._problem_places, strict=False):
            if cursor.pressed and place.holds(cursor.point):
                editing.go_to(problem)
                cursor.pressed = cursor.held = False
        self.tool = self.tool.use(cursor)
        if (was_held or cursor.pressed) and not cursor.held:
            editing.work.end_gesture()
        commands, work = self.commands(), editing.work
        self._inspect(dt)
        name = f"{work.name}{' (not saved)' if work.has_changes else ''}"
        in_the_bar = [each for each in commands if each.label in _IN_THE_BAR]
        in_the_bar[-1] = in_the_bar[-1]._replace(label=f"Drive ({shell.inputs.label('garage')})")
        self._draw_over_the_plan()
        self.toolbar.run(in_the_bar, name)
        if not cursor.held:
            self._obey(commands)

    def _inspect(self, dt: float) -> None:
        shell, canvas, editing, side = (
            self._shell,
            self._shell.canvas,
            self.editing,
            boxes_on(self._shell.canvas).side,
        )
        if editing.selected != self._inspected:
            self._inspected, self.menu.index = editing.selected, 0
        left, width = side.x + 8, canvas.width - side.x - 22
        canvas.text(
            fitted(name_of(editing.work.data, editing.selected), 21, 250, True),
            left + 16,
            side.y + 24,
            21,
            heavy=True,
        )
        if not editing.selected and (plan := editing.layout.plan) and plan.routes:
            canvas.text(
                f"{plan.routes['main'].length / 1000:.2f} km",
                left + width - 16,
                side.y + 24,
                16,
                MUTED,
                RIGHT,
            )
        if self.cursor.on_pad and not self.cursor.in_the_menu:
            shell.inputs.moves = [move for move in shell.inputs.moves if move != "accept"]
        row = self.menu.run(self.inspector.rows(), Box(left, side.y + 44, width, side.height - 92), dt)
        canvas.paragraph(row.about, Box(left + 16, side.bottom - 46, width - 20, 42), 14, MUTED)

    def _draw_over_the_plan(self) -> None:
        canvas, editing, inputs = self._shell.canvas, self.editing, self._shell.inputs
        boxes = boxes_on(canvas)
        area = boxes.large._replace(x=0, width=boxes.large.right)
        self._problem_places = panels.draw_problems(canvas, editing, area)
        if editing.checking:
            panels.draw_check(canvas, editing.checking, area)
        if isinstance(self.tool, Draw) and not (
            editing.layout.spec.main or self.tool.line or self.views_are_swapped
        ):
            how = f"Hold {inputs.menu_label('accept')}" if self.cursor.on_pad else "Hold the mouse button"
            canvas.tag(f"{how}, and draw a loop", area.width / 2, area.y + area.height / 2, 26)
        press = f"Press {inputs.menu_label('accept')}" if self.cursor.on_pad else "Click"
        text, colour = self.tool.hint(press, inputs.menu_label("back")), MUTED
        if editing.message:
            text, colour = editing.message, YELLOW
        elif hovered := self.toolbar.hovered:
            text = f"{hovered.about}{f' ({hovered.key})' if hovered.key else ''}"
        elif (
            self.cursor.on_pad
            and isinstance(self.tool, Move)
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
        boxes = boxes_on(self._shell.canvas)
        for box in (boxes.bar, boxes.side, boxes.foot):
            self._shell.canvas.add_under(shapes.shade(*box, INK, INK))
        self._shell.canvas.add_under(
            shapes.shade(boxes.small.x - 2, boxes.small.y, 4, boxes.small.height, INK, INK)
        )
