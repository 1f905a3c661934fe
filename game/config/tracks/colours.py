"""A colour as a track file gives it."""

import re
from typing import Annotated

from pydantic import AfterValidator, StringConstraints


def _colour_code(text: str) -> str:
    if not re.fullmatch("#?[0-9a-f]{6}", text):
        raise ValueError("a colour is six hexadecimal digits, such as e8503a.")
    return text.removeprefix("#")


ColourCode = Annotated[
    str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=80), AfterValidator(_colour_code)
]
