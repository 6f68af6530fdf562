"""The styles of the card games. Each gives the move that it insists on, or None to play as usual."""

from collections.abc import Callable

from tutor.cards.card import JACK, Card, Cards, without
from tutor.coach import coach
from tutor.coach.card_strategy import CardStrategy
from tutor.coach.games import strategy_for
from tutor.coach.gin.plan import lowest_throw
from tutor.coach.ladder.turn import Turn
from tutor.coach.laying import best_play
from tutor.coach.near_melds import go_together
from tutor.coach.seen_cards import last_taken_by, last_thrown_by
from tutor.rules.game import Did, Phase
from tutor.rules.gin import KNOCK_LIMIT, LAST_CARDS
from tutor.rules.moves import Add, Buy, Discard, Draw, Knock, Lay, Move, Pass, Take
from tutor.rules.view import View

HIGH = 10  # points
PATIENT_KNOCK = 3  # the most deadwood that a patient player knocks with
_NEARLY_AS_GOOD = 3  # the best so many discards


def keeps_pictures(turn: Turn) -> Move | None:
    return _keeping(turn, lambda card: card.rank >= JACK)


def keeps_hearts(turn: Turn) -> Move | None:
    return _keeping(turn, lambda card: card.suit == "H")


def grabs_pairs(turn: Turn) -> Move | None:
    """Takes a discard for a mere pair. Never in two turns running, or the stock might never be touched."""
    view, seen = turn.view, turn.view.seen
    if turn.usual != Draw() or not seen.discard:
        return None
    draws = [e.did for e in seen.log if e.seat == view.seat and e.did in (Did.DREW, Did.TOOK)]
    pairs = any(card.rank == seen.discard[0].rank for card in _outside(view, near_melds=False))
    return Take() if pairs and draws[-1:] != [Did.TOOK] else None


def throws_high(turn: Turn) -> Move | None:
    spare = _outside(turn.view, near_melds=True) if isinstance(turn.usual, Discard) else ()
    value = turn.view.seen.game.value
    highest = max(spare, key=lambda card: (value(card), card), default=None)
    return Discard(highest) if highest and value(highest) >= HIGH else None


def copies(turn: Turn) -> Move | None:
    view = turn.view
    thrown = last_thrown_by(view, view.seen.after(view.seat, -1))
    if not (thrown and isinstance(turn.usual, Discard)):
        return None
    loose = _outside(view, near_melds=False)
    alike = tuple(card for card in loose if card.rank == thrown.rank)
    return _best_of(turn, alike) if len(alike) == 1 else None


def remembers(turn: Turn) -> Move | None:
    """Holds back what goes with the next player's latest pick-up, if another discard is nearly as good."""
    view, usual = turn.view, turn.usual
    taken = last_taken_by(view, view.seen.after(view.seat))
    if not (taken and isinstance(usual, Discard)):
        return None
    loose = _outside(view, near_melds=False)
    wanted = [card for card in loose if go_together(card, taken, view.seen.game.meld_rules)]
    if usual.card not in wanted:
        return usual if wanted and usual.card in loose else None
    safe = (card for card in _discards(turn)[:_NEARLY_AS_GOOD] if card in loose and card not in wanted)
    return next(map(Discard, safe), None)


def always_buys(turn: Turn) -> Move | None:
    return Buy() if turn.view.seen.phase is Phase.BUY else None


def never_buys(turn: Turn) -> Move | None:
    return Pass() if turn.usual == Buy() else None


def hides_melds(turn: Turn) -> Move | None:
    """Once the stock has run out it plays as usual, or a round might never end."""
    view = turn.view
    if not isinstance(turn.usual, Lay | Add) or view.seen.refills:
        return None
    play = best_play(view)
    if play is None or len(play.left) <= 1:
        return None
    return _best_of(turn, tuple(card for card in play.left if card != view.seen.taken))


def waits_to_knock(turn: Turn) -> Move | None:
    if not isinstance(turn.usual, Knock) or turn.view.stock_size <= LAST_CARDS:
        return None
    card, deadwood = lowest_throw(turn.view)
    return Discard(card) if deadwood > PATIENT_KNOCK else None


def knocks_at_once(turn: Turn) -> Move | None:
    if turn.view.seen.phase is not Phase.PLAY:
        return None
    card, deadwood = lowest_throw(turn.view)
    return Knock(card) if deadwood <= KNOCK_LIMIT else None


def _keeping(turn: Turn, is_dear: Callable[[Card], bool]) -> Move | None:
    """Throws another card in place of a dear one, unless that would break a meld."""
    usual = turn.usual
    if not (isinstance(usual, Discard) and is_dear(usual.card)):
        return None
    return _best_of(turn, tuple(c for c in _outside(turn.view, near_melds=False) if not is_dear(c)))


def _outside(view: View, near_melds: bool) -> Cards:
    """The cards that may be thrown and are in no meld, nor with `near_melds` in one of those. No jokers."""
    grouped = (card for group in coach.groups(view) if group.complete or near_melds for card in group.cards)
    return tuple(c for c in without(view.hand, grouped) if c != view.seen.taken and not c.is_joker)


def _best_of(turn: Turn, cards: Cards) -> Move | None:
    if len(cards) < 2:
        return Discard(*cards) if cards else None
    return Discard(min(cards, key=_discards(turn).index))


def _discards(turn: Turn) -> list[Card]:
    strategy = strategy_for(turn.view.seen.game)
    assert isinstance(strategy, CardStrategy)
    return strategy.discards(turn.view, turn.strength, turn.seed)
