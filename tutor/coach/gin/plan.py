"""What a gin hand is worth: its deadwood, less what it can hope to draw."""

from tutor.cards.card import Card, Cards
from tutor.cards.deadwood import BIT, cards_in, completing, holding, least
from tutor.rules.view import View

# Tuned on matches against a player who knocks at once. Results change little around these values.
_CHANCE_OF_A_CARD = 0.12  # that one wanted card comes in time
_WORTH_OF_A_FIT = 4  # besides the deadwood that it melds, since one more loose card can then go


def deadwood_after(view: View) -> dict[Card, int]:
    """For each card that may be discarded, highest first, the deadwood that it leaves."""
    hand = holding(view.hand)
    return {c: least(hand ^ BIT[c]) for c in sorted(view.hand, reverse=True) if c != view.seen.taken}


def lowest_throw(view: View) -> tuple[Card, int]:
    return min(deadwood_after(view).items(), key=lambda throw: throw[1])


def outlook(hand: int, live: int) -> float:
    """What the hand is worth, in points of deadwood. `live` are the cards that may still come."""
    now = least(hand)
    gains = (now - least(hand | BIT[card]) for card in cards_in(completing(hand) & live))
    return now - _CHANCE_OF_A_CARD * sum(gain + _WORTH_OF_A_FIT for gain in gains if gain >= 0)


def gin_cards(hand: int, live: int) -> Cards:
    """The `live` cards that would give gin."""
    held = cards_in(hand)
    return tuple(
        card
        for card in cards_in(completing(hand) & live)
        if any(not least(hand ^ BIT[card] ^ BIT[spare]) for spare in held)
    )


def exposure(card: Card, hidden: int) -> int:
    """How many of the `hidden` cards, from 0 to 7, could be in a meld of three with `card`."""
    bit = BIT[card]
    alike = (bit << 15 | bit << 30 | bit << 45 | bit >> 15 | bit >> 30 | bit >> 45) & hidden
    held = hidden | bit
    starts = held & held >> 1 & held >> 2 & (bit | bit >> 1 | bit >> 2)
    in_runs = (starts | starts << 1 | starts << 2) & hidden
    return (alike.bit_count() if alike & alike - 1 else 0) + in_runs.bit_count()
