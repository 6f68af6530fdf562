"""The few buttons in the sky over the map, and the landmarks on its horizon."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from tutor.ui import theme
from tutor.ui.app import App
from tutor.ui.art import figures, places, shapes, svg
from tutor.ui.buttons import Button, Tone, stacked_height
from tutor.ui.children.tile import tile
from tutor.ui.dialogs import menu
from tutor.ui.geometry import Rect, square, take
from tutor.ui.home.course_map import living_portrait
from tutor.ui.images import stacked
from tutor.ui.page import Action, Page
from tutor.words.games import course_name
from tutor.words.language import _


def row_for(page: Page) -> Rect:
    metrics = page.metrics
    height = max(stacked_height(page), metrics.px(76), min(metrics.size) // 10)
    return take(metrics.window.inflate(-3 * metrics.gap, -3 * metrics.gap), "top", height)


def child(page: Page, row: Rect, app: App, album: Action, change: Action) -> None:
    """The child's animal, which leads to the album, and beside it the way to the other players."""
    metrics, learner = page.metrics, app.learner
    stars = f"★ {app.store.progress.earnings().stars}"
    name = min(page.measure(learner.name, bold=True).width, row.width // (7 if metrics.upright else 9))
    words = max(name, page.measure(stars, bold=True).width)
    box = take(row, "left", row.height + words + metrics.gap, metrics.gap)
    inside = tile(page, "album", box, _("My album"), album).inflate(-metrics.gap, -metrics.px(6))
    spot = take(inside, "left", inside.height, metrics.gap // 2)
    page.animated(spot, partial(living_portrait, learner, spot.width), solid=True, owner="album")
    if learner.name and inside.height >= 2 * metrics.line:
        line = take(inside, "top", inside.height // 2)
        page.text(line, learner.name, bold=True, trim=True, anchor="midbottom", owner="album")
    page.text(inside, stars, bold=True, owner="album")
    players = Button("child", _("Switch"), "people", change)
    players.place(page, take(row, "left", players.width(page, True), metrics.gap), stacked=True)


def door(page: Page, row: Rect, enter: Action) -> None:
    button = Button("adults", _("Adults"), "lock", enter)
    button.place(page, take(row, "right", button.width(page, True), page.metrics.gap), stacked=True)


def work(page: Page, row: Rect, go: Action) -> None:
    """Under the end of the row."""
    button = Button("work", _("Tasks"), "satchel", go, Tone.PRIMARY)
    box = Rect(0, 0, button.width(page, True), stacked_height(page))
    button.place(page, box.move_to(topright=row.move(0, page.metrics.gap).bottomright), stacked=True)


def courses(page: Page, row: Rect, course: str, choose: Action) -> None:
    """The course's emblem over two others, and its name where there is room."""
    metrics, name = page.metrics, course_name(course)
    size = row.height * 2 // 3
    emblems = size * 17 // 10
    wrapped = page.measure(name, bold=True, width=max(1, row.width - emblems - 3 * metrics.gap))
    fits = not (wrapped.broken or metrics.projector) and wrapped.height <= row.height - metrics.gap
    words = wrapped.width + metrics.gap if fits else 0
    box = take(row, "right", emblems + words + 2 * metrics.gap, metrics.gap)
    inside = tile(page, "courses", box, _("Choose a course"), choose).inflate(-2 * metrics.gap, 0)
    pile = take(inside, "left", emblems)
    small = size * 3 // 4
    others = [other for other in ("gin", "liverpool", "basic") if other != course]
    for other, side in zip(others, ("midleft", "midright"), strict=False):
        page.picture(
            square(small, **{side: getattr(pile, side)}), figures.emblem(other, small), owner="courses"
        )
    ringed = stacked(shapes.disc(size + metrics.px(6), theme.WHITE), figures.emblem(course, size))
    page.picture(square(size, center=pile.center), ringed, owner="courses")
    if words:
        page.text(inside, name, bold=True, anchor="midright", owner="courses")


def play(page: Page, row: Rect, start: Action, is_next: bool) -> None:
    metrics = page.metrics
    button = Button("play", _("Play"), "play", start, Tone.PRIMARY if is_next else Tone.GO, metrics.title)
    box = Rect(0, 0, button.width(page) + 3 * metrics.gap, row.height).move_to(center=row.center)
    box = box.move_to(centerx=metrics.window.centerx - box.width // (2 if metrics.upright else 3)).clamp(row)
    button.place(page, box)
    take(row, "left", box.right - row.left, metrics.gap)


def teacher(page: Page, row: Rect, app: App, buttons: Callable[[], list[Button]], marked: Hashable) -> None:
    """As many as there is room for, and the rest under More."""
    gap, count = page.metrics.gap, len(buttons())

    def shown() -> list[Button]:
        more = Button("more", _("More"), "list", partial(menu, app, lambda: buttons()[count:]))
        return buttons()[:count] + [more] * (count < len(buttons()))

    while count and sum(button.width(page, True) + gap for button in shown()) > row.width + gap:
        count -= 1
    for each in shown():
        button = replace(each, tone=Tone.PRIMARY) if each.key == marked else each
        button.place(page, take(row, "left", button.width(page, True), gap), stacked=True)


def landmarks(page: Page, below: int, buttons: Sequence[Button]) -> dict[Hashable, str]:
    """They stand on the horizon. Returns their names."""
    metrics = page.metrics
    width, height = metrics.size
    feet = round(height * (places.HORIZON + 0.045))
    apart = width // (len(buttons) + (1 if metrics.upright else 2))
    size = min(feet - below - metrics.gap // 2, min(metrics.size) // 8, apart * 3 // 4)
    for index, button in enumerate(buttons):
        assert button.action
        across = (2 * index + 1 - len(buttons)) * min(size * 8 // 5, apart) // 2
        rect = square(size, midbottom=(width // 2 + across, feet))
        page.picture(rect, svg.square(button.icon, size), owner=button.key)
        page.control(button.key, rect, button.label, button.action)
    return {button.key: button.label for button in buttons}
