"""What must hold after any event. It runs in a browser too."""

from collections import Counter

from tutor.cards.card import without
from tutor.play.table.new_draft import hand_of
from tutor.ui.table.screen import TableScreen


def check(app):
    """There is a way on, and no card is lost or doubled."""
    assert app.page.controls, f"no way on from {app.screen}"
    if not isinstance(app.screen, TableScreen):
        return
    table_input = app.screen.table_input
    scene, draft = table_input.scene(), table_input.draft
    state = scene.state
    assert table_input.pending or scene.acting or scene.question or scene.go_on, f"stuck at {scene.speech!r}"
    on_table = [card for meld in state.table for card in meld.cards] if state else []
    if not table_input.replaying and (state or scene.hand):
        assert Counter(sum(draft.rows, draft.hand)) == Counter((*hand_of(scene), *on_table))
    if state and not table_input.replaying:
        everything = (*sum(state.hands, ()), *state.stock, *state.discard, *on_table)
        assert not without(everything, state.game.deck(len(state.hands)))
        assert scene.progress or len(everything) == len(state.game.deck(len(state.hands)))
