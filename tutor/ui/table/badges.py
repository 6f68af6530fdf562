"""A player's face and marks: who deals, whose turn it is, who has laid down or won."""

from functools import partial

from tutor.cards.card import Cards, without
from tutor.lessons.signs import Sign
from tutor.play.scene import Choose
from tutor.rules.game import State
from tutor.ui import theme
from tutor.ui.art import cards, icons, shapes, signs
from tutor.ui.art.svg import remembered
from tutor.ui.geometry import Rect, square, take
from tutor.ui.images import Group, Image, Panel, stacked
from tutor.ui.table.bars import SHADE, pill
from tutor.ui.table.card_layout import CardLayout
from tutor.words.language import _

_FEW = 4
_LONGEST_NAME = 5  # text sizes
_COIN_EDGE = (150, 92, 10)


def ground(layout: CardLayout, state: State, seat: int, cell: Rect) -> None:
    """The seat's panel. When the question is "who?", it is the answer to tap."""
    scene, question = layout.scene, layout.scene.question
    if isinstance(question, Choose) and question.seats:
        layout.page.panel(cell, SHADE, border=theme.SUN if seat == scene.lit_choice else theme.SKY)
        layout.page.control(
            ("choice", seat), cell, question.labels[seat], partial(layout.table_input.answer, seat)
        )
        return
    awaited = layout.dealing and scene.acting and layout.table_input.held
    layout.page.panel(
        cell, SHADE, border=theme.SUN if _is_lit(layout, state, seat) else theme.SKY if awaited else None
    )


def face(layout: CardLayout, state: State, seat: int, rect: Rect) -> None:
    page = layout.page
    layout.face(seat, rect)
    size = rect.width * 9 // 20
    if state.outcome and seat in state.outcome.winners:
        cup = signs.picture(Sign.WIN, size * 4 // 3, page.metrics.card_style)
        page.picture(square(size, center=rect.move(-size // 5, -size // 3).bottomright), cup)
    elif seat in state.down and not state.over:
        tick = stacked(shapes.disc(size, theme.LEAF), icons.icon("check", size * 7 // 10, theme.INK))
        page.picture(square(size, bottomright=rect.move(2, 2).bottomright), tick)
    elif layout.scene.memory_aids and (buys := state.game.buys_open(state, seat)):
        row = coins(buys, max(rect.width // 4, page.metrics.px(11)))
        page.picture(Rect(0, 0, *row.size).move_to(bottomright=rect.move(2, 2).bottomright), row)
    if seat == layout.scene.seat_at_fault:
        page.picture(
            square(size, topright=rect.topright),
            signs.picture(Sign.NO, size * 5 // 4, page.metrics.card_style),
        )
    if _deals(layout, state, seat):
        size = max(
            rect.width * (9 if layout.dealing else 8) // 20, min(rect.width * 2 // 3, page.metrics.px(22))
        )
        mark = stacked(
            shapes.disc(size, theme.SAND),
            cards.back(size * 11 // 20, state.game.tiles, page.metrics.card_style.back),
        )
        page.picture(square(size, bottomleft=rect.move(-size // 6, 0).bottomleft), mark)


@remembered
def coins(count: int, size: int) -> Image:
    """One for each buy that is left."""
    coin, step = Panel((size, size), theme.SUN, size // 2, max(1, size // 8), _COIN_EDGE), size * 2 // 3
    return Group((size + step * (count - 1), size), tuple((coin, (step * at, 0)) for at in range(count)))


def name_width(layout: CardLayout, seat: int) -> int:
    """What a badge needs to show the name whole. A long one is cut short, and is still told from the rest."""
    metrics = layout.page.metrics
    name = layout.page.measure(layout.names[seat], bold=True).width
    return min(name, _LONGEST_NAME * metrics.text) + metrics.gap + metrics.px(2)


def dealers_label(layout: CardLayout, state: State, seat: int, name: Rect) -> None:
    """The word for the mark on the face. It takes the right of `name`, if there is room beside the name."""
    page, word = layout.page, _("Dealer")
    needed = sum(page.measure(each, bold=True).width for each in (word, layout.names[seat]))
    if _deals(layout, state, seat) and needed + 2 * page.metrics.gap < name.width:
        take(name, "right", pill(page, name, word, theme.SAND, "midright").width, page.metrics.px(4))


def own_badge_width(layout: CardLayout) -> int:
    page = layout.page
    is_short = len(layout.table_input.draft.places) <= 4 and not layout.dealing
    least = page.metrics.px(96 if not layout.scene.simple else 160 if is_short else 124)
    return max(
        least,
        name_width(layout, layout.scene.seat),
        page.measure(_("Dealer"), bold=True).width + 2 * page.metrics.gap,
    )


def own_badge(layout: CardLayout, state: State, box: Rect) -> None:
    page, metrics, seat = layout.page, layout.page.metrics, layout.scene.seat
    is_dealer = _deals(layout, state, seat) and box.height > 2 * metrics.line + metrics.px(70)
    words = (1 + is_dealer) * metrics.line + metrics.gap
    size = max(8, min(box.width - 2 * metrics.gap, box.height - words - metrics.px(4)))
    box = box.inflate(0, size + words + metrics.px(4) - box.height)
    ground(layout, state, seat, box)
    inside = box.inflate(-metrics.px(8), -metrics.gap)
    face(layout, state, seat, square(size, center=take(inside, "top", size, metrics.px(2)).center))
    if is_dealer:
        pill(page, take(inside, "bottom", metrics.line), _("Dealer"), theme.SAND)
    page.text(inside, layout.names[seat], theme.WHITE, bold=True, trim=True)


def still_to_deal(layout: CardLayout, state: State, seat: int) -> int:
    """How many empty places to show, while the child deals a small hand."""
    size = state.game.hand_size(len(state.hands), state.round)
    return size - len(state.hands[seat]) if layout.dealing and layout.scene.acting and size <= _FEW else 0


def not_being_counted(layout: CardLayout, hand: Cards, seat: int) -> Cards:
    counted = layout.scene.sum
    if counted is None or counted.seat != seat:
        return hand
    return without(hand, (term.of for term in counted.terms if isinstance(term.of, tuple)))


def _deals(layout: CardLayout, state: State, seat: int) -> bool:
    """After the round the mark gives way to the cards, unless it may be asked about."""
    return seat == state.dealer and (not state.over or isinstance(layout.scene.question, Choose))


def _is_lit(layout: CardLayout, state: State, seat: int) -> bool:
    if layout.scene.lit_seats:
        return seat in layout.scene.lit_seats
    return seat in state.outcome.winners if state.outcome else seat == state.actor
