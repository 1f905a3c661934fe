"""python -m tools.languages.walk [PART ...] [--language CODE] [--sheets FOLDER]

It needs a display of at least 1024x600. With no language it uses the pseudo-language, and then also
finds text that is not in the catalogue.
"""

import argparse
import sys
import time
from pathlib import Path

from PIL import Image, ImageDraw

from tools.languages import pseudo
from tools.languages.walk.route import PARTS
from tools.languages.walk.walking import report, unvisited, walk, walking

_COLUMNS, _ROWS, _CELL = 3, 4, (660, 387)


def save_sheets(pictures: list[tuple[str, Image.Image]], stem: Path) -> None:
    stem.parent.mkdir(parents=True, exist_ok=True)
    for number, first in enumerate(range(0, len(pictures), _COLUMNS * _ROWS), 1):
        shown = pictures[first : first + _COLUMNS * _ROWS]
        sheet = Image.new("RGB", (_COLUMNS * _CELL[0], -(-len(shown) // _COLUMNS) * (_CELL[1] + 14)))
        for at, (name, picture) in enumerate(shown):
            x, y = at % _COLUMNS * _CELL[0], at // _COLUMNS * (_CELL[1] + 14)
            sheet.paste(picture.resize(_CELL, Image.BILINEAR), (x, y + 14))
            ImageDraw.Draw(sheet).text((x + 4, y + 1), name, "yellow")
        sheet.save(f"{stem}-{number}.png", compress_level=1)


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--language", default=pseudo.CODE)
    parser.add_argument("--sheets", type=Path, help="a folder for contact sheets of all that was seen")
    parser.add_argument("--text-size", default="largest")
    given, has_faults = parser.parse_args(), False
    with walking(given.language, given.text_size, bool(given.sheets)) as (walker, navigator):
        for part in given.parts or PARTS:
            started = time.process_time()
            walk(part, walker, navigator)
            if given.sheets:
                save_sheets(walker.pictures, given.sheets / f"{given.language}-{part}")
            print(f"== {part}, {time.process_time() - started:.0f} s", report(walker), sep="\n", flush=True)
            has_faults |= bool(walker.faults)
            walker.pictures.clear()
            walker.faults.clear()
        if not given.parts:
            print("Not visited:", ", ".join(unvisited(walker)) or "nothing")
            has_faults |= bool(unvisited(walker))
    return int(has_faults)


if __name__ == "__main__":
    sys.exit(main())
