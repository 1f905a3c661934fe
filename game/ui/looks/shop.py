"""The screen for a vehicle's look: tabs and a page on the left, and the vehicle beside them."""

from weakref import WeakKeyDictionary

from game.config.blueprint import Blueprint
from game.config.looks.store import LookStore
from game.input.unbound import button_label, control_is_held, new_buttons, shift_is_held, with_control
from game.language import _
from game.ui.gui import Gui
from game.ui.looks.bench import Bench, Page
from game.ui.looks.edits import LookEdits
from game.ui.looks.livery.page import LiveryPage
from game.ui.looks.paint_page import PaintPage
from game.ui.looks.parts_pages import BodyPage, WheelsPage, fitted_slots
from game.ui.looks.plate_page import PlatePage
from game.ui.looks.share_page import SharePage
from game.ui.style import INK, MUTED, faded
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import cells
from game.ui.widgets.fonts import wrapped
from game.ui.widgets.footer import FOOTER, run_footer, select_prompt
from game.ui.widgets.prompts import LINE, Prompt, draw_prompts
from game.ui.workshop.screen import WorkshopScreen
from game.view.workshop.workshop import Workshop

_LEFT, _WIDTH, _FOOT = 24, 400, 108
_PANEL, _TABS = faded(INK, 0.97), (0.0, 0.0, 0.03, 0.55)
"""Darker than a menu's, because the room would shine through the colours."""
_EDITS: WeakKeyDictionary[LookStore, dict[str, LookEdits]] = WeakKeyDictionary()
"""By vehicle. They outlast the screen, so that a change can be undone after a drive in it."""


def _edits_of(store: LookStore, vehicle: Blueprint) -> LookEdits:
    edits = _EDITS.setdefault(store, {}).setdefault(vehicle.id, LookEdits(store, vehicle))
    edits.vehicle = vehicle
    edits.follow_the_store()
    return edits


