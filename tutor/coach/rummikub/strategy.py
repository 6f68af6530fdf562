"""Rummikub: play as many tiles as you can, but keep a joker until it brings other tiles with it."""

import random
from itertools import combinations

from tutor.cards import tile_plays
from tutor.cards.card import JOKER, Card, Cards, without
from tutor.cards.tile_plays import Play
from tutor.cards.tile_steps import Rows, tiles_of
from tutor.coach.advice import Advice, Group, Slip, Strength
from tutor.coach.rummikub.finishing import finishing
from tutor.coach.rummikub.reasons import TileReason, TileWhy, reason_for
from tutor.coach.seen_cards import nearly_out
from tutor.coach.strategy import Strategy
from tutor.rules.moves import Draw, Move, Pass, Table
from tutor.rules.rummikub import own_melds
from tutor.rules.tile_turn import TileTurn
from tutor.rules.view import View

_OVERLOOKS = 0.25  # the share of its rack that the gentlest player does not notice in a turn
_GLANCE = 3  # so few tiles that it notices them all
# How often a player who sees no plain play goes on to look for a rearrangement.
_LOOKS_AGAIN = {Strength.GENTLE: 0.55, Strength.STEADY: 0.75}
_NEARLY = 2  # a play this many tiles short of the best is still fine
_LOST_WIN, _A_JOKER = 100.0, 4.0


class RummikubStrategy(Strategy):
    def advise(self, view: View) -> Advice:
        return _advice(view, _wisest(view))

    def simplest(self, view: View) -> Advice:
        """A win if there is one. Else a short play, with a joker only if nothing goes without."""
        wisest = _wisest(view)
        if wisest is None or _wins(view, wisest):
            return _advice(view, wisest)
        play = _simplest(view, _less_jokers(view.hand, 0)) or _simplest(view, _less_jokers(view.hand, 1))
        return _advice(view, min(wisest, play if play and _real(play) else wisest, key=_length))

    def finishing(self, view: View, rows: Rows) -> tuple[Advice, ...]:
        return finishing(view, rows, _wins(view, _best(view, view.hand)))

    def choose(self, view: View, strength: Strength, seed: int) -> Move:
        table, rack = _table(view), view.hand
        chance = random.Random(f"{seed} {view.seat} {len(view.seen.log)}")
        if strength is Strength.GENTLE and len(rack) > _GLANCE:
            rack = tuple(tile for tile in sorted(rack) if chance.random() >= _OVERLOOKS)
        if strength is Strength.SHARP or not _opened(view):
            return _move(view, _best(view, rack))
        play = tile_plays.plain_play(table, rack)
        if play is None and chance.random() < _LOOKS_AGAIN[strength]:
            play = TileTurn.of(view.seen).simplest(view.hand)
        return _move(view, play)

    def slip(self, view: View, move: Move) -> Slip | None:
        """Saving a joker is a choice, not a slip. Only a missed win or a plain play is a blunder."""
        table, rack, opened = _table(view), view.hand, _opened(view)
        best = _best(view, rack)
        played = without(tiles_of(move.melds), tiles_of(table)) if isinstance(move, Table) else ()
        if best is None or len(played) == len(rack):
            return None
        if _wins(view, best):
            return Slip(TileReason(TileWhy.COULD_GO_OUT, best.tiles), _advice(view, best), _LOST_WIN, True)
        if set(played) == {JOKER} and not _ends_soon(view):
            return Slip(TileReason(TileWhy.COULD_KEEP_JOKER, played), self.simplest(view), _A_JOKER, False)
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


def _wisest(view: View) -> Play | None:
    """The most real tiles with the fewest jokers. To win, or as the round ends, the jokers go too."""
    best = _best(view, view.hand)
    if best is None or _wins(view, best) or _ends_soon(view):
        return best
    fewer = (_best(view, _less_jokers(view.hand, jokers)) for jokers in range(best.tiles.count(JOKER)))
    return max((*fewer, best), key=_real)


def _wins(view: View, play: Play | None) -> bool:
    return play is not None and len(play.tiles) == len(view.hand)


def _ends_soon(view: View) -> bool:
    return nearly_out(view) is not None or not view.stock_size


def _real(play: Play | None) -> int:
    return len(play.tiles) - play.tiles.count(JOKER) if play else 0


def _less_jokers(rack: Cards, most: int) -> Cards:
    return without(rack, (JOKER,) * (rack.count(JOKER) - most))


def _length(play: Play) -> tuple[int, int]:
    return len(play.steps), len(play.tiles)


def _simplest(view: View, rack: Cards) -> Play | None:
    """The best play itself, unless another is shorter, or as short and leaves more for a second hint."""
    best = _best(view, rack)
    if best is None:
        return None
    play = TileTurn.of(view.seen).simplest(rack)
    return min(best, play or best, key=_length)


def _move(view: View, play: Play | None) -> Move:
    if play is not None:
        return Table(play.table)
    return Draw() if view.stock_size else Pass()


def _advice(view: View, play: Play | None) -> Advice:
    """The advice to make `play`. With None, when no play is worth making, it is to draw or pass."""
    table = _table(view)
    if play is None:
        reason = _why_no_play(view)
    elif len(play.tiles) == len(view.hand):
        reason = TileReason(TileWhy.GO_OUT, play.tiles)
    elif not _real(play) and (seat := nearly_out(view)) is not None:
        reason = TileReason(TileWhy.JOKER_BEFORE_CAUGHT, play.tiles, seat=seat, number=view.hand_sizes[seat])
    elif not _real(play) and not view.stock_size:
        reason = TileReason(TileWhy.JOKER_AT_THE_END, play.tiles)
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
    if _best(view, view.hand):
        return TileReason(TileWhy.KEEP_JOKER, (JOKER,), number=view.seen.game.value(JOKER))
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
