"""A line of text with a keyboard on the screen under it, so that a pad or a mouse alone can write."""

from collections.abc import Callable, Sequence

from game.input.unbound import button_label, new_buttons
from game.language import _, pgettext
from game.ui.style import FAINT, MUTED, PAPER
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.focus import Focus, cells
from game.ui.widgets.fonts import fitted, text_width
from game.ui.widgets.prompts import Prompt

Keys = Sequence[Sequence[str]]
"""Pages, each of rows of letters."""
_LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:/")
_SIGNS = ("!?#&@*+=%_", "()[]{}<>'\"", ",;~$^|\\`€£", "¥§°¿¡«»№×÷")
_ACCENTS = ("áàâãäåæçéè", "êëíìîïñóòô", "õöøœúùûüýÿ", "ßąćęłńśźżč")
_CYRILLIC = ("1234567890ё", "йцукенгшщзх", "фывапролджэ", "ячсмитьбюъ-")
ALL_KEYS: Keys = (_LETTERS, _SIGNS, _ACCENTS, _CYRILLIC)
_FIELD, _KEY, _GAP = 46, 36, 4
DONE = "done"
"""The key of the owner's button that accepts the text. Typing moves the focus there."""


def _space() -> str:
    return pgettext("the key", "Space")


def _sample(page: Sequence[str]) -> str:
    """Three of its signs, for the key that turns to it."""
    signs = "".join(page).lstrip("0123456789")
    return "".join(sorted(filter(str.isalpha, signs)))[:3] if signs[0].isalpha() else signs[:3]


class TextEntry:
    def __init__(
        self,
        focus: Focus,
        longest: int,
        text: str = "",
        offer: str = "",
        keys: Keys = ALL_KEYS,
        tidy: Callable[[str], str] = str,
    ) -> None:
        """`offer` is shown while it is empty. `tidy` gives what a letter is written as, if anything."""
        self._focus, self._longest, self._offer, self._keys, self._tidy = focus, longest, offer, keys, tidy
        self.text = text
        self._page, self.capitals = 0, False
        self._is_selected = bool(text)
        """The text that it opened with goes at the first letter, as selected text does."""

    def take_the_focus(self, to_write: bool = True) -> None:
        """A pad starts on the keys, unless the offer is likely to do."""
        self._focus.go_to(("key", 1, 0) if to_write and self._focus.gui.inputs.on_pad else DONE)

    @property
    def prompts(self) -> list[Prompt]:
        inputs = self._focus.gui.inputs
        shortcuts = (
            ("face_x", _("Erase")),
            ("face_y", _space() * bool(self._tidy(" "))),
            ("start", _("Done")),
        )
        return [(button_label(inputs, name), words) for name, words in shortcuts if words]

    def _write(self, letters: str) -> None:
        for letter in letters:
            if letter in "\b\x7f":
                self.text, self._is_selected = self.text[:-1], False
            elif letter.isprintable() and (written := self._tidy(letter)):
                kept, self._is_selected = "" if self._is_selected else self.text, False
                self.text = (kept + written)[: self._longest]

    def run(self, box: Box) -> float:
        """Returns where it ends."""
        inputs = self._focus.gui.inputs
        if inputs.keyboard.typed.strip("\r\n\x1b"):
            self._write(inputs.keyboard.typed)
            self._focus.go_to(DONE)
        self._write("\b" * ("face_x" in new_buttons(inputs)) + " " * ("face_y" in new_buttons(inputs)))
        bottom = self._run_the_keys(Box(box.x, box.y + _FIELD + 12, box.width, _KEY))
        self._draw_the_field(box._replace(height=_FIELD))
        return bottom

    @property
    def is_finished(self) -> bool:
        """By Start, or by Enter while the mouse happens to rest on one of the keys."""
        inputs, key = self._focus.gui.inputs, self._focus.key
        on_a_key = isinstance(key, tuple) and key[0] == "key"
        return "start" in new_buttons(inputs) or (on_a_key and "enter" in inputs.keyboard.pressed)

    def _key(self, place: tuple[int, int], box: Box, label: str, icon: str = "", is_on: bool = False) -> bool:
        return self._focus.button(("key", *place), box, label, icon, is_on=is_on) and not self.is_finished

    def _run_the_keys(self, line: Box) -> float:
        page = self._keys[self._page]
        for row, letters in enumerate(page):
            for column, cell in enumerate(cells(line, len(letters), gap=_GAP)):
                letter = letters[column]
                letter = letter.upper() if self.capitals and len(letter.upper()) == 1 else letter
                if self._key((row, column), cell, self._tidy(letter)):
                    self._write(letter)
            line = line.moved(0, _KEY + _GAP)
        coming = (self._page + 1) % len(self._keys)
        labels = {
            "capitals": pgettext("the key for capitals", "Shift") * (self._tidy("a") != self._tidy("A")),
            "page": _sample(self._keys[coming]) if len(self._keys) > 1 else "",
            "space": _space() * bool(self._tidy(" ")),
        }
        names = [*filter(labels.get, labels), "erase"]
        for column, (name, cell) in enumerate(zip(names, cells(line, len(names), gap=_GAP), strict=True)):
            icon, is_on = "erase" * (name == "erase"), name == "capitals" and self.capitals
            if not self._key((len(page), column), cell, labels.get(name, ""), icon, is_on):
                continue
            if name == "capitals":
                self.capitals = not self.capitals
            elif name == "page":
                self._page = coming
            else:
                self._write(" " if name == "space" else "\b")
        return line.bottom

    def _draw_the_field(self, box: Box) -> None:
        canvas, room, shown = self._focus.gui.canvas, box.width - 96, self.text
        while text_width(shown, 21) > room:
            shown = "…" + shown[2:]
        width = text_width(shown, 21)
        canvas.box(box, FAINT, 9, 2)
        if self._is_selected:
            canvas.box(Box(box.x + 13, box.y + 9, width + 6, box.height - 18), FAINT, 4)
        else:
            canvas.box(Box(box.x + 14 + (width + 4) * bool(shown), box.y + 11, 2, box.height - 22), PAPER, 1)
        words = shown or fitted(f" {self._offer}", 21, room)
        canvas.text(words, box.x + 16, box.centre_y, 21, PAPER if shown else MUTED)
        canvas.text(f"{len(self.text)}/{self._longest}", box.right - 12, box.centre_y, 14, MUTED, RIGHT)
