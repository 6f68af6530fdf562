"""Looking back at a round: one thing done well, and the moments worth a second look."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tutor.cards.card import Cards, without
from tutor.cards.meld import Meld
from tutor.coach import coach
from tutor.coach.advice import Slip
from tutor.rules.moves import Add, Buy, Discard, Lay, Move, Table, Take, cards_of
from tutor.rules.state import State
from tutor.rules.view import view_of

SECOND_LOOKS = 2
_DEAR = 10


@dataclass(frozen=True)
class Played:
    """A move that was made."""

    before: State
    move: Move
    after: State

    @property
    def seat(self) -> int:
        return self.before.actor

    @cached_property
    def slip(self) -> Slip | None:
        """Judged by what the player could know then."""
        return coach.slip(view_of(self.before), self.move)


class Deed(StrEnum):
    TOOK_FOR_MELD = "took-for-meld"  # `cards` made or lengthened the meld `among`
    BOUGHT_FOR_MELD = "bought-for-meld"
    LAID_MELD = "laid-meld"
    LAID_CONTRACT = "laid-contract"
    ADDED = "added"  # `cards` to the meld `among`
    OPENED = "opened"
    PLAYED_TILES = "played-tiles"
    THREW_DEAR = "threw-dear"  # `cards` was in no meld, and is worth `number`
    KEPT_MELD = "kept-meld"  # threw `cards`, and kept the meld `among`
    THREW_LOOSE = "threw-loose"  # `cards` was in no meld


@dataclass(frozen=True, slots=True)
class Praise:
    deed: Deed
    played: Played
    cards: Cards
    among: Cards = ()
    number: int = 0


def second_looks(plays: Sequence[Played]) -> list[Played]:
    """The costliest slips, each of a different kind, in the order that they happened."""
    slips = [(played.slip, index) for index, played in enumerate(plays) if played.slip]
    worst: dict[StrEnum, int] = {}
    for slip, index in sorted(slips, key=lambda found: (not found[0].blunder, -found[0].cost)):
        worst.setdefault(slip.reason.why, index)
    return [plays[index] for index in sorted(list(worst.values())[:SECOND_LOOKS])]


def done_well(plays: Sequence[Played]) -> Praise | None:
    """A good move among one player's. Which kind is praised varies from round to round."""
    best: dict[Deed, Praise] = {}
    for praise in (praise for played in plays if not played.slip for praise in _deeds(played)):
        best[praise.deed] = max(best.get(praise.deed, praise), praise, key=lambda p: len(p.cards + p.among))
    finest = [best[deed] for deed in Deed if deed in best][:3]
    if len(finest) > 1 and finest[-1].deed is Deed.THREW_LOOSE:
        finest.pop()
    return finest[(plays[0].before.round - 1) % len(finest)] if finest else None


def _deeds(played: Played) -> Iterator[Praise]:
    before, after, game = played.before, played.after, played.before.game
    match played.move:
        case Take() | Buy():
            card, deed = before.discard[0], Deed.TOOK_FOR_MELD
            if played.move == Buy():
                deed = Deed.BOUGHT_FOR_MELD
            now = game.arrange((*before.hand, card))
            if len(now.loose) <= len(game.arrange(before.hand).loose):
                yield from (Praise(deed, played, (card,), m.cards) for m in now.melds if card in m.cards)
        case Lay(melds):
            yield Praise(Deed.LAID_CONTRACT if melds[1:] else Deed.LAID_MELD, played, cards_of(played.move))
        case Add(card, index):
            yield Praise(Deed.ADDED, played, (card,), before.table[index].cards)
        case Table():
            deed = Deed.PLAYED_TILES if played.seat in before.down else Deed.OPENED
            yield Praise(deed, played, without(before.hand, after.hands[played.seat]))
        case Discard(card):
            melds_held, loose = game.arrange(before.hand)
            if card in loose and before.hand.count(card) == 1:
                yield from _loose_discard(played, (card,), melds_held)


def _loose_discard(played: Played, thrown: Cards, held: tuple[Meld, ...]) -> Iterator[Praise]:
    game = played.before.game
    if game.has_points and game.value(thrown[0]) >= _DEAR:
        yield Praise(Deed.THREW_DEAR, played, thrown, number=game.value(thrown[0]))
    yield from (Praise(Deed.KEPT_MELD, played, thrown, meld.cards) for meld in held)
    yield Praise(Deed.THREW_LOOSE, played, thrown)
