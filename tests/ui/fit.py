"""What it takes for a laid-out page to fit."""

from functools import cache

import pygame

from tutor.platform.desktop.renderer import Renderer
from tutor.ui.images import Group
from tutor.ui.metrics import Metrics
from tutor.ui.page import Page, Picture, Text
from tutor.ui.text import is_in_font

RENDERER = Renderer()
SIZES = ((800, 600), (1024, 768), (1366, 768), (1920, 1080))
EVERY_WAY = (
    *(Metrics(size) for size in (*SIZES, (768, 1024), (1280, 720), (2560, 1080), (3840, 2160))),
    *(Metrics(size, large_text=True) for size in SIZES),
    *(Metrics(size, projector=True) for size in SIZES),
)


def laid_out(screen, metrics):
    page = Page(metrics)
    screen.lay_out(page)
    return page


def faults(page):
    """Everything that is clipped, overlapping, off screen, too small or not in the font."""
    metrics, found = page.metrics, []
    texts = [item for item in page.items if isinstance(item, Text)]
    solids = [item for item in page.items if isinstance(item, Picture) and item.solid]
    buttons = [control for control in page.controls if control.is_button]
    for text in texts:
        if text.clipped:
            found.append(f"clipped: {_name(text)}")
        if text.paragraph.style.size < metrics.text:
            found.append(f"small: {_name(text)}")
        found += _missing_glyphs(text.paragraph.lines)
    window = metrics.window
    for thing in (*texts, *solids, *page.controls):
        if not window.contains(thing.rect):
            found.append(f"off screen: {_name(thing)}")
    found += [f"low button: {button.key}" for button in buttons if button.rect.height < metrics.button]
    things = [*texts, *solids]
    thing_rects, button_rects = ([pygame.Rect(each.rect.box) for each in kind] for kind in (things, buttons))
    for kind, rects in ((things, thing_rects), (buttons, button_rects)):
        for at, rect in enumerate(rects):
            for other in rect.collidelistall(rects):
                if other > at:
                    found.append(f"overlap: {_name(kind[at])} and {_name(kind[other])}")
    for button, rect in zip(buttons, button_rects, strict=True):
        for at in rect.collidelistall(thing_rects):
            if things[at].owner != button.key:
                found.append(f"overlap: {button.key} and {_name(things[at])}")
    return found


def faults_every_way(screen, ways=EVERY_WAY):
    return [
        f"{m.size} large={m.large_text} projector={m.projector}: {fault}"
        for m in ways
        for fault in faults(laid_out(screen, m))
    ]


def poor_contrast(page):
    """Texts under 4.5:1, or 7:1 at the projector, against what is drawn behind them."""
    pictures = tuple(item.layer() for item in page.items if isinstance(item, Picture))
    ground = RENDERER.surface(Group(page.metrics.size, pictures, opaque=True))
    usable = {control.key for control in page.controls} | {None}
    poor = []
    for text in page.items:
        if isinstance(text, Text) and text.owner in usable and text.rect:
            behind = pygame.transform.average_color(ground, text.rect.box)
            dark, light = sorted(map(_luminance, (behind, text.colour)))
            if (light + 0.05) / (dark + 0.05) < (7 if page.metrics.projector else 4.5):
                poor.append(_name(text))
    return poor


@cache
def _missing_glyphs(lines):
    letters = {c for line in lines for p in line if isinstance(p, str) for c in p}
    return [f"no glyph: {letter!r}" for letter in letters if not is_in_font(letter)]


def _luminance(colour):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def _name(thing):
    if isinstance(thing, Text):
        return repr(" ".join("".join(map(str, line)) for line in thing.paragraph.lines))
    return str(getattr(thing, "key", thing.rect))
