"""Looks messages up in the catalogue of the language in use."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field

Key = str | tuple[str, str]
"""A message in English, or its context and it."""


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: str
    """Whose numbers and dates it uses."""
    texts: dict[Key, str] = field(default_factory=dict)
    plurals: dict[tuple[str, str], tuple[tuple[str, ...], Callable[[int], int]]] = field(default_factory=dict)
    """By the English singular and plural, its forms and the rule that picks one for a count."""


ENGLISH = Language("en", "en_GB")
_chosen = ENGLISH
_is_suspended = ContextVar("is_suspended", default=False)


def use(language: Language) -> None:
    global _chosen
    _chosen = language


def current_language() -> Language:
    """Make it part of the key of whatever keeps translated text: it may change in any frame."""
    return ENGLISH if _is_suspended.get() else _chosen


@contextmanager
def in_english() -> Iterator[None]:
    """For what the window writes to the console or to a file."""
    token = _is_suspended.set(True)
    try:
        yield
    finally:
        _is_suspended.reset(token)


def _(text: str) -> str:
    return current_language().texts.get(text, text)


def ngettext(one: str, several: str, count: int) -> str:
    if found := current_language().plurals.get((one, several)):
        forms, rule = found
        # A player's rule was tried only up to a thousand, and may divide by zero beyond.
        with suppress(IndexError, ArithmeticError):
            return forms[rule(int(count))]
    return one if count == 1 else several


def pgettext(context: str, text: str) -> str:
    """For a short word that has several meanings."""
    return current_language().texts.get((context, text), text)


def translatable(text: str) -> str:
    """Marks a constant for the catalogue. Pass it through `_` where it is shown."""
    return text
