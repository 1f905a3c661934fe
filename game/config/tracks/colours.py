"""A colour as a track file gives it."""

import re
from typing import Annotated

from pydantic import AfterValidator

from game.config.spec import Word


def _colour_code(text: str) -> str:
    if not re.fullmatch("#?[0-9a-f]{6}", text):
        raise ValueError("a colour is six hexadecimal digits, such as e8503a.")
    return text.removeprefix("#")


ColourCode = Annotated[Word, AfterValidator(_colour_code)]
