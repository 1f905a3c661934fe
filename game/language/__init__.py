"""The language of what the window shows. The command line, JSON, CSV and file keys stay English.

Translate a whole sentence when it is shown, with named fields: `_("Beat {rival}").format(rival=name)`.
Only the window ever chooses a language, so code that it shares with the command line may translate too.
"""

from game.language.formats import (
    amount,
    date_text,
    listed,
    number,
    ordinal,
    percent,
    unit_name,
    upper,
    weekday_text,
)
from game.language.messages import _, current_language, in_english, ngettext, pgettext, translatable

__all__ = [
    "_",
    "amount",
    "current_language",
    "date_text",
    "in_english",
    "listed",
    "ngettext",
    "number",
    "ordinal",
    "percent",
    "pgettext",
    "translatable",
    "unit_name",
    "upper",
    "weekday_text",
]
