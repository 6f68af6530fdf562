"""The whole deck, face up. Every card keeps its place, and leaves a shadow when it is taken."""

from collections import Counter
from functools import partial

from tutor.cards.card import JOKER, RANKS, Card
from tutor.play.table.hand_order import by_suit
from tutor.ui.art import cards as art
from tutor.ui.fit_rows import height_of
from tutor.ui.geometry import Rect, take
from tutor.ui.our_table.card_places import DECK, CardPlaces
from tutor.ui.table.sprites import Placed
from tutor.words.markup import chip

_TAKEN = (10, 48, 43, 205)
_SUITS = 4
_WOOD = (104, 66, 38)
_CARD_STEP, _TILE_STEP = 0.9, 1.05


def height(board: CardPlaces, room: Rect) -> int:
    gap = board.page.metrics.gap
    return _SUITS // _side_by_side(board) * (height_of(_width(board, room)) + gap) + gap


def lay_out(board: CardPlaces, area: Rect, room: Rect) -> None:
    """`room` is what `height` was given."""
    page, gap, width = board.page, board.page.metrics.gap, _width(board, room)
    cards = sorted(set(_deck(board)) - {JOKER}, key=by_suit)
    suits = [cards[start : start + len(RANKS)] for start in range(0, len(cards), len(RANKS))]
    step = int(width * _step(board))
    suit_width = step * (len(RANKS) - 1) + width
    jokers = JOKER in _deck(board)
    across = _side_by_side(board)
    inside = Rect(0, 0, across * (suit_width + gap) - gap + jokers * (width + gap), area.height - 2 * gap)
    inside = inside.move_to(center=area.center)
    board.deck_area = inside.inflate(2 * gap, 2 * gap)
    page.panel(board.deck_area, _WOOD)
    left = Counter(board.table.left())
    for index, suit in enumerate(suits):
        line, half = divmod(index, across)
        first = Rect(*inside.topleft, width, height_of(width))
        first = first.move(half * (suit_width + gap), line * (first.height + gap))
        for at, card in enumerate(suit):
            seen = width if card == suit[-1] else min(step, width)
            _card(board, card, first.move(at * step, 0), seen, left[card])
    if jokers:
        rect = Rect(0, 0, width, height_of(width)).move_to(center=take(inside, "right", width).center)
        _card(board, JOKER, rect, width, left[JOKER])


def _card(board: CardPlaces, card: Card, rect: Rect, seen: int, copies: int) -> None:
    page = board.page
    face = art.face(card, rect.width, page.metrics.card_style, board.tiles)
    if copies > 1:
        page.picture(rect.move(0, page.metrics.px(4)), face)
    page.picture(rect, face)
    if not copies:
        page.panel(rect, _TAKEN, max(1, round(rect.width * 0.08)))
    board.in_deck += [Placed(card, DECK, rect, buried=True)] * copies
    control = Rect(*rect.topleft, seen, rect.height)
    page.control(card, control, chip(card), partial(board.table.pick, card), draggable=copies > 0)


def _deck(board: CardPlaces) -> tuple[Card, ...]:
    layout = board.table.layout
    return layout.game.deck(len(layout.hands))


def _side_by_side(board: CardPlaces) -> int:
    """How many suits share a line. An upright screen has room for large cards, until the rows need it."""
    return 1 if board.page.metrics.upright and not board.crowded else 2


def _step(board: CardPlaces) -> float:
    return _TILE_STEP if board.tiles else _CARD_STEP


def _width(board: CardPlaces, room: Rect) -> int:
    metrics = board.page.metrics
    across = _side_by_side(board) * (_step(board) * (len(RANKS) - 1) + 1) + (JOKER in _deck(board))
    return min(int((room.width - 4 * metrics.gap) / across), metrics.px(62 if metrics.upright else 46))
