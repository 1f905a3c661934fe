"""The language of what the window shows. The command line, JSON, CSV and file keys stay English.

Translate a whole sentence when it is shown, with named fields: `_("Beat {rival}").format(rival=name)`.
"""

import gettext

_catalogue = gettext.NullTranslations()


def _(text: str) -> str:
    return _catalogue.gettext(text) if text else text


def ngettext(one: str, several: str, count: int) -> str:
    return _catalogue.ngettext(one, several, count)


def pgettext(context: str, text: str) -> str:
    """For a short word that has several meanings."""
    return _catalogue.pgettext(context, text)


def translatable(text: str) -> str:
    """Marks a constant for the catalogue. Pass it through `_` where it is shown."""
    return text
