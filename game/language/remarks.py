"""What the command line and the window each put in their own words."""

from collections.abc import Callable
from typing import Self

from game.language.formats import number
from game.language.messages import _, in_english

Field = str | float | Callable[[], str]


class Remark(str):
    """As text it is the command line's English, which may name a file's keys.

    `sentence` is the window's. It is translated and filled in only when it is shown.
    """

    sentence: str
    fields: dict[str, Field]

    def __new__(cls, english: str, sentence: str = "", **fields: Field) -> Self:
        remark = super().__new__(cls, english)
        remark.sentence, remark.fields = sentence, fields
        return remark

    @classmethod
    def of(cls, sentence: str, **fields: Field) -> Self:
        """For what only the window says. Its console gets the same in English."""
        with in_english():
            return cls(shown(cls("", sentence, **fields)), sentence, **fields)


def reworded(text: str, english: str) -> str:
    """With other words for the command line, such as a key before them. The window's stay."""
    return Remark(english, text.sentence, **text.fields) if isinstance(text, Remark) else english


def _written(field: Field) -> str:
    if isinstance(field, str):
        return shown(field)
    if callable(field):
        return field()
    return number(field, int(abs(field) < 10 and round(field, 1) != round(field)))


def shown(text: str) -> str:
    """The window's sentence. Text that has none stays as it is."""
    if not isinstance(text, Remark):
        return text
    return _(text.sentence).format_map({name: _written(each) for name, each in text.fields.items()})
