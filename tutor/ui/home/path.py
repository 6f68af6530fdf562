"""A course as a winding path, with a stop for each lesson and its stars."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from tutor.lessons.library import OWN
from tutor.play.course_progress import CourseProgress, Stop
from tutor.progress.results import MOST_STARS
from tutor.ui import theme
from tutor.ui.art import cards, figures, icons, shapes
from tutor.ui.fit_rows import height_of
from tutor.ui.geometry import Rect, Size, square
from tutor.ui.images import Group, Image, Panel
from tutor.ui.metrics import Metrics
from tutor.ui.page import Page
from tutor.words.language import _

GUIDE = "guide"
_ROAD = (232, 196, 130)
_LABEL = (*theme.PAPER, 235)


@dataclass(frozen=True, slots=True)
class Grid:
    across: int
    down: int

    @property
    def holds(self) -> int:
        return self.across * self.down


def grid_for(metrics: Metrics, area: Rect, count: int) -> Grid:
    """The roomiest that holds `count` stops, or else the one that holds most."""
    widest = max(1, min(6, (area.width - 2 * _verge(metrics)) // round(8.2 * metrics.text)))
    tallest = max(1, min(3, area.height // (2 * metrics.line + metrics.px(84))))
    down = min(tallest, -(-count // widest))
    return Grid(min(widest, max(3, -(-count // down))), down)


def title_of(stop: Stop) -> str:
    return stop.entry.title() if stop.entry else _("Play a match")


def place(
    page: Page,
    area: Rect,
    grid: Grid,
    stops: list[Stop],
    first: int,
    course_progress: CourseProgress,
    current: Stop | None,
    visit: Callable[[Stop], None],
) -> None:
    """Shows as many as `grid` holds, from `stops[first]`."""
    metrics, stops = page.metrics, stops[first : first + grid.holds]
    inside = area.inflate(-2 * _verge(metrics), 0)
    width, height = inside.width // grid.across, min(inside.height // grid.down, metrics.px(240))
    size = min(height - 2 * metrics.line - metrics.px(12), metrics.px(124), width * 11 // 20)
    cells = []
    for index in range(len(stops)):
        row, column = divmod(index, grid.across)
        column = grid.across - 1 - column if row % 2 else column
        top = inside.centery - height * grid.down // 2 + row * height
        cells.append(Rect(inside.left + column * width, top, width, height))
    spots = [square(size, midtop=cell.move(0, metrics.px(4)).midtop) for cell in cells]
    for one, other in pairwise(spots):
        _road(page, area, one, other)
    for number, (stop, cell, spot) in enumerate(zip(stops, cells, spots, strict=True), first + 1):
        _stone(page, spot, stop, course_progress, stop == current)
        if stop.entry and stop.course != OWN:
            badge = square(
                max(metrics.line, page.measure("10", bold=True).width + metrics.px(6)), center=spot.topright
            )
            badge = badge.move(-size // 10, size // 10).move_to(top=spot.top - metrics.px(2))
            page.panel(badge, theme.SUN if stop == current else theme.WHITE, badge.width)
            page.text(badge, str(number), bold=True)
        under = Rect(cell.left, spot.bottom + metrics.px(6), width, 2 * metrics.line).inflate(-metrics.gap, 0)
        _title(page, under, stop, stop == current)
        key = ("stop", stop.entry.path if stop.entry else stop.course)
        page.control(key, under.union(spot), title_of(stop), partial(visit, stop))
        if stop == current:
            owl = min(size, (width - size) * 9 // 10)
            perch = square(owl, bottomright=spot.move(owl // 10, 0).bottomleft).clamp(metrics.window)
            page.picture(perch, figures.guide("point", owl), owner=GUIDE)


def _title(page: Page, box: Rect, stop: Stop, is_next: bool) -> None:
    words = page.measure(title_of(stop), width=box.width)
    label = Rect(0, 0, words.width + page.metrics.px(9), min(words.height, box.height))
    page.panel(label.move_to(midtop=box.midtop), theme.SUN if is_next else _LABEL, page.metrics.gap)
    page.text(box, title_of(stop), anchor="midtop", trim=stop.course == OWN)


def _verge(metrics: Metrics) -> int:
    """Room beside the stops, where the road turns."""
    return metrics.px(26)


def _road(page: Page, area: Rect, one: Rect, other: Rect) -> None:
    width = page.metrics.px(24)
    rect = Rect(*one.center).union(Rect(*other.center)).inflate(0, width)
    if one.centery == other.centery:
        page.panel(rect, _ROAD, radius=1)
        return
    right = one.centerx > area.centerx
    rect.width = area.right - one.centerx if right else one.centerx - area.left
    rect.left = one.centerx if right else area.left
    page.picture(rect, _bend(rect.size, width, right))


def _bend(size: Size, width: int, right: bool) -> Image:
    ring = Panel((2 * size[0], size[1]), None, 3 * width, width, _ROAD)
    return Group(size, ((ring, (-size[0] if right else 0, 0)),))


def _stone(page: Page, spot: Rect, stop: Stop, course_progress: CourseProgress, is_next: bool) -> None:
    metrics, size, entry = page.metrics, spot.width, stop.entry
    rim = theme.SUN if is_next else theme.WHITE
    page.picture(spot, shapes.panel_shadow(spot.size, size // 2))
    page.picture(spot, shapes.disc(size + (metrics.px(8) if is_next else 0), rim))
    page.picture(spot, shapes.disc(size - metrics.px(10), theme.FELT if entry else theme.CORAL))
    if entry and entry.picture:
        shown = entry.picture[: 3 if entry.tiles else 4]
        width = size * (27 if entry.tiles else 32 if len(shown) > 3 else 36) // 100
        step = width if entry.tiles else width * 48 // 100
        for index, card in enumerate(shown):
            rect = Rect(0, 0, width, height_of(width)).move_to(center=spot.center)
            rect.left += round((index - (len(shown) - 1) / 2) * step)
            page.picture(rect, cards.face(card, width, metrics.card_style, entry.tiles))
    else:
        icon = "trophy" if not entry else "warning" if entry.broken else "cards"
        page.picture(spot, icons.icon(icon, size // 2, theme.WHITE))
    if course_progress.is_done(stop) and entry:
        star = size * 32 // 100
        for index in range(MOST_STARS):
            at = square(star, midbottom=spot.move((index - 1) * star * 9 // 10, metrics.px(5)).midbottom)
            page.picture(at, figures.star(star, index < course_progress.stars[entry.id]))
