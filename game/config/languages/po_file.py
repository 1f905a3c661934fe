"""Reads a gettext catalogue, and keeps the translations that are safe to fill in."""

import contextlib
import gettext
import io
import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from game.files.errors import InputError, quoted
from game.files.text import MEGABYTE, read_text
from game.language.messages import Key

MAX_BYTES = 4 * MEGABYTE
MAX_LETTERS = 1500
MAX_FORMS = 6
_MOST_IN_A_RULE = 400  # letters
_LINE = re.compile(r'(msg(ctxt|id|id_plural|str|str\[\d\])\s+)?"([^"\\]|\\.)*+"')
_CHARSET = re.compile(r"charset=([\w-]*)")
_READABLE = re.compile(r"|charset|utf.*|(us-)?ascii|(cp|windows-?)1252|iso-?8859-1|latin-?1", re.IGNORECASE)


class PoFile(NamedTuple):
    texts: dict[Key, str]
    plurals: dict[tuple[str, str], tuple[str, ...]]
    rule: str
    """Which form a count takes, as an expression of C."""
    faults: list[str]
    """A sentence for each translation that was left out."""


def parsed(path: Path) -> Catalog:
    # It is decoded as any other text that a player saves, which would make nonsense of another charset.
    text = read_text(path, MAX_BYTES)
    if (named := _CHARSET.search(text)) and not _READABLE.fullmatch(named[1]):
        cause = f"{quoted(named[1])} cannot be read. Save the file as UTF-8, and write charset=UTF-8 here."
        raise InputError(path, cause, text.count("\n", 0, named.start()) + 1)
    text = _CHARSET.sub("charset=utf-8", text, count=1)
    # Babel would make that many forms of every plural.
    if any(
        int(count) > MAX_FORMS for count in re.findall(r"nplurals\s*=\s*(\d{1,20})", text.replace('"\n"', ""))
    ):
        raise InputError(path, f"the header's nplurals must be at most {MAX_FORMS}.")
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        # Babel would take a line without its closing quote, and lose its last letter.
        if line and not line.startswith("#") and not _LINE.fullmatch(line):
            raise InputError(path, f"{quoted(line)} is not a line of a .po file. Check its quotes.", number)
    try:
        # Babel prints what it does not raise.
        with contextlib.redirect_stdout(io.StringIO()):
            return read_po(io.StringIO(text), ignore_obsolete=True, abort_invalid=True)
    except PoFileError as error:
        cause = f"this entry cannot be read ({str(error).rpartition(' on ')[0]})."
        raise InputError(path, cause, error.lineno + 1) from None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise InputError(path, f"has a header or an entry that cannot be read: {quoted(error)}.") from None


def read_po_file(path: Path) -> PoFile:
    """An empty translation, or one that is marked fuzzy, counts as none."""
    catalog = parsed(path)
    try:
        count, rule = catalog.num_plurals, catalog.plural_expr
        forms_taken = set(map(plural_rule(rule), range(1000)))
    except (ValueError, ArithmeticError, RecursionError, SyntaxError):
        raise InputError(path, "the header's Plural-Forms is not a rule that gettext knows.") from None
    if not forms_taken <= set(range(count)):
        raise InputError(path, "the header's Plural-Forms must choose among its nplurals.")
    found = PoFile({}, {}, rule, [])
    for message in catalog:
        forms = forms_of(message)
        if not message.id or message.fuzzy or not any(forms):
            continue
        if fault := fault_in(message, count):
            found.faults.append(str(InputError(path, fault, message.lineno)))
        elif isinstance(message.id, str):
            found.texts[(message.context, message.id) if message.context else message.id] = forms[0]
        else:
            # Its fields were checked against both, so it must not answer for another plural.
            found.plurals[message.id[0], message.id[1]] = forms
    return found


@lru_cache(16)
def plural_rule(expression: str) -> Callable[[int], int]:
    if len(expression) > _MOST_IN_A_RULE:
        raise ValueError(expression)
    return gettext.c2py(expression)


def forms_of(message: Message) -> tuple[str, ...]:
    return (message.string,) if isinstance(message.string, str) else tuple(message.string or ())


def fields_of(text: str) -> set[str]:
    """Each whole, as `{count}` or `{speed:.0f}`. Raises ValueError for a brace that has no partner."""
    return {
        "{" + name + f"!{conversion}" * bool(conversion) + f":{spec}" * bool(spec) + "}"
        for _literal, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def fault_in(message: Message, form_count: int) -> str | None:
    """A field must be spelled as in English, so it can neither reach into a value nor blow it up."""
    english = (message.id,) if isinstance(message.id, str) else message.id
    forms, subject = forms_of(message), f"the translation of {quoted(english[0])}"
    if len(english) > 1 and (len(forms) != form_count or not all(forms)):
        return f"{subject} needs {form_count} plural forms."
    try:
        wanted = [fields_of(each) for each in english]
    except ValueError:
        return f"{quoted(english[0])} is not one of the game's messages."
    for form in forms:
        try:
            fields = fields_of(form)
        except ValueError:
            return f"{subject} has a brace without its partner."
        if unknown := fields - set.union(*wanted):
            return f"{subject} has {quoted(min(unknown))}, which the English has not."
        # The form for one may spell its number out.
        if form is forms[-1] and (missing := wanted[-1] - fields):
            return f"{subject} lacks {min(missing)}."
        if form.count("{}") > max(each.count("{}") for each in english):
            return f"{subject} has more of {{}} than the English."
        if len(form) > MAX_LETTERS:
            return f"{subject} is longer than the limit of {MAX_LETTERS:,} letters."
    return None
