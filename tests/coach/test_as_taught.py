"""The coach advises what the lessons teach, and says the risk when she waits."""

from dataclasses import replace

import pytest

from tests.coach.claims import check
from tests.coach.rounds import NAMES, played, position
from tutor.cards.notation import read_cards
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.game import Did, Event
from tutor.rules.moves import Add, Discard, Draw, Knock, Lay, Pass, Table, Take
from tutor.rules.notation import read_move
from tutor.rules.view import view_of
from tutor.words.coaching import sentence
from tutor.words.refusals import explain

MANY = "AC 3C 7S 9S JD KD 2D 8C"


def advice(state, *moves):
    for move in moves:
        state = played(state, read_move(move))
    check(state, slips=True)
    found = coach.advise(view_of(state))
    return found.move, sentence(found.reason, NAMES)


def late_gin(hand, **keys):
    state = position("gin", hand, "QC JS", phase="play", **keys)
    return replace(state, log=(Event(Did.DISCARDED, 0, state.stock[-1:]),) * 5)


def tiles(rack, other="1R 1B 2B 3B 4B 6B 7B 8B 9B 11K 12K 13K", **keys):
    return position("rummikub", rack, other, table=["10R 10K 10B", "4Y 5Y 6Y"], down=[1, 2], **keys)


def test_a_pair_is_not_worth_the_clue_that_taking_it_gives():
    move, said = advice(position("basic", "7D JC 2H 4C", "9C 2S KH 5S", discard="7S"))
    assert move == Draw() and "see you take it" in said


def test_what_another_player_took_is_not_waited_for():
    state = position("basic", "8C 10C 3D 3S", "QS 2D JH 5C", discard="9C", stock="3C", turn=2)
    state = played(played(played(state, Take()), read_move("discard QS")), Draw())
    move, said = advice(state, "meld 3C 3D 3S")
    assert (str(move), said) == ("discard 10C", "[10C] and [8C] need [9C], but Mikkel took it. Throw [10C].")


def test_melds_are_hidden_only_while_nobody_else_is_near_and_the_risk_is_said():
    hand = "4H 5H 6H 10C 10S QD"
    move, said = advice(position("basic", hand, MANY, phase="play"))
    assert str(move) == "discard QD" and said.endswith("The risk: it can cost 15 points.")
    assert isinstance(advice(position("basic", hand, MANY[:17], phase="play"))[0], Lay)
    assert isinstance(advice(position("basic", f"{hand} 2S", MANY, phase="play"))[0], Lay)


def test_a_thin_hope_is_given_up_for_its_points_when_another_is_nearly_out():
    hand = "JH KH 2C 5S 5D"
    assert str(advice(position("basic", hand, MANY, phase="play"))[0]) == "discard 2C"
    said = advice(position("basic", hand, MANY[:5], phase="play"))[1]
    assert said == "Throw [KH]: it costs 10 points, and Mikkel is nearly out."


@pytest.mark.parametrize(("top", "phase"), [("6H", "draw"), ("2S", "play")])
def test_liverpool_says_why_a_twin_is_of_no_use_to_a_straight(top, phase):
    hand = "5H 6H 7H 9C 10C JC" + " 6H" * (phase == "play")
    state = position("liverpool", hand, MANY, MANY, discard=top, round=3, phase=phase)
    assert "your straight needs only one" in advice(state)[1]


@pytest.mark.parametrize("last", ["AD", "2D", "5D"])
def test_with_five_or_less_she_knocks_although_the_expert_waits(last):
    state = late_gin(f"4C 5C 6C 9D 9H 9S JH QH KH {last} KS")
    assert advice(state)[0] == Knock(*read_cards("KS"))
    assert isinstance(coach.choose(view_of(state), Strength.SHARP, 0), Discard)


def test_when_she_waits_for_gin_she_says_the_risk_and_every_card_or_an_example():
    assert advice(late_gin("AC 2C 3C 9D 9H 9S JH QH KH 7D KS"))[1] == (
        "I would wait: throw [KS] and hope for gin with [4C], [9C] or [10H]. "
        "The risk: the other may knock first."
    )
    assert "[3C], for example." in advice(late_gin("4C 5C 6C 9D 9H 9S JH QH KH 7D KS"))[1]


def test_gin_takes_a_card_that_makes_a_better_meld_of_a_busy_one():
    state = position("gin", "AC AH AS 4C 5C 6C 5H 6H 6S 10S", "QC JS", discard="7C")
    assert advice(state)[0] == Take()


def test_a_pair_that_gin_gives_up_is_no_longer_marked_and_she_says_why():
    state = position("gin", "AC 2C 3C QS KS 4D 6H 2H 3S 5S AD", "QC JS", phase="play")
    assert (
        advice(state)[1]
        == "[KS] and [QS] are nearly a meld, but they count a lot while you wait. Throw [KS]."
    )
    assert read_cards("QS KS") not in [group.cards for group in coach.marks(view_of(state))]


