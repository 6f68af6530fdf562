"""Whether a goal can be met in this turn. Unlike the search for a hint, this one never gives up."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.cards.card import Cards, without
from tutor.cards.refusal import Refusal
from tutor.cards.tile_plays import every_table
from tutor.cards.tile_search import TileSearch
from tutor.cards.tile_steps import tiles_of
from tutor.lessons.attempt import AUTO, Attempt, Script
from tutor.lessons.goals.reading import Shortcuts
from tutor.lessons.search import Search, by_solution, hopeless, position_key, way
from tutor.rules.game import Phase, State
from tutor.rules.moves import Add, Draw, Lay, Move, Swap, Table, Take
from tutor.rules.tile_turn import TileTurn

_FOR_A_SHORTER_WAY = 300  # moves to try, since the way that is found is told to the child


def reach(start: Attempt, shortcuts: Shortcuts) -> Attempt | None:
    """The attempt solved, or None if that is impossible. Only the work limit stops it short."""
    state, must_play = start.state, shortcuts.must_play
    if shortcuts.coach_decides and state.game.has_table and state.phase in (Phase.DRAW, Phase.PLAY):
        # The coach cannot see the stock, so both piles are tried for it.
        firsts: tuple[Move, ...] = (Draw(), Take()) if state.phase is Phase.DRAW else ()
        solutions: list[Script] = [(first, AUTO) for first in firsts] or [(AUTO,)]
        solved = next(filter(None, (by_solution(replace(start, solution=each)) for each in solutions)), None)
        return solved and (next(iter(Search(start, budget=_FOR_A_SHORTER_WAY)), None) or solved)
    if must_play and state.game.rearranges and not _can_be_played(must_play, state):
        return None
    return way(start) or _depth_first(start, len(state.table) if shortcuts.only_new_melds else 0, set())


def _can_be_played(tiles: Cards, state: State) -> bool:
    if without(tiles, state.hand):
        return False
    table = tiles_of([meld.cards for meld in state.table])
    return TileSearch().solve((), table + tiles, without(state.hand, tiles), at_least=0) is not None


def _depth_first(attempt: Attempt, first_meld: int, seen: set[object]) -> Attempt | None:
    """Nothing is added to the melds before `first_meld`."""
    if not attempt.solved:
        attempt = attempt.settled()
    if attempt.solved or hopeless(attempt):
        return attempt if attempt.solved else None
    for move in _every_move(attempt):
        if isinstance(move, Add) and move.meld < first_meld:
            continue
        after = attempt.play(move)
        if isinstance(after, Refusal) or (key := position_key(after)) in seen:
            continue
        seen.add(key)
        if solved := _depth_first(after, first_meld, seen):
            return solved
    return None


def _every_move(attempt: Attempt) -> Iterator[Move]:
    state = attempt.state
    if not state.game.rearranges:
        moves = state.game.legal_moves(state)
        yield from sorted(moves, key=lambda move: not isinstance(move, Take | Lay | Add | Swap))
        return
    yield from state.game.answers(state)
    rows = tuple(meld.cards for meld in state.table)
    if state.actor in state.down or TileTurn.of(state).opens_onto_table:
        yield from map(Table, every_table(rows, state.hand))
    else:
        yield from (Table(rows + new) for new in every_table((), state.hand))
