"""Cuts Andika down to the Latin letters, for printed pages to carry. It needs fonttools and brotli.

The licence reserves Andika's name for the whole font, so the result gets another.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

NAME = "Rummy Paper"
LETTERS = [*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "–—‘’“”•…−")]
_COPYRIGHT, _LICENCE, _LICENCE_ADDRESS = 0, 13, 14
_FAMILY, _STYLE, _FULL, _POSTSCRIPT = 1, 2, 4, 6

for style in ("Regular", "Bold"):
    here = Path(__file__).parent
    font = TTFont(here.parent / "fonts" / f"Andika-{style}.ttf", recalcTimestamp=False)
    kept = [_COPYRIGHT, _STYLE, _LICENCE, _LICENCE_ADDRESS]
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"], name_IDs=kept))
    cutter.populate(unicodes=LETTERS)
    cutter.subset(font)
    for part, name in ((_FAMILY, NAME), (_FULL, f"{NAME} {style}"), (_POSTSCRIPT, f"RummyPaper-{style}")):
        font["name"].setName(name, part, 3, 1, 0x409)
    font.flavor = "woff2"
    font.save(here / f"{style.lower()}.woff2")
