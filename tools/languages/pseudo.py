"""A made-up language: English with no plain letter left, 40% longer, and each message in brackets."""

import math
import string
from pathlib import Path

from babel.messages.catalog import Catalog

from tools.languages.catalogues import messages_of, write_catalogue

CODE = "ru_XA"
"""Russian's dates and units are long, and have no Latin letters."""
OPENS, CLOSES, PADDING = "‹", "›", "ž"
_ACCENTED = "áßçďéřğħíļķĺŵñóþđŕšţúýẃćÿżÁÞÇĎÉĚĞĦÍĹĶĽẄÑÓŘÒŔŠŢÚÝẂŹŸŻ"
_ACCENTS, _PLAIN = (
    str.maketrans(string.ascii_letters, _ACCENTED),
    str.maketrans(_ACCENTED, string.ascii_letters),
)
_LONGER = 0.4


def _word(word: str) -> str:
    return word.translate(_ACCENTS) + PADDING * math.floor(_LONGER * sum(map(str.isalpha, word)) + 0.5)


def padded(text: str) -> str:
    def line(words: str) -> str:
        parts = string.Formatter().parse(words)
        return "".join(
            " ".join(map(_word, literal.split(" ")))
            + ("" if name is None else "{" + name + f":{spec}" * bool(spec) + "}")
            for literal, name, spec, _conversion in parts
        )

    return "\n".join(OPENS + line(each) + CLOSES if each else "" for each in text.split("\n"))


def readable(text: str) -> str:
    return text.replace(PADDING, "").replace(PADDING.upper(), "").translate(_PLAIN)


def write_pseudo(folder: Path, template: Catalog) -> None:
    catalog = Catalog(header_comment="#", fuzzy=False)
    for (context, english), _message in messages_of(template).items():
        forms = padded(english) if isinstance(english, str) else tuple(map(padded, english))
        catalog.add(english, forms, context=context)
    folder.mkdir(parents=True, exist_ok=True)
    write_catalogue(folder / f"{CODE}.po", catalog, CODE, with_notes=False)
