"""One-colour glyphs for buttons, drawn on 24 x 24 units in assets/art/icons.svg."""

from tutor.ui.art.svg import drawing, hexed, remembered, svg
from tutor.ui.images import Image, Panel, stacked
from tutor.ui.theme import WHITE, Colour

ICONS = (
    "home", "back", "next", "play", "again", "undo", "hint", "check", "cross", "plus", "minus",
    "sort-suit", "sort-rank", "lay", "show", "knock", "buy", "pass", "draw", "discard", "deal", "put-back",
    "settings", "language", "sound", "mute", "speak", "book", "cards", "target", "people", "adult",
    "projector", "table", "eye", "eye-off", "list", "save", "trash", "pencil", "clock", "trophy",
    "question", "pointer", "fullscreen", "text-size", "motion", "erase", "folder", "warning", "set", "run",
    "up", "down", "pad", "memory", "lock", "print", "gem", "choose", "flag-en", "flag-nb",
    "qr", "camera", "link", "inbox", "satchel", "file", "paste", "pause", "grid", "swap", "school",
)  # fmt: skip


@remembered
def icon(name: str, size: int, colour: Colour) -> Image:
    ink = hexed(colour)
    glyph = drawing(f"icon-{name}", ink=ink)
    return svg(f'<g fill="none" stroke="{ink}" stroke-width="2.4">{glyph}</g>', (size, size), (24, 24))


def on_disc(name: str, size: int, ground: Colour) -> Image:
    return stacked(Panel((size, size), ground, size), icon(name, size * 9 // 16, WHITE))


def of_language(code: str) -> str:
    """The name of its flag, or of the globe if none is drawn."""
    return f"flag-{code}" if f"flag-{code}" in ICONS else "language"
