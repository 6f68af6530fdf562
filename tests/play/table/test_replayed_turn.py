from tests.play.practice.table import sit
from tutor.play.table.spots import HAND
from tutor.play.table.table_input import TableInput


def test_a_tile_that_a_replayed_turn_puts_back_goes_to_its_own_place():
    session = sit("rummikub", ["1R 10B 11B 12B 4K 5K 6K 13Y", "2R 9Y"])
    table_input = TableInput(session)
    first = table_input.draft.hand[0]
    table_input.drop((HAND.card(0),), table_input.draft.free_row())
    table_input.do(session.forward)
    assert table_input.replaying
    while table_input.replaying:
        draft = table_input.draft
        assert [draft.places[at] for at in draft.places_of_hand()] == list(draft.hand)
        table_input.tick()
    assert first in table_input.draft.hand
