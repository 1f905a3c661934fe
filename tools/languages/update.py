"""Makes the template anew, and brings the shipped catalogues in line: python -m tools.languages.update

With a language's code and a file, it makes or updates that file instead, with the notes for translators:
python -m tools.languages.update it it.po
"""

import sys
from pathlib import Path

from game.config.languages.installed import SHIPPED
from game.config.languages.po_file import parsed
from tools.languages.catalogues import (
    CODES,
    is_missing,
    messages_of,
    read_catalogue,
    updated,
    write_catalogue,
)
from tools.languages.template import TEMPLATE, make_template


def main(arguments: list[str]) -> None:
    template = make_template()
    if arguments:
        code, path = arguments[0], Path(arguments[1])
        catalog = parsed(path) if path.is_file() else read_catalogue(code)
        write_catalogue(path, updated(catalog, template), code)
        return
    write_catalogue(TEMPLATE, template)
    for code in CODES:
        catalog = updated(read_catalogue(code), template)
        write_catalogue(SHIPPED / f"{code}.po", catalog, code, with_notes=False)
        print(f"{code}: {sum(map(is_missing, messages_of(catalog).values()))} of {len(template)} missing")


if __name__ == "__main__":
    main(sys.argv[1:])
