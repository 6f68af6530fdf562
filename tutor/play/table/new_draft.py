"""The draft that a scene starts with."""

from dataclasses import replace

from tutor.cards.card import Cards, without
from tutor.cards.meld import Kind
from tutor.play.scene import Mood, Pick, Scene
from tutor.play.table.draft import Draft, in_order
from tutor.rules.game import Phase


def hand_of(scene: Scene) -> Cards:
    return scene.hand or (scene.state.hands[scene.seat] if scene.state else ())


def fresh_draft(scene: Scene, hand: Cards, earlier: Draft | None) -> Draft:
    """Cards that were in the `earlier` slots stay there, so that a contract can be built over many turns."""
    state = scene.state
    table = tuple(meld.cards for meld in state.table) if state else ()
    if isinstance(scene.question, Pick):
        return Draft(hand, (*table, ()), len(table), (None,), hand)
    if state and state.game.rearranges:
        return Draft(hand, table, places=hand)
    slots = _slots(scene)
    stay = earlier and earlier.slots == slots and (len(slots) > 1 or scene.acting)
    rows = []
    for row in earlier.rows[earlier.fixed :] if earlier and stay else [()] * len(slots):
        rows.append(without(row, without(row, hand)))
        hand = without(hand, rows[-1])
    draft = Draft(hand, (*table, *rows), len(table), slots, hand)
    if state is None and earlier and scene.mood is Mood.HAPPY and not without(hand, earlier.places):
        # The cards that were not picked stay where they lay.
        return replace(draft, hand=in_order(hand, earlier.places), places=earlier.places)
    return draft


def _slots(scene: Scene) -> tuple[Kind | None, ...]:
    state = scene.state
    if state is None or state.phase in (Phase.DEAL, Phase.OVER):
        return ()
    return state.game.slots(replace(state, turn=scene.seat, asking=()))
