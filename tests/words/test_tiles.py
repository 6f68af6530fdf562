import pytest

from tutor.cards.notation import read_cards
from tutor.cards.tile_steps import Action, Aim, TileStep
from tutor.coach.rummikub.reasons import TileReason, TileWhy
from tutor.words import language
from tutor.words.coaching import nudge, sentence
from tutor.words.seats import Names
from tutor.words.tile_steps import instruction, narration

NAMES = Names(("Ada", "Mikkel"))


def in_both_languages(say):
    english = say()
    language.use("nb")
    norwegian = say()
    language.use("en")
    assert english != norwegian and "{" not in english + norwegian
    return english, norwegian


@pytest.mark.parametrize("tiles", ["4R", "4R 5R JO", "1R 2R 3R 4R 5R 6R 7R"])
def test_every_reason_is_said_in_both_languages_and_a_nudge_names_no_tile(tiles):
    for why in TileWhy:
        reason = TileReason(why, read_cards(tiles), read_cards("9B 9K 9Y"), number=3)
        in_both_languages(lambda reason=reason: sentence(reason, NAMES))
        if not why.startswith("could"):
            assert "[" not in "".join(in_both_languages(lambda reason=reason: nudge(reason, NAMES)))


@pytest.mark.parametrize("action", Action)
def test_every_step_names_its_tiles(action):
    step = TileStep(action, read_cards("6R 7R"), 0, 1, (), Aim.ROOM, read_cards("8R"))
    said = in_both_languages(lambda: instruction(step)) + in_both_languages(lambda: narration(step, "Pia"))
    assert all("[6R] [7R]" in each for each in said)


def test_an_opening_is_held_against_thirty():
    reason = TileReason(TileWhy.OPEN, read_cards("11R 11B 11K"), number=33)
    assert sentence(reason, NAMES) == "Open with [11R] [11B] [11K]. That makes 33, and you need 30."


def test_two_last_tiles_are_both():
    assert (
        sentence(TileReason(TileWhy.GO_OUT, read_cards("3K 7Y")), NAMES)
        == "You can play both your tiles and win!"
    )
