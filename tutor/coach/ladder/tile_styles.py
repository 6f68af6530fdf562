"""The styles of Rummikub. Each gives the move that it insists on, or None to play as usual."""

from dataclasses import replace

from tutor.cards import tile_plays
from tutor.cards.card import JOKER, Cards, without
from tutor.cards.tile_plays import Play
from tutor.cards.tile_steps import tiles_of
from tutor.coach.ladder.turn import Turn
from tutor.rules.moves import Draw, Move, Pass, Table
from tutor.rules.tile_turn import TileTurn

SMALL_STEP = 3  # tiles
BIG_OPENING = 40


def small_steps(turn: Turn) -> Move | None:
    table, tiles = TileTurn.of(turn.view.seen), _played(turn)
    if not table.opened or len(tiles) <= SMALL_STEP:
        return None
    play = table.simplest(tiles)
    return _making(turn, play if play and len(play.tiles) <= SMALL_STEP else None)


def spends_jokers(turn: Turn) -> Move | None:
    table, usual = TileTurn.of(turn.view.seen), turn.usual
    jokers = (JOKER,) * without(turn.view.hand, _played(turn)).count(JOKER)
    if not (table.opened and jokers):
        return None
    play = tile_plays.plain_play(usual.melds if isinstance(usual, Table) else table.table, jokers)
    return Table(play.table) if play else None


def saves_up(turn: Turn) -> Move | None:
    """With the pool empty there is nothing to wait for."""
    view = turn.view
    if len(_played(turn)) != 1 or len(view.hand) == 1 or not view.stock_size:
        return None
    play = TileTurn.of(view.seen).best(view.hand)
    return _making(turn, play if play and len(play.tiles) > 1 else None)


def opens_big(turn: Turn) -> Move | None:
    table, usual = TileTurn.of(turn.view.seen), turn.usual
    if table.opened or not isinstance(usual, Table) or not turn.view.stock_size:
        return None
    return Draw() if tile_plays.worth(usual.melds) - tile_plays.worth(table.table) < BIG_OPENING else None


def keeps_jokers(turn: Turn) -> Move | None:
    view = turn.view
    if JOKER not in view.hand:
        return None
    play = TileTurn.of(view.seen).best(view.hand)
    if play and len(play.tiles) == len(view.hand):
        return Table(play.table)
    if JOKER not in _played(turn):
        return None
    without_jokers = replace(view, seen=view.seen.losing((JOKER,) * view.hand.count(JOKER)))
    return replace(turn, view=without_jokers).usual


def plays_all(turn: Turn) -> Move | None:
    """The Expert's own play, when it is a big one."""
    return turn.usual if turn.view.seat in turn.view.seen.down and len(_played(turn)) > SMALL_STEP else None


def _played(turn: Turn) -> Cards:
    """The tiles that the usual move takes from the rack."""
    usual, table = turn.usual, (meld.cards for meld in turn.view.seen.table)
    return without(tiles_of(usual.melds), tiles_of(tuple(table))) if isinstance(usual, Table) else ()


def _making(turn: Turn, play: Play | None) -> Move:
    if play:
        return Table(play.table)
    return Draw() if turn.view.stock_size else Pass()
