"""What the player at the bottom is aiming for, and how far they have come, to be drawn beside the hand."""

from dataclasses import dataclass, field
from itertools import zip_longest

from tutor.cards.card import Card, Cards
from tutor.cards.meld import MIN_SET, Kind
from tutor.play.scene import Pick, Scene
from tutor.play.table.draft import Draft, kind_of, meld_of
from tutor.play.table.hand_order import groups_of
from tutor.rules.game import Phase, State


@dataclass(frozen=True, slots=True)
class Shape:
    """The places for one meld."""

    size: int
    filled: int = 0
    kind: Kind | None = None
    # Where they are known: the card in each place, or None for one that is missing.
    cards: tuple[Card | None, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class Melds:
    shapes: tuple[Shape, ...]


@dataclass(frozen=True, slots=True)
class Points:
    """The first melds must be worth `aim`."""

    have: int
    aim: int


@dataclass(frozen=True, slots=True)
class EmptyHand:
    left: int


GoalProgress = Melds | Points | EmptyHand


def goal_of(scene: Scene, draft: Draft) -> GoalProgress | None:
    """Only melds that are marked in the hand or built in a slot count, so it gives no answer away."""
    state = scene.state
    if state is None or state.phase is Phase.DEAL:
        return None
    game, is_down = state.game, scene.seat in state.down
    if not game.has_table:
        return _whole_hand(scene, state, draft.hand)
    if game.has_contracts and not is_down:
        return _contract(scene, state, draft)
    if game.opening and not is_down:
        worth = game.running_sum(state, scene.seat, draft.built)
        return Points(worth.total if worth else 0, game.opening)
    return EmptyHand(len(state.hands[scene.seat]))


def _whole_hand(scene: Scene, state: State, hand: Cards) -> Melds | None:
    has_drawn = state.phase is Phase.PLAY and state.turn == scene.seat
    keeps_drawn_card = state.game.closing(state.game.deck(len(state.hands))[0]) is None
    count = len(state.hands[scene.seat]) - has_drawn + (keeps_drawn_card and not state.over)
    fours = count % MIN_SET
    threes = (count - 4 * fours) // MIN_SET
    if threes < 0 or not count:
        return None  # no melds of three and four make a hand of this size
    # In the order of the hand, which stands still from turn to turn.
    place = {card: at for at, card in enumerate(hand)}
    have = sorted(
        (group.cards for group in groups_of(scene)), key=lambda cards: (-len(cards), place.get(cards[0], 0))
    )
    # A whole meld of three fills a shape of three before it begins one of four.
    in_threes = [cards for cards in have if len(cards) == MIN_SET][:threes]
    rest = [*(cards for cards in have if cards not in in_threes), *[()] * count]
    filling = zip([4] * fours + [MIN_SET] * threes, [*rest[:fours], *in_threes, *rest[fours:]], strict=False)
    top = state.game.meld_rules.top
    offered = state.discard[:1] if state.phase is Phase.DRAW and state.turn == scene.seat else ()
    return Melds(
        tuple(
            Shape(size, min(size, len(cards)), cards=_with_gaps(cards, size, top, offered))
            for size, cards in filling
        )
    )


def _with_gaps(cards: Cards, size: int, top: int, offered: Cards) -> tuple[Card | None, ...]:
    """A run's empty places are where a card can go: in its gap, never beyond its highest rank, and
    below it if that is where the `offered` card fits.
    """
    if not 1 < len(cards) < size or len({card.suit for card in cards}) > 1:
        return cards
    by_rank = {card.rank: card for card in cards}
    low, high = min(by_rank), max(by_rank)
    if high - low >= size:  # round the ace
        return cards
    fits_below = Card(low - 1, cards[0].suit) in offered
    first = min(max(low - fits_below, high - size + 1), top - size + 1)
    return tuple(by_rank.get(rank) for rank in range(first, first + size))


def _contract(scene: Scene, state: State, draft: Draft) -> Melds:
    rules, kinds = state.game.meld_rules, state.game.contract(state.round)
    built = () if isinstance(scene.question, Pick) else draft.built
    begun = [row for row in built if len(row) < MIN_SET or meld_of(row, rules)]
    begun += [group.cards for group in scene.groups if set(group.cards) <= set(draft.hand)]
    shapes = []
    for kind in dict.fromkeys(kinds):
        size = rules.min_run if kind is Kind.RUN else MIN_SET
        have = sorted((len(cards) for cards in begun if kind_of(cards) is kind), reverse=True)
        wanted = [kind] * kinds.count(kind)
        shapes += [Shape(size, min(size, n or 0), kind) for each, n in zip_longest(wanted, have) if each]
    return Melds(tuple(shapes))
