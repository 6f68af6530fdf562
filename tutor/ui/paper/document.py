"""What every printed page shares: the file around it, a header and a footer."""

import re
from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from tutor.folders import ASSETS
from tutor.ui.art import characters
from tutor.ui.paper.cards import CardArt
from tutor.ui.paper.drawings import Drawings
from tutor.ui.paper.printout import Printout
from tutor.ui.theme import CardStyle
from tutor.words import language
from tutor.words.language import _
from tutor.words.names import plain

_FOLDER = ASSETS / "paper"
_LONG_TITLE = 24  # letters
# A button prints its own part, which stays chosen: a browser may lay out the pages after `print` returns.
_SCRIPT = """
const parts = [...document.querySelectorAll(".part")];
const only = (shown) => parts.forEach((part) => part.toggleAttribute("data-only", part === shown));
document.querySelectorAll("button").forEach((button, at) => {
  button.onclick = () => { only(parts[at]); print(); };
});
"""


class Part(NamedTuple):
    """Sheets that are printed together, with the words on their button."""

    button: str
    sheets: h.Node


class Document:
    """Collects the drawings that its sheets use, so that each is in the file once."""

    def __init__(self, card_style: CardStyle) -> None:
        self.drawings = Drawings()
        self.art = CardArt(card_style, self.drawings)

    def header(self, title: str, under: str, beside: h.Node = None) -> h.Node:
        owl = self.drawings.picture(characters.guide("happy", 100))
        return h.header[
            owl,
            h.div[
                h.h1(class_=len(title) > _LONG_TITLE and "long")[self.art.words(title)],
                h.p[self.art.words(under)],
            ],
            beside,
        ]

    def printout(self, title: str, parts: Sequence[Part]) -> Printout:
        title = plain(title)
        page = h.html(lang=language.current())[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=820"),
                h.title[title],
                h.style[Markup(_font("regular", "normal") + _font("bold", "bold") + _style())],
            ],
            h.body[
                h.nav[[h.button(type="button")[part.button] for part in parts]],
                [h.article(".part")[part.sheets] for part in parts],
                self.drawings.definitions(),
                h.script[Markup(_SCRIPT)],
            ],
        ]
        return Printout(title, str(page))


def footer(middle: str = "", right: str = "") -> h.Node:
    return h.footer[h.span[_("Rummy Tutor")], h.span[middle], h.span[right]]


def write_on(label: str) -> h.Node:
    return h.p(".write-on")[label]


def _style() -> str:
    return re.sub(r"/\*.*?\*/", "", (_FOLDER / "paper.css").read_text("utf-8"))


def _font(name: str, weight: str) -> str:
    data = b64encode((_FOLDER / f"{name}.woff2").read_bytes()).decode()
    return (
        f'@font-face{{font-family:"Rummy Paper";font-weight:{weight};src:url(data:font/woff2;base64,{data})}}'
    )
