"""The review of a round: one move to praise, and the worst slips."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, partial
from typing import assert_never

from tutor.cards.card import Cards, without
from tutor.cards.meld import Meld
from tutor.coach import coach
from tutor.coach.advice import Slip
from tutor.coach.discarding import is_lone
from tutor.rules.game import State
from tutor.rules.moves import (
    Add,
    Buy,
    DealTo,
    Declare,
    Discard,
    Done,
    Draw,
    Knock,
    Lay,
    Move,
    Pass,
    Swap,
    Table,
    Take,
    TurnUp,
    cards_of,
)
from tutor.rules.view import view_of

SECOND_LOOKS = 2
_DEAR = 10


@dataclass(frozen=True)
class Played:
    """A move that was made."""

    before: State
    move: Move
    after: State
    hinted: bool = False  # a hint had shown a move

    @property
    def seat(self) -> int:
        return self.before.actor

    @cached_property
    def slip(self) -> Slip | None:
        """What was wrong with the move, judged by what the player could know then."""
        return coach.slip(view_of(self.before), self.move)


class Deed(StrEnum):
    """The kinds of move that are praised, best first."""

    TOOK_FOR_MELD = "took-for-meld"  # `cards` made or lengthened the meld `among`
    BOUGHT_FOR_MELD = "bought-for-meld"
    LAID_MELD = "laid-meld"
    LAID_CONTRACT = "laid-contract"
    ADDED = "added"  # `cards` to the meld `among`
    OPENED = "opened"
    PLAYED_TILES = "played-tiles"
    DECLARED = "declared"
    WENT_OUT = "went-out"  # by discarding `cards`
    THREW_DEAR = "threw-dear"  # `cards` was in no meld, and is worth `number`
    KEPT_MELD = "kept-meld"  # threw `cards`, and kept the meld `among`
    THREW_LOOSE = "threw-loose"  # `cards` was in no meld
    LEFT_DISCARD = "left-discard"  # drew, when `cards` was no clear gain
    # For a round with no good move of the player's own.
    USED_HINTS = "used-hints"
    HAD_MELD = "had-meld"  # `among`
    PLAYED_ON = "played-on"
    WAITED = "waited"  # the seat never had a turn


_MODEST = (Deed.THREW_LOOSE, Deed.LEFT_DISCARD)


@dataclass(frozen=True, slots=True)
class Praise:
    deed: Deed
    state: State  # the position to show
    seat: int
    cards: Cards = ()
    among: Cards = ()
    number: int = 0


def second_looks(plays: Sequence[Played]) -> list[Played]:
    """The costliest slips, each of a different kind, in the order that they happened."""
    slips = [
        (played.slip, index) for index, played in enumerate(plays) if played.slip and not _followed(played)
    ]
    worst: dict[StrEnum, int] = {}
    for slip, index in sorted(slips, key=lambda found: (not found[0].blunder, -found[0].cost)):
        worst.setdefault(slip.reason.why, index)
    return [plays[index] for index in sorted(list(worst.values())[:SECOND_LOOKS])]


def done_well(plays: Sequence[Played], seat: int, end: State) -> Praise:
    """The best thing to praise in `seat`'s plays. The kind of move that is praised varies by round."""
    best: dict[Deed, Praise] = {}
    for praise in (
        praise for played in plays if not (played.slip or played.hinted) for praise in _deeds(played)
    ):
        best[praise.deed] = max(best.get(praise.deed, praise), praise, key=lambda p: len(p.cards + p.among))
    found = [best[deed] for deed in Deed if deed in best]
    finest = [praise for praise in found if praise.deed not in _MODEST][:3] or found[:1]
    if not finest and any(played.hinted for played in plays):
        return Praise(Deed.USED_HINTS, end, seat)
    if finest:
        return finest[(end.round - 1) % len(finest)]
    for state in (played.before for played in reversed(plays)):
        for meld in state.game.arrange(state.hand).melds:
            return Praise(Deed.HAD_MELD, state, seat, (), meld.cards)
    return Praise(Deed.PLAYED_ON if plays else Deed.WAITED, end, seat)


def _followed(played: Played) -> bool:
    """Whether it is the short play that a hint showed, which is not to be held against the child."""
    if not (played.hinted and isinstance(played.move, Table)):
        return False
    return len(cards_of(played.move)) >= len(cards_of(coach.simplest(view_of(played.before)).move))


def _praise(played: Played, deed: Deed, cards: Cards, among: Cards = (), number: int = 0) -> Praise:
    return Praise(deed, played.before, played.seat, cards, among, number)


def _deeds(played: Played) -> Iterator[Praise]:
    before, after, game = played.before, played.after, played.before.game
    praise = partial(_praise, played)
    match played.move:
        case Draw() if before.discard and not before.passes:
            yield praise(Deed.LEFT_DISCARD, before.discard[:1])
        case Declare():
            yield praise(Deed.DECLARED, after.hands[played.seat])
        case Discard(card) if before.hand == (card,):
            yield praise(Deed.WENT_OUT, (card,))
        case Take() | Buy():
            card, deed = before.discard[0], Deed.TOOK_FOR_MELD
            if played.move == Buy():
                deed = Deed.BOUGHT_FOR_MELD
            now = game.arrange((*before.hand, card))
            if len(now.loose) <= len(game.arrange(before.hand).loose):
                yield from (praise(deed, (card,), m.cards) for m in now.melds if card in m.cards)
        case Lay(melds):
            yield praise(Deed.LAID_CONTRACT if melds[1:] else Deed.LAID_MELD, cards_of(played.move))
        case Add(card, index):
            yield praise(Deed.ADDED, (card,), before.table[index].cards)
        case Table():
            deed = Deed.PLAYED_TILES if played.seat in before.down else Deed.OPENED
            yield praise(deed, without(before.hand, after.hands[played.seat]))
        case Discard(card):
            melds_held, loose = game.arrange(before.hand)
            # Not being a slip is too little: only a card that was clearly right to throw is praised.
            view = view_of(before)
            clear = is_lone(view, card) or coach.advise(view).move == played.move
            if clear and card in loose and before.hand.count(card) == 1:
                yield from _loose_discard(played, (card,), melds_held)
        case DealTo() | TurnUp() | Draw() | Swap() | Knock() | Done() | Pass():
            return
        case _:
            assert_never(played.move)


def _loose_discard(played: Played, thrown: Cards, held: tuple[Meld, ...]) -> Iterator[Praise]:
    game, praise = played.before.game, partial(_praise, played)
    if game.has_points and game.value(thrown[0]) >= _DEAR:
        yield praise(Deed.THREW_DEAR, thrown, number=game.value(thrown[0]))
    yield from (praise(Deed.KEPT_MELD, thrown, meld.cards) for meld in held)
    yield praise(Deed.THREW_LOOSE, thrown)
