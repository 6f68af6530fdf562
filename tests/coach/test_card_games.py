"""The coach in written positions of kids, rummy and Liverpool: the tactics, going out, and slips."""

import pytest

from tests.coach.claims import check
from tests.coach.rounds import NAMES, computer, played, position, states
from tutor.cards.notation import write_cards
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.rules.games import GAMES
from tutor.rules.notation import read_move
from tutor.rules.view import view_of
from tutor.words import language
from tutor.words.coaching import sentence

OTHERS = ("2S 4S 6D 10D", "3C 5S 8D QD")


def at(game, hand, *moves, **keys):
    state = position(game, hand, *OTHERS[: min(GAMES[game].players) - 1], **keys)
    for move in moves:
        state = played(state, read_move(move))
    return state


def says(state):
    check(state, slips=True)
    return sentence(coach.advise(view_of(state)).reason, NAMES)


def plays(state):
    return [str(move) for move, _ in coach.auto(state)]


def wins(state):
    *_, (_, last) = coach.auto(state)
    return last.over and last.outcome.winners == (0,)


def slip(state, move):
    found = coach.slip(view_of(state), read_move(move))
    return found and (str(found.reason.why), found.blunder)


@pytest.mark.parametrize("game", ["kids", "basic"])
def test_a_discard_that_completes_a_meld_is_taken(game):
    state = at(game, "7C 7S 2H 5D 9H QC KD", discard="7H")
    assert says(state) == "Take [7H]: it makes three sevens."
    language.use("nb")
    assert says(state) == "Ta [7H], så får du tre sjuere."
    assert slip(state, "draw") == ("missed-discard", False)


def test_the_highest_card_that_fits_nothing_goes_first():
    state = at("basic", "KS 3D 8C QH QC 5H 6H", discard="AD", phase="play")
    assert plays(state) == ["discard KS"]
    assert slip(state, "discard 3D") == ("kept-costly", False)
    assert slip(state, "discard 5H") == ("broke-near", False)
    assert slip(state, "discard 8C") is None


def test_the_next_player_is_not_fed():
    moves = ("discard 9H", "take", "discard 2S", "draw")
    state = at("basic", "9H 9C 4D AS AH", *moves, discard="KD", stock="AC", phase="play")
    state = played(state, read_move("meld AS AH AC"))
    assert says(state) == "Keep [9C]: Mikkel picked up [9H]. Throw [4D]."
    assert slip(state, "discard 9C") == ("fed-next", False)


def test_a_pair_whose_cards_are_gone_is_given_up():
    state = at("kids", "KS KH 5C 6C 2D 3D 9H 9S", discard="KC KD", phase="play")
    assert says(state) == "[KH] and [KS] are waiting for cards that are gone. Throw [KH]."


def test_kids_splits_a_long_run_to_declare_and_never_throws_the_taken_card_back():
    assert wins(at("kids", "2H 3H 4H 5H 6H 7H KS", discard="8H"))
    assert plays(at("kids", "3H 4H 5H 9C 9D 9S 6H", phase="play", taken="6H")) == ["declare 3H"]
    assert plays(at("kids", "3H 4H 5H 9C 9D 9S", discard="9H", options={"goal": "with-drawn-card"})) == [
        "take",
        "declare",
    ]
    assert not wins(at("kids", "2H 3H 4H 5H 6H 7C 8C 9C 10C JC KD", phase="play"))


def test_breaking_a_meld_and_passing_up_a_win_are_blunders():
    assert slip(at("kids", "3H 4H 5H 9C 9D KS 2C", phase="play"), "discard 4H") == ("broke-meld", True)
    assert slip(at("kids", "3H 4H 5H 9C 9D 9S 2C", phase="play"), "discard 2C") == ("missed-win", True)
    assert slip(at("kids", "3H 4H 5H 9C 9D KS", discard="9S"), "draw") == ("missed-winning-card", True)
    state = at("basic", "5H 6H 7H 7C 7D 4H", phase="play")
    assert slip(state, "meld 5H 6H 7H") == ("missed-win", True)
    assert slip(state, "meld 7H 7C 7D") is slip(state, "meld 4H 5H 6H") is None


def test_going_out_by_a_chain_of_adds_with_a_joker_at_the_low_end():
    state = at("basic", "3H JO KS", table=["5H 6H 7H"], phase="play", options={"decks": "2"})
    assert plays(state) == ["add JO to 1 low", "add 3H to 1", "discard KS"]


def test_a_card_is_kept_back_when_the_last_one_must_be_discarded():
    state = at("basic", "5H 6H 7H", discard="8H", options={"go-out": "discard"})
    assert plays(state) == ["take", "meld 6H 7H 8H", "discard 5H"]


