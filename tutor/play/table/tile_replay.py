"""A rearranged table, shown one small step at a time so that it never suddenly looks different."""

from dataclasses import replace

from tutor.cards.card import without
from tutor.cards.tile_steps import TileStep, small_steps, tiles_of
from tutor.play.players import names_of
from tutor.play.scene import Scene
from tutor.play.table.draft import Draft
from tutor.rules.game import Did, State, with_item
from tutor.words.tile_steps import instruction, narration


def steps_between(before: State, draft: Draft, after: State) -> list[TileStep]:
    """The steps of the one play that leads from `before`, as it lies in `draft`, to `after`."""
    if after.log[:-1] != before.log or not after.log or after.log[-1].did is not Did.PLAYED_TILES:
        return []
    return list(small_steps(draft.rows, [meld.cards for meld in after.table]))


def during(step: TileStep, before: Scene) -> Scene:
    state = before.state
    assert state
    played = without(tiles_of(step.rows), tiles_of([meld.cards for meld in state.table]))
    hands = with_item(state.hands, state.turn, without(state.hand, played))
    name = names_of(before.players, before.seat)[state.turn]
    own = instruction(step) if before.acting else before.speech  # a clicker makes the child's move
    return before._replace(
        state=replace(state, hands=hands),
        speech=own if state.turn == before.seat else narration(step, name),
        acting=False,
        go_on=None,
        arrow=None,
        lit=(),
        faults=(),
    )
