"""The order of the cards in a hand. One that the child has arranged is left alone."""

from functools import lru_cache

from tutor.cards.card import COLOURS, Card, Cards, without
from tutor.coach.advice import Group
from tutor.play.scene import Scene
from tutor.play.table.draft import in_order
from tutor.rules.game import Game

# Red and black take turns, so that neighbouring suits are easy to tell apart.
_SUIT_ORDER = ("C", "D", "S", "H", *COLOURS, "")


def by_suit(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER.index(card.suit), card.rank


def by_number(card: Card) -> tuple[bool, int, int]:
    return card.is_joker, card.rank, _SUIT_ORDER.index(card.suit)


def sorted_hand(hand: Cards, suits_first: bool) -> Cards:
    return tuple(sorted(hand, key=by_suit) if suits_first else sorted(hand, key=by_number))


@lru_cache(maxsize=16)
def melds_in(game: Game, hand: Cards) -> tuple[Group, ...]:
    return tuple(Group(meld.cards, True) for meld in game.arrange(hand).melds)


def groups_of(scene: Scene) -> tuple[Group, ...]:
    """What is marked in the hand at the bottom."""
    state = scene.state
    return melds_in(state.game, state.hands[scene.seat]) if state and state.over else scene.groups


class Orders:
    """Each seat's own order."""

    def __init__(self) -> None:
        self._orders: dict[int, Cards] = {}
        self._grouped: dict[int, Cards] = {}  # as the guide last had it, for when she stops helping

    def keep(self, seat: int, order: Cards) -> None:
        self._orders[seat] = order

    def has(self, seat: int) -> bool:
        return seat in self._orders

    def of(self, scene: Scene, hand: Cards) -> Cards:
        order = self._orders.pop(scene.seat, ())
        if hand and not _is_new(hand, order) and not (scene.state and scene.state.over):
            self._orders[scene.seat] = in_order(hand, order)
            return self._orders[scene.seat]
        last = self._grouped.get(scene.seat, ())

        def place(group: Group) -> tuple[bool, int]:
            """Melds first, and otherwise as they lay, so that groups do not swap places for nothing."""
            return not group.complete, min(last.index(c) if c in last else len(last) for c in group.cards)

        grouped = tuple(card for group in sorted(groups_of(scene), key=place) for card in group.cards)
        if scene.watching:  # nobody can sort it, so it lies as the other open hands do
            return in_order(sorted_hand(hand, suits_first=True), grouped)
        if grouped:
            self._grouped[scene.seat] = in_order(tuple(sorted(hand, key=by_number)), grouped)
        elif _is_new(hand, self._grouped.get(scene.seat, ())):
            self._grouped[scene.seat] = ()
        return in_order(hand, self._grouped.get(scene.seat, ()))


def _is_new(hand: Cards, order: Cards) -> bool:
    return len(without(hand, order)) > len(hand) / 2
