"""Checks what the coach says in a position of any game against calculations of the tests' own."""

import random
from itertools import islice

from tests.coach import card_claims, gin_claims, tile_claims
from tests.coach.rounds import NAMES, played
from tutor.cards.card import without
from tutor.coach import coach
from tutor.rules.moves import Add, Buy, Declare, Discard, Draw, Knock, Lay, Pass, Swap, Table, Take, cards_of
from tutor.rules.view import view_of
from tutor.words.coaching import nudge, sentence

MOVES = {move.__name__.lower(): move for move in (Take, Draw, Lay, Add, Swap, Declare, Buy, Pass)} | {
    "throw": Discard
}
LONGEST = 110


def _card_reason_is_true(state, reason, move, slipped):
    facts = card_claims.Facts(state, reason, slipped or move)
    if slipped:
        return card_claims.SLIPS[reason.why](facts)
    names_move = reason.cards == (cards_of(move) or state.discard[:1] * (reason.why != "declare"))
    return (
        isinstance(move, MOVES[reason.why.split("-")[0]])
        and names_move
        and card_claims.CLAIMS[reason.why](facts)
    )


def _gin_reason_is_true(state, reason, move, slipped):
    return gin_claims.is_true(reason, slipped or move, gin_claims.Facts(state))


def _tile_reason_is_true(state, reason, move, slipped, rows=None):
    facts = tile_claims.Facts(state, reason, move, rows, slipped)
    if isinstance(move, Table):
        assert not (false := tile_claims.false_steps(facts.rows, move.melds)), (false, facts.rows, move)
    return tile_claims.CLAIMS[reason.why](facts)


def _verify(state, reason, move, slipped=None, **more):
    is_true = {"gin": _gin_reason_is_true, "rummikub": _tile_reason_is_true}.get(
        state.game.name, _card_reason_is_true
    )
    text = sentence(reason, NAMES)
    table = [meld.cards for meld in state.table]
    where = text, str(slipped or move), sorted(state.hand), table, state.round, state.game, more
    assert is_true(state, reason, move, slipped, **more), where
    assert len(text) <= LONGEST, where
    assert state.game.has_points or not ("cost" in text or "points" in text), where
    return reason.why


def check(state, slips):
    """Raises `AssertionError` for a false reason. Returns the kind of each that was checked."""
    view, kinds = view_of(state), []
    for advice in dict.fromkeys((coach.advise(view), coach.simplest(view))):
        played(state, advice.move)
        assert nudge(advice.reason, NAMES).endswith(("?", "."))
        kinds.append(_verify(state, advice.reason, advice.move))
        if isinstance(advice.move, Discard | Knock):
            marked = [card for group in coach.marks(view) for card in group.cards]
            assert advice.move.card in without(state.hand, marked), (
                "throws a marked card",
                state.hand,
                advice,
            )
    for move in islice(state.game.legal_moves(state), 14) if slips else ():
        if slip := coach.slip(view, move):
            kinds.append(_verify(state, slip.reason, slip.better.move, move))
    if slips and state.game.rearranges:
        rows = begun(state)
        for advice in coach.finishing(view, rows):
            kinds.append(_verify(state, advice.reason, advice.move, rows=rows))
    return kinds


def begun(state):
    """The table after a child has put out a tile or two: beside one of its own number or colour, or alone."""
    chance, rows = random.Random(len(state.log)), [meld.cards for meld in state.table]
    for tile in chance.sample(state.hand, min(len(state.hand), chance.randint(1, 2))):
        near = [at for at, row in enumerate(rows) if tile.rank == row[0].rank or tile.suit == row[0].suit]
        at = chance.choice([*near, len(rows)])
        rows[at : at + 1] = [(*(rows[at] if at < len(rows) else ()), tile)]
    return tuple(rows)
