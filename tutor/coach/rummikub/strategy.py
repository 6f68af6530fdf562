"""Rummikub: play as many tiles as you can, and draw only when you must."""

import random
from itertools import combinations

from tutor.cards import tile_plays
from tutor.cards.card import JOKER, Card, Cards, without
from tutor.cards.tile_plays import Play
from tutor.cards.tile_steps import Rows, tiles_of
from tutor.coach.advice import Advice, Group, Slip, Strength
from tutor.coach.rummikub.reasons import TileReason, TileWhy, reason_for
from tutor.coach.strategy import Strategy
from tutor.rules.moves import Draw, Move, Pass, Table
from tutor.rules.rummikub import own_melds
from tutor.rules.tile_turn import TileTurn
from tutor.rules.view import View

_OVERLOOKS = 0.25  # the share of its rack that the gentlest player does not notice in a turn
_GLANCE = 3  # so few tiles that it notices them all
_EASY_STEPS = 3  # the longest rearranging that the steady player finds
_NEARLY = 2  # a play this many tiles short of the best is still fine
_LOST_WIN = 100.0


class RummikubStrategy(Strategy):
    def advise(self, view: View) -> Advice:
        return _advice(view, _best(view, view.hand))

    def simplest(self, view: View) -> Advice:
        return _advice(view, _simplest(view, view.hand))

    def choose(self, view: View, strength: Strength, seed: int) -> Move:
        table, rack = _table(view), view.hand
        if strength is Strength.GENTLE and len(rack) > _GLANCE:
            chance = random.Random(f"{seed} {view.seat} {len(view.seen.log)}")
            rack = tuple(tile for tile in sorted(rack) if chance.random() >= _OVERLOOKS)
        if strength is Strength.SHARP or not _opened(view):
            return _move(view, _best(view, rack))
        play = tile_plays.plain_play(table, rack)
        if play is None and strength is Strength.STEADY:
            simplest = TileTurn.of(view.seen).simplest(rack)
            play = simplest if simplest and len(simplest.steps) <= _EASY_STEPS else None
        return _move(view, play)

    def slip(self, view: View, move: Move) -> Slip | None:
        """Saving a joker is a choice, not a slip. Only a missed win or a plain play is a blunder."""
        table, rack, opened = _table(view), view.hand, _opened(view)
        best = _best(view, rack)
        played = without(tiles_of(move.melds), tiles_of(table)) if isinstance(move, Table) else ()
        if best is None or len(played) == len(best.tiles):
            return None
        if len(best.tiles) == len(rack):
            return Slip(TileReason(TileWhy.COULD_GO_OUT, best.tiles), _advice(view, best), _LOST_WIN, True)
        rack = without(rack, (JOKER,) * (rack.count(JOKER) - played.count(JOKER)))
        if (best := _best(view, rack)) is None:
            return None
        more = len(best.tiles) - len(played)
        if played:
            reason = TileReason(TileWhy.COULD_PLAY_MORE, best.tiles, number=more)
            return Slip(reason, _advice(view, best), more, False) if more > _NEARLY else None
        if not opened:
            better = _advice(view, best)
            return Slip(
                TileReason(TileWhy.COULD_OPEN, best.tiles, number=better.reason.number), better, more, True
            )
        simplest = _simplest(view, rack) or best
        plain = all(step.source is None for step in simplest.steps)
        return Slip(TileReason(TileWhy.COULD_PLAY, simplest.tiles), _advice(view, simplest), more, plain)

    def groups(self, view: View) -> tuple[Group, ...]:
        melds = tile_plays.most_tiles((), view.hand) or []
        groups = [Group(meld, True) for meld in melds]
        loose = tuple(sorted(without(view.hand, tiles_of(melds))))
        for pair in combinations(loose[::-1], 2):
            if _nearly_a_meld(*pair) and not without(pair, loose):
                groups.append(Group(pair[::-1], False))
                loose = without(loose, pair)
        return tuple(groups)


def _table(view: View) -> Rows:
    return tuple(meld.cards for meld in view.seen.table)


def _opened(view: View) -> bool:
    return view.seat in view.seen.down


def _best(view: View, rack: Cards) -> Play | None:
    return TileTurn.of(view.seen).best(rack)


def _simplest(view: View, rack: Cards) -> Play | None:
    """The best play itself, unless another is shorter, or as short and leaves more for a second hint."""
    best = _best(view, rack)
    if best is None:
        return None
    play = TileTurn.of(view.seen).simplest(rack)
    return min(best, play or best, key=lambda each: (len(each.steps), len(each.tiles)))


def _move(view: View, play: Play | None) -> Move:
    if play is not None:
        return Table(play.table)
    return Draw() if view.stock_size else Pass()


def _advice(view: View, play: Play | None) -> Advice:
    """The advice to make `play`. With None, for a rack that has no play, it is to draw or pass."""
    table = _table(view)
    if play is None:
        reason = _why_no_play(view)
    elif len(play.tiles) == len(view.hand):
        reason = TileReason(TileWhy.GO_OUT, play.tiles)
    elif _opened(view):
        reason = reason_for(play, table)
    else:
        reason = _why_open(play, table)
    return Advice(_move(view, play), reason)


def _why_open(play: Play, table: Rows) -> TileReason:
    if play.table[: len(table)] == table:
        melds = play.table[len(table) :]
        return TileReason(TileWhy.OPEN, tiles_of(melds), number=tile_plays.worth(melds))
    own = [meld.cards for meld in own_melds(tuple(map(tile_plays.as_meld, play.table)), play.tiles)]
    return TileReason(TileWhy.OPEN_AND_GO_ON, play.tiles, tiles_of(own), number=tile_plays.worth(own))


def _why_no_play(view: View) -> TileReason:
    if not view.stock_size:
        return TileReason(TileWhy.PASS)
    if _opened(view):
        return TileReason(TileWhy.NOTHING_FITS)
    melds = tile_plays.richest(view.hand)
    return TileReason(
        TileWhy.TOO_LOW if melds else TileWhy.NO_MELD, tiles_of(melds), number=tile_plays.worth(melds)
    )


def _nearly_a_meld(high: Card, low: Card) -> bool:
    if high.suit == low.suit:
        return high.rank - low.rank in (1, 2)
    return high.rank == low.rank


STRATEGY = RummikubStrategy()
