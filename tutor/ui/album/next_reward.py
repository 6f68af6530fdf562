"""The strip that shows what comes next: the stars still needed, an arrow, and the thing."""

from tutor.play.rewards import Earnings, Reward, RewardKind, Steps
from tutor.ui import theme
from tutor.ui.album.stickers import sticker
from tutor.ui.art import figures, icons
from tutor.ui.art.svg import square as drawn
from tutor.ui.geometry import Rect, columns, square, take
from tutor.ui.images import Image, Panel
from tutor.ui.page import Page
from tutor.words.language import _, ngettext

_MOST_STARS_DRAWN = 8
_EDGE = (226, 190, 110)


def place(page: Page, rect: Rect, earnings: Earnings, reward: Reward | None) -> None:
    """With no `reward`, there is nothing more of this kind to earn."""
    gap = page.metrics.gap
    page.panel(rect, (255, 238, 184), page.metrics.px(20), _EDGE)
    inside = rect.inflate(-3 * gap, -gap * 3 // 2)
    if reward is None:
        _row(page, inside, [figures.star(inside.height * 2 // 3, True)] * 5)
        return
    spot = take(inside, "right", inside.height, gap // 2)
    page.picture(spot, sticker(reward, spot.height), solid=True)
    arrow = square(spot.height // 2, center=take(inside, "right", spot.height // 2, gap).center)
    page.picture(arrow, icons.icon("next", arrow.width, theme.WOOD), solid=True)
    steps = earnings.steps_to(reward)
    if reward.kind is RewardKind.DIPLOMA:
        _lessons(page, inside, steps)
    elif sum(steps) <= _MOST_STARS_DRAWN:
        size = min(inside.height * 4 // 5, inside.width // sum(steps))
        _row(page, inside, [figures.star(size, index < steps.done) for index in range(sum(steps))])
    else:
        number = page.text(inside, str(steps.left), size=page.metrics.title, bold=True, anchor="midright")
        take(inside, "right", number.width, gap)
        _heap(page, inside, steps.left)


def words(earnings: Earnings, reward: Reward | None) -> str:
    if reward is None:
        return _("You have them all!")
    left = earnings.steps_to(reward).left
    if reward.kind is RewardKind.DIPLOMA:
        sentence = ngettext(
            "Finish {count} more lesson to get this diploma.",
            "Finish {count} more lessons to get this diploma.",
            left,
        )
    elif reward.kind is RewardKind.HAT:
        sentence = ngettext(
            "Win {count} more star to get this hat.", "Win {count} more stars to get this hat.", left
        )
    else:
        sentence = ngettext(
            "Win {count} more star to get these cards.", "Win {count} more stars to get these cards.", left
        )
    return sentence.format(count=left)


def _row(page: Page, room: Rect, images: list[Image]) -> None:
    widest = images[0].size[0] * 9 // 8
    for image, cell in zip(images, columns(room, len(images), 0, widest), strict=True):
        page.picture(cell, image, solid=True)


def _lessons(page: Page, room: Rect, steps: Steps) -> None:
    count = sum(steps)
    rows = 1 if count <= _MOST_STARS_DRAWN else 2
    across = -(-count // rows)
    size = min(room.height // 2, room.width // across) * 9 // 10
    ring = Panel((size, size), theme.PAPER, size, max(2, size // 10), _EDGE)
    marks: list[Image] = [drawn("album-tick", size) if index < steps.done else ring for index in range(count)]
    height = room.height // rows
    for first in range(0, count, across):
        _row(page, take(room, "top", height), marks[first : first + across])


def _heap(page: Page, room: Rect, count: int) -> None:
    """Too many stars to count, in rows that overlap, so that more still looks like more."""
    size, rows = room.height // 2, 2
    count = min(count, rows * ((room.width - size) * 5 // (2 * size)))
    across = -(-count // rows)
    step = min(size, (room.width - size) // across)
    for index in range(count):
        column, row = divmod(index, rows)
        spot = square(size, topright=(room.right - column * step - row * step // 2, room.top + row * size))
        page.picture(spot, figures.star(size, False))
