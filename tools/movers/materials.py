"""What walkers and hover craft are made of, beside paint and glass."""

from tools.modelling import Material, matte, metal
from tools.modelling.material import AMBER, BLACK, TRIM, WHITE

__all__ = ["AMBER", "BLACK", "TRIM", "WHITE"]

FRAME = matte("#464a59")
GAP = matte("#15151b")
STEEL = metal("#9aa0ad")
CHROME = metal("#e2e5ec")
SCORCHED = metal("#6f6272")
BRASS = Material("gloss", "#dba944")
COPPER = Material("gloss", "#c9784a")
TEAK = Material("gloss", "#b87c42")
RED = Material("gloss", "#d8342c")
THRUST = Material("thrust", "#6fe8ff")