class PaintShop(WorkshopScreen):
    def __init__(self, gui: Gui, workshop: Workshop, vehicle: Blueprint, tab: str = "Paint") -> None:
        super().__init__(gui, workshop)
        self.bench = bench = Bench(self, _edits_of(workshop.looks, vehicle))
        self.focus, self._width = bench.focus, _WIDTH + round(200 * (gui.text_scale - 1))
        tabs: list[tuple[Page, str, bool]] = [
            (PaintPage(bench), "paint", True),
            (WheelsPage(bench), "wheel", vehicle.spec.traits.has_wheels),
            (BodyPage(bench), "wing", bool(fitted_slots(vehicle))),
            (PlatePage(bench), "plate", True),
            (LiveryPage(bench), "layers", True),
            (SharePage(bench), "save", True),
        ]
        self._tabs = {page.title: (page, icon) for page, icon, is_offered in tabs if is_offered}
        self._open_tab(tab)

    @property
    def page(self) -> Page:
        return self.bench.pages[-1][0]

    def _open_tab(self, title: str) -> None:
        while self.bench.pages:
            self.bench.close_page()
        self.bench.open_page(self._tabs[title][0])

    def watch_files(self) -> None:
        self.bench.edits.follow_the_store()

    def close(self) -> None:
        self.bench.edits.save()
        while self.bench.pages:
            self.bench.close_page()
        self.workshop.show(self.bench.vehicle)
        self.workshop.camera.release()

    def interact(self, dt: float) -> None:
        gui, canvas, bench = self.gui, self.gui.canvas, self.bench
        bench.begin_frame()
        self._run_shortcuts()
        page, edge = self.page, self._width + 2 * _LEFT
        view = Box(edge, 0, canvas.width + canvas.bleed - edge, canvas.height)
        self.frame_in(Box(edge + 12, 56, canvas.width - edge - 24, canvas.height - 56 - 2 * LINE - 24))
        self.focus.begin(page.listens)
        page.steer(view, dt)
        canvas.box(Box(-canvas.bleed - 2, -2, edge + canvas.bleed + 2, canvas.height + 4), _PANEL, 0)
        top = 80 if len(bench.pages) > 1 else 150
        wanted = self._run_tabs() if len(bench.pages) == 1 else ""
        self._run_header(page)
        page.run(Box(_LEFT, top, self._width, canvas.height - top - _FOOT), dt)
        foot = Box(_LEFT + 2, canvas.height - _FOOT + 4, self._width, _FOOT - FOOTER - 8)
        canvas.paragraph(self.focus.about, foot, round(15 * gui.text_scale), MUTED)
        foot = foot._replace(y=foot.bottom, height=FOOTER)
        goes_back = run_footer(gui, foot, [select_prompt(gui)], _("Cancel") if page.typing else None)
        middle = Box(edge + 8, 0, canvas.width - edge - 16, canvas.height - 12)
        prompts = page.prompts()
        draw_prompts(canvas, self._prompts() if prompts is None else prompts, middle)
        size = round(16 * gui.text_scale)
        for at, line in enumerate(wrapped(bench.notice, size, middle.width - 24)[:5]):
            canvas.tag(line, middle.centre_x, 34 + (size + 10) * at, size)
        self.workshop.show(bench.vehicle, bench.tried or bench.look)
        if "mouse1" not in gui.inputs.keyboard.held:
            bench.edits.rest(dt)
        if wanted:
            self._open_tab(wanted)
        elif goes_back and page is self.page:
            page.back()
        if bench.pages:
            self.typing = self.page.typing and not gui.inputs.on_pad
        else:
            gui.screens.pop()

    def _run_header(self, page: Page) -> None:
        edits, button = self.bench.edits, Box(_LEFT + self._width - 86, 24, 40, 40)
        self.gui.canvas.text(_(page.title), _LEFT, 44, 32, heavy=True, room=self._width - 96)
        for name, step, looks, about in (
            ("undo", edits.undo, edits.past, _("Takes back the last change.")),
            ("redo", edits.redo, edits.future, _("Brings back what was undone.")),
        ):
            if self.focus.button(name, button, icon=name, about=about, enabled=bool(looks)):
                step()
            button = button.moved(46, 0)

    def _run_tabs(self) -> str:
        """Returns the title of one that was pressed."""
        places = cells(Box(_LEFT, 78, self._width, 54), len(self._tabs), gap=2)
        self.gui.canvas.box(Box(_LEFT, 78, self._width, 54).inset(-4), _TABS, 12)
        pressed = [
            title
            for (title, (page, icon)), place in zip(self._tabs.items(), places, strict=True)
            if self.focus.button(("tab", title), place, _(title), icon, is_on=page is self.page, is_bare=True)
        ]
        return pressed[0] if pressed else ""

    def _run_shortcuts(self) -> None:
        inputs, bench, page = self.gui.inputs, self.bench, self.page
        if page.typing or "mouse1" in inputs.keyboard.held:
            return
        # By what is printed on the key, as in any other program.
        keys, buttons = set(map(inputs.keyboard.label, inputs.keyboard.pressed)), new_buttons(inputs)
        shifted, keys = shift_is_held(inputs), keys if control_is_held(inputs) else keys - {"Y", "Z"}
        if "Y" in keys or ("Z" in keys and shifted) or "face_y" in buttons:
            bench.edits.redo()
            bench.settle()
        elif "Z" in keys or "face_x" in buttons:
            bench.edits.undo()
            bench.settle()
        by = ("Tab" in keys) * (-1 if shifted else 1) + ("rshoulder" in buttons) - ("lshoulder" in buttons)
        if by and page.listens and len(bench.pages) == 1:
            titles = list(self._tabs)
            self.gui.sounds.cue("menu_move")
            self._open_tab(titles[(titles.index(page.title) + by) % len(titles)])

    def _prompts(self) -> list[Prompt]:
        inputs = self.gui.inputs
        if inputs.on_pad:
            shoulders = f"{button_label(inputs, 'lshoulder')} {button_label(inputs, 'rshoulder')}".strip()
            tabs, undo, redo = shoulders, button_label(inputs, "face_x"), button_label(inputs, "face_y")
        else:
            tabs, undo, redo = inputs.key_label("tab"), with_control(inputs, "Z"), with_control(inputs, "Y")
        return [
            (tabs * (len(self.bench.pages) == 1), _("Change tab")),
            (undo, _("Undo")),
            (redo, _("Redo")),
            *self.camera_prompts()[:2],
        ]
