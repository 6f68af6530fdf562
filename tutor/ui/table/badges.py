"""A player's face and marks: who deals, whose turn it is, who has laid down or won."""

from tutor.cards.card import Cards, without
from tutor.play.scene import Choose
from tutor.rules.game import State
from tutor.ui import theme
from tutor.ui.art import figures, icons, shapes
from tutor.ui.geometry import Rect, square, take
from tutor.ui.table.bars import SHADE, pill
from tutor.ui.table.card_layout import CardLayout
from tutor.words.language import _


def face(layout: CardLayout, state: State, seat: int, rect: Rect) -> None:
    page = layout.page
    page.picture(rect, figures.face(layout.scene.players[seat].picture, rect.width), solid=True)
    won = state.outcome and seat in state.outcome.winners
    if won or (seat in state.down and not state.over):
        badge = square(rect.width * 9 // 20, bottomright=rect.move(2, 2).bottomright)
        page.picture(badge, shapes.disc(badge.width, theme.SUN if won else theme.LEAF))
        page.picture(badge, icons.icon("trophy" if won else "check", badge.width * 7 // 10, theme.INK))


def deals(layout: CardLayout, state: State, seat: int) -> bool:
    """After the round the mark gives way to the cards, unless it may be asked about."""
    return seat == state.dealer and (not state.over or isinstance(layout.scene.question, Choose))


def is_lit(layout: CardLayout, state: State, seat: int) -> bool:
    if layout.scene.lit_seats:
        return seat in layout.scene.lit_seats
    return seat in state.outcome.winners if state.outcome else seat == state.actor


def not_being_counted(layout: CardLayout, hand: Cards, seat: int) -> Cards:
    counted = layout.scene.sum
    if counted is None or counted.seat != seat:
        return hand
    return without(hand, (term.of for term in counted.terms if isinstance(term.of, tuple)))


def own_badge_width(layout: CardLayout) -> int:
    page = layout.page
    return max(page.metrics.px(96), page.measure(_("Dealer"), bold=True).width + 2 * page.metrics.gap)


def own_badge(layout: CardLayout, state: State, box: Rect) -> None:
    page, metrics, seat = layout.page, layout.page.metrics, layout.scene.seat
    is_dealer = deals(layout, state, seat)
    lines = min(1 + is_dealer, max(1, (box.height - metrics.px(44)) // metrics.line))
    size = max(8, min(metrics.px(72), box.height - lines * metrics.line - metrics.gap))
    box = Rect(0, 0, box.width, size + lines * metrics.line + metrics.gap + metrics.px(4)).move_to(
        center=box.center
    )
    page.panel(box, SHADE, border=theme.SUN if is_lit(layout, state, seat) else None)
    inside = box.inflate(-metrics.px(8), -metrics.gap)
    face(layout, state, seat, square(size, center=take(inside, "top", size, metrics.px(2)).center))
    if is_dealer:
        pill(page, take(inside, "bottom", metrics.line), _("Dealer"), theme.SAND)
    if inside.height >= metrics.line:
        page.text(inside, layout.names[seat], theme.WHITE, bold=True, trim=True)
