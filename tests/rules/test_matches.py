import pytest

from tutor.cards.card import JOKER, pack, shuffled
from tutor.cards.malformed import Malformed
from tutor.cards.notation import write_cards
from tutor.rules.game import Length
from tutor.rules.match import dealt, match_winners, next_round
from tutor.rules.notation import read_move
from tutor.rules.position import read_game, read_position


def after(*moves, **position):
    state = read_position({"phase": "play", **position})
    for move in moves:
        state = state.game.play(state, read_move(move))
    return state


def test_the_shuffle_never_changes_since_saved_rounds_depend_on_it():
    assert write_cards(shuffled(pack(), 1)[:8]) == "KC AH 9C 8D 7S 9S 10H 6S"
    assert (
        write_cards(read_position({"game": "gin", "players": 2, "seed": 7}).hands[0])
        == "AC 2D 10S KD 5S JH 6S QH QD 8S"
    )


@pytest.mark.parametrize(
    ("game", "options", "players", "round_", "size"),
    [
        *(("kids", {}, players, 1, size) for players, size in ((2, 10), (3, 7), (4, 7), (5, 6), (6, 6))),
        ("basic", {}, 4, 1, 7),
        ("gin", {}, 2, 1, 10),
        ("liverpool", {}, 6, 7, 10),
        ("liverpool", {"deal": 11}, 3, 1, 11),
        ("liverpool", {"deal": 12}, 3, 1, 12),
        ("liverpool", {"deal": "10-then-12"}, 3, 4, 10),
        ("liverpool", {"deal": "10-then-12"}, 3, 5, 12),
        ("rummikub", {}, 4, 1, 14),
    ],
)
def test_the_size_of_the_deal(game, options, players, round_, size):
    state = read_position({"game": game, "options": options, "players": players, "round": round_})
    assert [len(hand) for hand in state.hands] == [size] * players


@pytest.mark.parametrize(
    ("game", "options", "players", "cards", "jokers"),
    [
        ("basic", {}, 6, 52, 0),
        ("basic", {"decks": 2}, 2, 108, 4),
        ("liverpool", {}, 4, 108, 4),
        ("liverpool", {"jokers": 1}, 5, 159, 3),
        ("liverpool", {"jokers": 0}, 3, 104, 0),
        ("rummikub", {}, 2, 106, 2),
    ],
)
def test_the_size_of_the_deck(game, options, players, cards, jokers):
    deck = read_game(game, options).deck(players)
    assert (len(deck), deck.count(JOKER)) == (cards, jokers)


def test_the_turn_timer_is_off_unless_chosen():
    assert [read_game("rummikub", o).seconds() for o in ({}, {"seconds": 60}, {"Seconds": "120"})] == [
        0,
        60,
        120,
    ]


def test_an_option_of_another_game_is_an_error():
    with pytest.raises(Malformed, match="no option “aces”"):
        read_game("gin", {"aces": "low"})


def test_the_deal_passes_left_and_the_scores_carry_on():
    over = after("discard 2C", game="basic", hands=["2C", "KS", "3D"], scores=[1, 2, 3])
    state = dealt(next_round(over))
    assert (state.round, state.dealer, state.turn) == (2, 0, 1)
    assert (state.scores, state.won) == ((14, 2, 3), (1, 0, 0))


def test_a_match_ends_at_its_score_or_its_last_round_and_a_tie_is_shared():
    over = after("discard 2C", game="basic", hands=["2C", "KS"], scores=[90, 100], round=3)
    assert match_winners(over, Length(rounds=4)) == match_winners(over, Length(target=101)) == ()
    assert match_winners(over, Length(rounds=3)) == match_winners(over, Length(target=100)) == (0, 1)


def test_the_childrens_game_counts_rounds_won():
    over = after("declare KC", game="kids", hands=["3H 4H 5H KC", "2C"], won=[0, 2], round=3)
    assert match_winners(over, Length(rounds=3)) == (1,)


def test_the_lowest_total_wins_liverpool():
    straights = "AH 2H 3H 4H / 5C 6C 7C 8C / JS QS KS AS"
    hands = [straights.replace("/ ", ""), "2C", "3C"]
    over = after(f"meld {straights}", game="liverpool", hands=hands, scores=[50, 44, 46], round=7)
    assert match_winners(over, over.game.lengths[0]) == (1,)


def test_the_first_to_100_wins_gin_whatever_the_bonuses():
    over = after("knock KC", "done", game="gin", hands=["AS KC", "6C"], scores=[95, 99], won=[0, 9])
    assert over.outcome.totals == (225, 324)
    assert match_winners(over, over.game.lengths[0]) == (0,)


def test_a_refused_knock_marks_the_deadwood_of_the_running_sum():
    """Two melds of the same worth want one card, so there are two equally good deadwoods."""
    for suits in ("CDHS", "SHDC", "DSCH", "HCSD"):
        for rank in range(3, 9):
            a, b, c, d = suits
            hand = f"{rank - 1}{a} {rank}{a} {rank + 1}{a} {rank}{b} {rank}{c} K{a} Q{b} J{c} 10{d} A{b} K{d}"
            state = read_position({"game": "gin", "hands": [hand, f"A{a}"], "phase": "play"})
            counted = {term.of for term in state.game.running_sum(state, 0, ()).terms}
            knock = read_move(f"knock K{d}")
            assert set(state.game.play(state, knock).cards) == counted - {knock.card}
