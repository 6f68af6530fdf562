"""How a pupil's result in a lesson is drawn, and the key to that."""

from collections.abc import Hashable
from enum import Enum
from typing import NamedTuple

from tutor.progress.class_results import Pupil, percent_right
from tutor.ui import theme
from tutor.ui.art import icons
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Panel
from tutor.ui.page import Page
from tutor.words.language import _


class Level(Enum):
    """Face and border. The weakest has a dark border, so that it stands out without its colour too."""

    GOOD = (theme.LEAF, None)
    FAIR = ((255, 222, 120), None)
    WEAK = ((255, 170, 150), theme.BERRY)
    BEGUN = (theme.WHITE, (150, 190, 220))
    PLAYED = ((206, 234, 200), None)  # finished, with no tasks to count


class Mark(NamedTuple):
    level: Level
    number: int | None = None


def level_of(percent: int) -> Level:
    return Level.GOOD if percent >= 80 else Level.FAIR if percent >= 50 else Level.WEAK


def mark_of(pupil: Pupil, lesson: str) -> Mark | None:
    if not (tries := pupil.first_tries.get(lesson)):
        return Mark(Level.PLAYED) if lesson in pupil.stars else None
    level = level_of(percent_right([tries]) or 0) if lesson in pupil.stars else Level.BEGUN
    return Mark(level, tries.right_count)


def place_mark(page: Page, rect: Rect, level: Level, text: str = "", owner: Hashable = None) -> None:
    face, border = level.value
    width = page.metrics.px(2) if border else 0
    page.picture(rect, Panel(rect.size, face, page.metrics.px(5), width, border), owner=owner)
    if level is Level.PLAYED and not text:
        size = min(*rect.size, page.metrics.line) * 3 // 4
        page.picture(square(size, center=rect.center), icons.icon("check", size, theme.FELT), owner=owner)
    elif text:
        # Two digits may use the border of a narrow cell.
        words = page.measure(text)
        page.text(rect.aligned(words.width, words.height, "center"), text, owner=owner)


def place_legend(page: Page, room: Rect) -> None:
    """At the bottom of `room`, which shrinks."""
    metrics, gap = page.metrics, page.metrics.gap
    parts: list[tuple[Level | None, str]] = [
        (None, _("Right at the first try:")),
        (Level.GOOD, _("80% or more")),
        (Level.FAIR, _("50–79%")),
        (Level.WEAK, _("Under 50%")),
        (Level.BEGUN, _("Begun")),
        (Level.PLAYED, _("Played")),
    ]
    swatch, x, y, places = metrics.text, 0, 0, []
    widths = [
        page.measure(words, bold=not level).width + (swatch + gap // 2) * bool(level)
        for level, words in parts
    ]
    # If the swatches fit on a line of their own, they stay together.
    swatches = sum(widths[1:]) + 4 * (gap * 3 // 2)
    if swatches <= room.width < swatches + widths[0] + gap * 3 // 2:
        widths[0] = room.width
    for width in widths:
        x, y = (0, y + metrics.line) if x + width > room.width else (x, y)
        places.append(Rect(x, y, width, metrics.line))
        x += width + gap * 3 // 2
    area = take(room, "bottom", y + metrics.line, gap // 2)
    for (level, words), place in zip(parts, places, strict=True):
        rect = place.move(*area.topleft)
        if level:
            place_mark(page, square(swatch, center=take(rect, "left", swatch, gap // 2).center), level)
        page.text(rect, words, bold=not level, anchor="midleft")
