"""The strip that shows what comes next: the stars still needed, an arrow, and the thing."""

from collections.abc import Callable

from tutor.play.rewards import Earnings, Reward, RewardKind, Steps
from tutor.ui import theme
from tutor.ui.album.stickers import sticker
from tutor.ui.art import figures, icons
from tutor.ui.art.svg import square as drawn
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Image, Panel
from tutor.ui.page import Page
from tutor.words.language import _, ngettext

_IN_A_ROW = 8
_EDGE = (226, 190, 110)


def place(page: Page, rect: Rect, earnings: Earnings, reward: Reward | None) -> None:
    """With no `reward`, there is nothing more of this kind to earn."""
    gap = page.metrics.gap
    page.panel(rect, (255, 238, 184), page.metrics.px(20), _EDGE)
    inside = rect.inflate(-3 * gap, -gap * 3 // 2)
    if reward:
        # The arrow follows right after the last mark. Two rows of them are half as large.
        marks = sum(earnings.steps_to(reward))
        marks = marks if marks <= _IN_A_ROW else min(marks // 4 + 1, _IN_A_ROW)
        inside = inside.inflate(min(0, (marks * 9 + 15) * inside.height // 10 + 2 * gap - inside.width), 0)
    if reward is None:
        _marks(page, inside, 5, lambda _index, size: figures.star(size, True))
        return
    spot = take(inside, "right", inside.height, gap // 2)
    page.picture(spot, sticker(reward, spot.height), solid=True)
    arrow = square(spot.height // 2, center=take(inside, "right", spot.height // 2, gap).center)
    page.picture(arrow, icons.icon("next", arrow.width, theme.WOOD), solid=True)
    steps = earnings.steps_to(reward)
    if reward.kind is RewardKind.DIPLOMA:
        _lessons(page, inside, steps)
    elif sum(steps) <= 2 * _IN_A_ROW:
        _marks(page, inside, sum(steps), lambda index, size: figures.star(size, index < steps.done))
    else:
        # Too many to count. A full strip of them still says that it is a long way.
        number = page.text(inside, str(steps.left), size=page.metrics.title, bold=True, anchor="midright")
        take(inside, "right", number.width, gap // 2)
        _marks(page, inside, min(steps.left, 2 * _IN_A_ROW), lambda _index, size: figures.star(size, False))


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


def _lessons(page: Page, room: Rect, steps: Steps) -> None:
    def mark(index: int, size: int) -> Image:
        if index < steps.done:
            return drawn("album-tick", size)
        return Panel((size, size), theme.PAPER, size, max(2, size // 10), _EDGE)

    _marks(page, room, sum(steps), mark)


def _marks(page: Page, room: Rect, count: int, mark: Callable[[int, int], Image]) -> None:
    """`mark(index, size)` for each of `count` things, in one row or two."""
    rows = 1 if count <= _IN_A_ROW else 2
    across = -(-count // rows)
    step = min(room.height * 9 // (10 * rows), room.width // across)
    block = Rect(0, 0, across * step, rows * step).move_to(center=room.center)
    for index in range(count):
        row, column = divmod(index, across)
        spot = square(step, topleft=(block.left + column * step, block.top + row * step))
        page.picture(spot, mark(index, step * 9 // 10), solid=True)