def test_the_coach_keeps_out_of_a_dead_end():
    state = at("basic", "5H 6H 7H KC", phase="play", taken="KC")
    assert len(plays(state)) == 1 and plays(state)[0].startswith("discard")
    assert says(at("basic", "5H KC", phase="play", taken="KC")).startswith(
        "Throw [5H]. You may not throw back [KC]"
    )


@pytest.mark.parametrize(("discard", "pairs"), [("3C JS", ["9C 9D"]), ("JS 3C", ["QS KS", "9C 9D"])])
def test_groups_are_the_melds_and_the_pairs_that_can_still_be_completed(discard, pairs):
    state = at("basic", "5H 6H 7H 9C 9D QS KS 2D", discard=discard)
    groups = [(write_cards(group.cards), group.complete) for group in coach.groups(view_of(state))]
    assert groups == [("5H 6H 7H", True), *((pair, False) for pair in pairs)]


def test_liverpool_lays_the_contract_and_then_adds_all_it_can():
    state = at("liverpool", "7C 7D 7H KS KH KD KC 9H 2D 4C", table=["5H 6H 7H 8H"], down=[2], phase="play")
    *_, (_, last) = coach.auto(state)
    assert 0 in last.down and len(last.hands[0]) == 1
    assert slip(state, "discard 7C") == ("broke-contract", True)


def test_liverpool_goes_out_with_the_contract_that_leaves_the_right_cards():
    hand = "7C 7D 7H 8H 9H 10H 6H JO QS"
    assert wins(at("liverpool", hand, round=2, phase="play"))
    assert wins(at("liverpool", "AH 2H 3H 4H JH QH KH AH 5C 6C 8C 9C", round=7, discard="7C"))


@pytest.mark.parametrize(
    ("hand", "card", "round_", "words"),
    [
        ("7C 7D 2H 4S 9D JC KS 5H 8S QH", "7H", 1, "Buy [7H]: three sevens"),
        ("7C 7D 2H 4S 9D JC KS 5H 8S QH", "JO", 1, "Buy [JO]!"),
        ("7C 7D 2H 4S 9D JC KS 5H 8S QH", "3D", 1, "Pass"),
        ("7C 7D 2C 4S 9D JC KS 5S 8S QD", "7H", 3, "You do not need [7H]"),
        ("2H 3H 4H 7C 8C 9C JS QS KS 5D", "5H", 7, "Buy [5H]. Three straights need 12 cards"),
        ("2H 3H 9H 7C 8C AD JS QS 4S 5D", "10D", 7, "You must buy once"),
        ("2H 3H 4H 7C 8C 9C JS QS KS 5D 9D 2S", "5H", 7, "Pass"),
    ],
)
def test_buying_follows_the_contract(hand, card, round_, words):
    state = at("liverpool", hand, "draw", discard=card, round=round_, turn=3)
    assert says(state).startswith(words)


def test_the_last_round_is_said_to_need_a_buy():
    assert "buy" in says(at("liverpool", "2H 3H 4H 7C 8C 9C JS QS KS 5D", round=7, discard="10D"))
    assert "must buy" in says(at("liverpool", "2H 3H 4H 5H 7C 8C 9C 10C JS QS KS", round=7, phase="play"))


@pytest.mark.parametrize("game", ["kids", "basic"])
def test_the_gentlest_overlooks_some_discards_and_clings_to_high_pairs(game):
    def choices(state, strength):
        return {str(coach.choose(view_of(state), strength, seed)) for seed in range(20)}

    state = at(game, "7C 7S 2H 5D 9H QC KD", discard="7H")
    assert (choices(state, Strength.GENTLE), choices(state, Strength.SHARP)) == ({"take", "draw"}, {"take"})
    state = at(game, "KS KH 5C 6C 2D 3D 9H 9S", discard="KC KD", phase="play")
    assert not choices(state, Strength.GENTLE) & {"discard KS", "discard KH"}


@pytest.mark.parametrize("game", ["kids", "basic"])
def test_six_players_collect_the_cards_that_go_round_so_that_somebody_wins(game):
    ends = [list(states(GAMES[game](), [computer(Strength.GENTLE)] * 6, seed))[-1] for seed in range(12)]
    assert sum(bool(end.outcome.winners) for end in ends) >= 11


@pytest.mark.parametrize("game", ["kids", "basic"])
def test_the_best_player_beats_the_gentlest(game):
    players = [computer(Strength.GENTLE), computer(Strength.SHARP)]
    winners = [list(states(GAMES[game](), players, seed))[-1].outcome.winners for seed in range(16)]
    assert winners.count((1,)) > winners.count((0,))


def test_passing_on_a_good_card_is_questioned_while_the_last_round_still_needs_a_buy():
    def passing(card):
        state = at("liverpool", "2H 3H 4H 7C 8C 9C JS QS KS 5D", "draw", discard=card, round=7, turn=3)
        check(state, slips=True)
        return slip(state, "pass")

    assert passing("5H") == ("missed-needed-buy", True)
    assert passing("KD") is None