@pytest.mark.parametrize(("top", "move"), [("KS", Take()), ("6S", Take()), ("8H", Take()), ("9S", Draw())])
def test_liverpool_takes_a_card_that_goes_down_with_the_contract(top, move):
    hand = "KC KD KH 6C 6D 6H 3C 9D 2S QS"
    state = position("liverpool", hand, "2C 4D", "5S 7S", discard=top, table=["8C 8D 8S"], down=[2])
    assert advice(state)[0] == move


def test_liverpool_chooses_the_contract_that_leaves_a_new_meld():
    hand, options = "JO 2C 2S 3H 5C 5H 6H 7D 7H 8H 8H 8S 9H 10H", {"after-contract": "new-melds"}
    state = position("liverpool", hand, "2D 4D", "5S 7S", discard="8S", round=3, options=options)
    assert advice(state)[0] == Take()
    assert sorted(map(str, list(coach.auto(state))[-2][1].hands[0])) == ["2C", "2S", "5C", "7D"]


def test_liverpool_buys_the_card_that_completes_the_contract_with_a_joker():
    state = position("liverpool", "KC KD KH JO 6D 3C 9D 2S QS 4H", "2C 4D", "5S 7S", discard="6S", turn=3)
    assert advice(state, "draw")[1] == "Buy [6S]: then you have the whole contract!"


@pytest.mark.parametrize(
    ("hand", "round_", "said"),
    [
        ("KC KD KH 6D 3C 9D 2S QS 4H 8C", 1, "Buy [6S]: two sixes are the start of a set for your contract."),
        ("KC KD KH 7S 3C 9D 2D QH 4H 10C", 2, "Pass: [6S] is not worth a penalty card."),
    ],
)
def test_liverpool_buys_the_second_card_of_a_set_but_not_of_a_straight(hand, round_, said):
    state = position("liverpool", hand, "2C 4D", "5S 7C", discard="6S", turn=3, round=round_)
    assert advice(state, "draw")[1] == said
    asked = view_of(played(state, Draw()))
    assert coach.choose(asked, Strength.SHARP, 0) == Pass() and coach.slip(asked, Pass()) is None


def with_a_spare_joker(hand, other=MANY, **options):
    options = {"decks": "2"} | options
    return position("basic", hand, other, table=["8D 8H 8S", "3H 4H 5H"], phase="play", options=options)


def test_rummy_keeps_a_joker_that_brings_no_other_card_down_and_says_the_risk():
    state = with_a_spare_joker("JO 6H 5S KC")
    assert advice(state)[0] == read_move("add 6H to 2")
    assert advice(state, "add 6H to 2")[1] == (
        "Throw [KC]. Keep the joker: it can help [5S] into a meld. The risk: it can cost 15 points."
    )
    last = view_of(with_a_spare_joker("JO 10S KC", MANY[:8]))
    assert coach.slip(last, read_move("discard 10S")) is None
    assert isinstance(coach.choose(last, Strength.SHARP, 0), Add)


@pytest.mark.parametrize(
    ("hand", "other", "options"),
    [
        ("JO 5S KC", MANY[:5], {}),  # the other is about to go out
        ("JO 7H 10S KC", MANY, {}),  # the joker makes a place for the seven
        ("JO KC", MANY, {}),
        ("JO 5S KC", MANY, {"go-out": "discard"}),  # its meld would leave nothing to throw
    ],
)
def test_rummy_adds_a_joker_that_is_no_good_to_keep(hand, other, options):
    move = advice(with_a_spare_joker(hand, other, **options))[0]
    assert isinstance(move, Add) and move.card.is_joker


def test_a_card_is_taken_when_a_swap_makes_a_place_for_it():
    options = {"decks": "2", "table-jokers": "swap"}
    state = position("basic", "AC 5H 5H 7S KD KS", "2D 4D", table=["AC AH JO"], discard="AS", options=options)
    assert advice(state) == (Take(), "Take [AS]: swap for a joker first, and you can play this card too.")


def test_a_joker_is_kept_until_it_brings_a_tile_wins_or_may_be_caught():
    rack = "JO 13B 7R 2K 5K 9Y 1B 12R"
    move, said = advice(tiles(rack))
    assert move == Draw() and "The risk" in said
    assert coach.simplest(view_of(tiles(rack))).move == Draw()
    assert advice(tiles("JO 13B 7R 2K 5K 1B 10Y"))[1] == "Add [10Y] to [10R] [10K] [10B]."
    for state in (tiles(f"{rack} 8Y"), tiles("JO"), tiles(rack, "1R 2B"), tiles(rack, rest="out")):
        move = advice(state)[0]
        assert isinstance(move, Table) and "JO" in str(move)


@pytest.mark.parametrize(
    ("game", "options", "ending"),
    [("liverpool", {}, "any 3."), ("basic", {"decks": "2"}, "any 3."), ("basic", {}, "[3C] or [3D].")],
)
def test_with_several_decks_a_pair_can_use_any_suit(game, options, ending):
    state = position(game, "3H 3S 9D", "2C", "4C", phase="play", options=options)
    refusal = state.game.play(state, read_move("meld 3H 3S"))
    assert explain(refusal, state.game, NAMES).endswith(ending)
