"""A row of emblems, to pick a course or a game by its picture."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.ui import theme
from tutor.ui.art import figures, shapes
from tutor.ui.geometry import Rect, square, take
from tutor.ui.page import Page
from tutor.words.games import course_name


def height(page: Page) -> int:
    return page.metrics.px(66) + page.metrics.line


def place(page: Page, row: Rect, courses: Sequence[str], chosen: str, choose: Callable[[str], None]) -> None:
    """Where there is no room for every name, only the chosen one has its own."""
    metrics, gap = page.metrics, page.metrics.gap
    size = min(row.height - metrics.line, row.width // len(courses))
    named = [max(size, page.measure(course_name(c), bold=True).width) + gap for c in courses]
    all_named = sum(named) <= row.width
    widths = named if all_named else [size] * len(courses)
    if is_even := max(named) * len(courses) <= row.width:
        widths = [max(named)] * len(courses)
    spare = min(gap if is_even else 3 * gap, (row.width - sum(widths)) // len(courses))
    left = row.inflate(sum(widths) + spare * len(courses) - row.width, 0)
    for course, width in zip(courses, widths, strict=True):
        tab, name = take(left, "left", width + spare), course_name(course)
        spot = square(size, midtop=tab.midtop)
        if course == chosen:
            page.picture(spot, shapes.disc(size + metrics.px(4), theme.INK))
            page.picture(spot, shapes.disc(size - metrics.px(2), theme.WHITE))
        emblem = spot.inflate(-metrics.px(9), -metrics.px(9))
        page.picture(emblem, figures.emblem(course, emblem.width), solid=True)
        if all_named or course == chosen:
            label = Rect(0, 0, page.measure(name, bold=course == chosen).width + gap, metrics.line)
            label = label.move_to(midtop=spot.midbottom).clamp(row)
            if course == chosen:
                page.panel(label.inflate(metrics.px(6), 0), theme.INK)
            page.text(label, name, theme.WHITE if course == chosen else theme.INK, bold=course == chosen)
        page.control(("course", course), tab, name, partial(choose, course))
