"""What the cars are made of, besides their paint."""

from tools.modelling import Material, glow, matte, metal

CHROME, STEEL, GUNMETAL = metal("#eef1f6"), metal("#aeb3bc"), metal("#4a4e59")
CARBON = Material("gloss", "#2a2c35")
PLASTIC, RUBBER, SHADOW = matte("#35363f"), matte("#2c2c33"), matte("#121218")
LINING, CARPET = matte("#6a6878"), matte("#34333e")
LENS = Material("clear_glass", "#2c343f")
INDICATOR, REVERSING = Material("gloss", "#ff9d1c"), Material("gloss", "#e9edf0")
REFLECTOR = Material("gloss", "#b5121c")
ICE = Material("lamp_head", "#e6f3ff")
DAYLIGHT = glow("#e6f3ff")
"""Of running lights, which are always on."""
FOG = Material("lamp_head", "#ffd84a")
