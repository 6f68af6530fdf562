"""What a seat has learnt by watching: which cards the others have picked up, and which may still come."""

from collections import Counter
from dataclasses import replace
from functools import cache

from tutor.cards.card import JOKER, Card, Cards
from tutor.coach.near_melds import go_together
from tutor.rules.game import Did, Game
from tutor.rules.view import View

FEW_CARDS = 3


def picked_up(view: View) -> tuple[Cards, ...]:
    """For each seat, the cards that it got face up and has not been seen to part with, oldest first."""
    held: list[list[Card]] = [[] for _ in view.hand_sizes]
    for event in view.seen.log:
        if event.did is Did.TOOK or event.did is Did.BOUGHT:
            held[event.seat] += event.cards
        elif held[event.seat]:
            for card in event.cards:
                if card in held[event.seat]:
                    held[event.seat].remove(card)
        if event.did is Did.SWAPPED:
            held[event.seat].append(JOKER)
    return tuple(map(tuple, held))


def clues(view: View, seat: int) -> dict[Card, Card]:
    """The cards in the hand that `seat` may want, each with the latest pick-up that suggests it."""
    if seat in view.seen.down and not view.seen.game.slots(replace(view.seen, turn=seat, asking=())):
        return {}  # it makes no new melds, so what it picked up says nothing
    rules = view.seen.game.meld_rules
    return {
        card: clue for clue in picked_up(view)[seat] for card in view.hand if go_together(card, clue, rules)
    }


def still_to_come(view: View) -> Counter[Card]:
    """The copies of each card that may be in the stock: not seen, and not known to be in another hand."""
    seen = view.seen
    live = whole_deck(seen.game, len(seen.hands)).copy()
    for seat, cards in enumerate(picked_up(view)):
        live.subtract(view.hand if seat == view.seat else cards)
    live.subtract((*seen.discard, *(card for meld in seen.table for card in meld.cards)))
    return live


def going_round(view: View) -> Counter[Card] | None:
    """Once the stock is made of old discards: the cards that were thrown and that nobody is known to hold.

    Any other card has been in somebody's hand for a long time, and is likely to stay there.
    """
    thrown, refilled = Counter[Card](), False
    for event in view.seen.log:
        refilled |= event.did is Did.REFILLED
        if event.did is Did.DISCARDED or event.did is Did.TURNED_UP:
            thrown.update(event.cards)
    if not refilled:
        return None
    seen = view.seen
    free = whole_deck(seen.game, len(seen.hands)) - Counter(view.hand)
    free.subtract(card for meld in seen.table for card in meld.cards)
    free.subtract(card for seat, cards in enumerate(picked_up(view)) if seat != view.seat for card in cards)
    return thrown & free


@cache
def whole_deck(game: Game, players: int) -> Counter[Card]:
    """The copies of each card in the deck. The result is cached, so it must not be changed."""
    return Counter(game.deck(players))


def last_thrown_by(view: View, seat: int) -> Card | None:
    thrown = (e.cards[0] for e in reversed(view.seen.log) if e.did is Did.DISCARDED and e.seat == seat)
    return next(thrown, None)


def last_taken_by(view: View, seat: int) -> Card | None:
    taken = (e.cards[0] for e in reversed(view.seen.log) if e.did is Did.TOOK and e.seat == seat)
    return next(taken, None)


def nearly_out(view: View) -> int | None:
    """The other seat with the fewest cards, if it has only a few."""
    size, seat = min((size, seat) for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    return seat if 0 < size <= FEW_CARDS else None
