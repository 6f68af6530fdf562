"""Once the stock is refilled it holds only old discards, so a player who remembers knows what will come.

Without this, a table of six throws the same few cards round and round until nobody has won.
"""

from itertools import combinations

from tutor.cards.card import Card, Cards
from tutor.coach.advice import Reason
from tutor.coach.habits import Perception
from tutor.coach.near_melds import chances, completing, near_melds
from tutor.coach.reasons import CardReason, CardWhy
from tutor.rules.game import Did


def fresh_start(perception: Perception, card: Card) -> float:
    """What a single card is worth for the melds that it would make with two of those that go round."""
    rules, circling = perception.view.seen.game.meld_rules, perception.circling or ()
    alike = [other for other in circling if other.rank == card.rank or other.suit == card.suit]
    return 0.4 * min(3, sum(card in completing(*pair, rules) for pair in combinations(alike, 2)))


def why_take_for_pair(perception: Perception, card: Card, loose: Cards) -> Reason | None:
    """The reason to take a card for a pair, if the hand has nothing to wait for.

    Never straight after another take, so that the stock runs down.
    """
    view, rules = perception.view, perception.view.seen.game.meld_rules
    if perception.circling is None or len(loose) < 2 or near_melds(loose, rules, perception.circling):
        return None
    picks = (event.did for event in reversed(view.seen.log) if event.did in (Did.DREW, Did.TOOK))
    coming = perception.circling.copy()
    coming[card] -= 1
    mate = max(sorted(loose), key=lambda other: chances(card, other, rules, coming))
    if next(picks, None) is not Did.DREW or chances(card, mate, rules, coming) <= 0:
        return None
    return CardReason(CardWhy.TAKE_FOR_PAIR, (card,), (mate,))
