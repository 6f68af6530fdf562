"""Cards that are one card short of three that belong together."""

from dataclasses import replace

from tutor.cards.card import Card, Cards
from tutor.cards.meld import MIN_SET, MeldRules, read_meld
from tutor.cards.refusal import Refusal


def missing_from(pair: Cards, rules: MeldRules) -> Cards:
    """The cards that would make three of `pair`."""
    flaw = read_meld(pair, replace(rules, min_run=MIN_SET))
    return flaw.wanted if isinstance(flaw, Refusal) and len(pair) == 2 else ()


def partners(card: Card, others: Cards, rules: MeldRules) -> Cards:
    related = (other for other in others if other.rank == card.rank or other.suit == card.suit)
    return tuple(other for other in related if missing_from((card, other), rules))
