from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.cards.card import COLOURS, pack
from tutor.cards.malformed import Malformed
from tutor.cards.notation import read_cards, write_cards
from tutor.words.markup import chips
from tutor.words.names import plain, spoken

EVERY_CARD = pack(jokers=1) + pack(COLOURS)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("sparess, Hjerterdame, ruter7, oransje 10", "AS QH 7D 10Y"),
        ("7h TS 10s", "7H 10S 10S"),
        ("7♥ ♥8 ♥️9 10♥️", "7H 8H 9H 10H"),
        ("hjerter 7, spar dame, Kløver ess", "7H QS AC"),
        ("7 of hearts, the queen of spades and the joker", "7H QS JO"),
        ("7r, rød 7, red 13, blå 1", "7R 7R 13R 1B"),
        ("5H,6H\u00a07H", "5H 6H 7H"),
        ("", ""),
    ],
)
def test_spellings(text, cards):
    assert write_cards(read_cards(text)) == cards


@pytest.mark.parametrize("text", ["1H", "11S", "14R", "AR", "7", "hjerter", "rød dame", "7X"])
def test_what_is_no_card_is_named(text):
    with pytest.raises(Malformed, match=f"“{text}” is not a card"):
        read_cards(text)


def test_every_card_can_be_typed_as_it_is_written_or_said(lang):
    for text in (write_cards(EVERY_CARD), plain(chips(EVERY_CARD)), spoken(chips(EVERY_CARD))):
        assert read_cards(text) == EVERY_CARD


@given(st.text() | st.text("1079AJQKCHRO ,♥\ufe0f"))
@pytest.mark.thorough
@pytest.mark.thorough
def test_any_text_is_cards_or_a_clear_error(text):
    with suppress(Malformed):
        assert set(read_cards(text)) <= set(EVERY_CARD)
