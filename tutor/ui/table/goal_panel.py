"""The goal as a picture beside the hand: empty shapes that fill, under the trophy that they lead to."""

from typing import assert_never

from tutor.cards.meld import Kind
from tutor.lessons.signs import Sign
from tutor.play.table.goal import EmptyHand, GoalProgress, Melds, Points, Shape
from tutor.ui import theme
from tutor.ui.art import cards, icons, signs
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Panel
from tutor.ui.page import Page
from tutor.ui.table.bars import SHADE
from tutor.ui.table.card_layout import FAINT

_READABLE = 20  # pixels across a card
_MOST_SHOWN = 12  # cards of a hand that is to be emptied


def lay_out(page: Page, goal: GoalProgress, area: Rect) -> None:
    metrics = page.metrics
    is_wide = area.width > 1.3 * area.height
    lines = len(goal.shapes) if isinstance(goal, Melds) else 2
    if not is_wide:
        area = area.inflate(0, min(0, area.width * (5 + 4 * lines) // 10 - area.height))
    reached = isinstance(goal, Melds) and all(shape.filled == shape.size for shape in goal.shapes)
    page.panel(area, SHADE, border=theme.LEAF if reached else None)
    inside = area.inflate(-metrics.gap - metrics.px(4), -metrics.gap - metrics.px(4))
    size = min(inside.height, inside.width // 3) if is_wide else min(inside.height // 3, inside.width // 2)
    cup = take(inside, "right" if is_wide else "top", size, metrics.px(3))
    page.picture(square(size, center=cup.center), signs.picture(Sign.WIN, size, metrics.card_style))
    match goal:
        case Melds(shapes):
            _shapes(page, shapes, inside)
        case Points(have, aim):
            _meter(page, have, aim, inside)
        case EmptyHand(left):
            _cards_to_lose(page, left, inside)
        case _:
            assert_never(goal)


def _shapes(page: Page, shapes: tuple[Shape, ...], area: Rect) -> None:
    """A run's places rise like stairs, as in its sign."""
    gap, longest = page.metrics.px(3), max(shape.size for shape in shapes)
    line = area.height // len(shapes)
    width = max(3, min((area.width + gap) // longest - gap, int((line - 2 * gap) / 1.4)))
    height = round(width * 1.4)
    for index, shape in enumerate(shapes):
        left = area.centerx - (shape.size * (width + gap) - gap) // 2
        bottom = area.top + index * line + (line + height) // 2
        for at in range(shape.size):
            tall = height * (at + 3) // (shape.size + 2) if shape.kind is Kind.RUN else height
            card = shape.cards[at] if at < len(shape.cards) else None
            is_filled = card is not None if shape.cards else at < shape.filled
            colour = None if not is_filled else theme.LEAF if shape.filled == shape.size else theme.PAPER
            place = Panel((width, tall), colour, width // 5, max(1, width // 12), colour or FAINT)
            rect = Rect(left + at * (width + gap), bottom - tall, width, tall)
            if card and width >= _READABLE:
                page.panel(rect.inflate(gap + 1, gap + 1), colour, width // 5)
                page.picture(rect, cards.face(card, width, page.metrics.card_style, False))
            else:
                page.picture(rect, place)


def _meter(page: Page, have: int, aim: int, area: Rect) -> None:
    bar = take(area, "bottom", max(6, min(area.height // 3, page.metrics.px(18))))
    page.panel(bar, (255, 255, 255, 60))
    if have:
        filled = take(bar.copy(), "left", max(bar.height, bar.width * min(have, aim) // aim))
        page.panel(filled, theme.LEAF if have >= aim else theme.PAPER)
    if area.height >= page.metrics.line:
        page.text(area, str(aim), theme.WHITE, page.metrics.title, bold=True)


def _cards_to_lose(page: Page, left: int, area: Rect) -> None:
    """The cards that are left, and an arrow up from them to the table."""
    size = min(area.height // 2, area.width // 2)
    arrow = square(size, center=take(area, "top", size).center)
    page.picture(arrow, icons.icon("lay", size, theme.WHITE))
    count = min(left, _MOST_SHOWN)
    width = max(4, int(area.height / 1.5))
    step = min(width, (area.width - width) // max(1, count - 1))
    first = (
        Rect(0, 0, width, round(width * 1.4)).move_to(center=area.center).move(-step * (count - 1) // 2, 0)
    )
    for at in range(count):
        page.picture(first.move(at * step, 0), Panel(first.size, theme.PAPER, width // 5, 1, theme.MUTED))
