"""Writes catalogues, and tells what one lacks."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import write_po

from game.config.languages.installed import SHIPPED, SHIPPED_NAMES
from game.config.languages.po_file import fault_in, fields_of, forms_of, parsed, plural_rule

CODES = [code for code in SHIPPED_NAMES if code != "en"]
MODEL_TRANSLATED = "# Model-translated, and not checked by a native speaker. See CONTRIBUTING.md."
# Babel's own rules for these have a further form, for millions.
_PLURALS = {
    "es": "nplurals=2; plural=(n != 1);",
    "fr": "nplurals=2; plural=(n > 1);",
    "pt_BR": "nplurals=2; plural=(n > 1);",
}


def identity(message: Message) -> tuple:
    return message.context, message.id if isinstance(message.id, str) else tuple(message.id)


def messages_of(catalog: Catalog) -> dict[tuple, Message]:
    return {identity(each): each for each in catalog if each.id}


def read_catalogue(code: str) -> Catalog:
    path = SHIPPED / f"{code}.po"
    return parsed(path) if path.is_file() else empty_catalogue(code)


def empty_catalogue(code: str) -> Catalog:
    catalog = Catalog(header_comment=MODEL_TRANSLATED if code in CODES else "#", fuzzy=False)
    catalog.mime_headers = [("Plural-Forms", _PLURALS.get(code) or get_plural(code).plural_forms)]
    return catalog


def updated(catalog: Catalog, template: Catalog) -> Catalog:
    """With just the template's messages. A translation whose English has changed is dropped."""
    old, new = messages_of(catalog), Catalog(header_comment=catalog.header_comment, fuzzy=False)
    new.mime_headers = [("Plural-Forms", _rule_of(catalog))]
    for key, message in messages_of(template).items():
        kept = old.get(key) or Message("", ("",) * new.num_plurals if message.pluralizable else "")
        notes = {"auto_comments": message.auto_comments, "user_comments": kept.user_comments}
        new.add(message.id, kept.string, message.locations, kept.flags, context=message.context, **notes)
    return new


def _rule_of(catalog: Catalog) -> str:
    return f"nplurals={catalog.num_plurals}; plural={catalog.plural_expr};"


def write_catalogue(path: Path, catalog: Catalog, code: str = "", with_notes: bool = True) -> None:
    """The header has no dates, so that a file changes only with its messages."""
    for message in catalog:
        message.flags &= {"fuzzy"}
        if not with_notes:
            message.auto_comments = []
    fields = {
        "Project-Id-Version": "Sidestep",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": _rule_of(catalog),
    }
    comment = catalog.header_comment if code else "# Made by `python -m tools.languages.update`."
    header = [comment, 'msgid ""', 'msgstr ""', *(f'"{name}: {value}\\n"' for name, value in fields.items())]
    write_po(body := io.BytesIO(), catalog, width=0, omit_header=True, no_location=not with_notes)
    path.write_bytes("\n".join([*header, "", ""]).encode() + body.getvalue().rstrip() + b"\n")


def is_missing(message: Message) -> bool:
    return message.fuzzy or not (forms_of(message) and all(forms_of(message)))


def fault_of(message: Message, catalog: Catalog) -> str | None:
    """Stricter than the game is with a player's file."""
    if fault := fault_in(message, catalog.num_plurals):
        return fault
    english = message.id if isinstance(message.id, str) else message.id[1]
    counts = [plural_rule(catalog.plural_expr)(count) for count in range(2, 30)]
    for at, form in enumerate(forms_of(message)):
        if form.count("\n") != english.count("\n"):
            return f"the translation of {english!r} has another number of lines."
        if at in counts and fields_of(form) != fields_of(english):
            return f"form {at} of {english!r} serves counts above one, and needs all its fields."
    return None
