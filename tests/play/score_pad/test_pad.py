import json
from dataclasses import replace

import pytest

from tutor.cards.malformed import Malformed
from tutor.cards.notation import read_card, read_cards
from tutor.coach import coach
from tutor.coach.advice import Strength
from tutor.play.players import PICTURES, Player
from tutor.play.practice.setup import Seat, Setup
from tutor.play.score_pad.pad import MOST_CARDS, Entry, Pad
from tutor.play.score_pad.round_form import RoundForm
from tutor.play.score_pad.speech import scene_of
from tutor.play.score_pad.stored_form import read_pad, write_pad
from tutor.rules.game import Did, Length
from tutor.rules.games import GAMES
from tutor.rules.match import dealt, next_round
from tutor.rules.outcome import Ending
from tutor.rules.view import view_of

PEOPLE = tuple(map(Player, ("Emma", "Jon", "Åse", "Per"), PICTURES))


def pad_of(game, *rounds, players=None, **changes):
    """A round is the seat that ended it, and then each seat's count."""
    seats = tuple(map(Seat, PEOPLE[: players or GAMES[game].players[0]]))
    entries = tuple(
        Entry(ender, tuple(read_cards(each) if isinstance(each, str) else each for each in counts))
        for ender, *counts in rounds
    )
    return Pad(replace(Setup.usual(game), seats=seats, **changes), 0, entries)


@pytest.mark.parametrize(
    ("game", "rounds", "totals"),
    [
        ("kids", [(1, None, None), (None, None, None)], (0, 1)),
        ("basic", [(0, None, "KS 7D 3C AD", 9)], (30, 0, 0)),
        ("basic", [(None, 5, 5)], (0, 0)),
        ("gin", [(0, 6, 30)], (24, 0)),
        ("gin", [(0, 8, "3D AH")], (0, 29)),
        ("gin", [(0, 5, 5)], (0, 25)),
        ("gin", [(1, 12, 0)], (0, 37)),
        ("liverpool", [(1, "JO AS 2D", None, 10), (None, 5, 10, 15)], (80, 10, 25)),
        ("rummikub", [(0, None, "JO 2K", 5)], (37, -32, -5)),
        ("rummikub", [(None, 4, 4, 10)], (6, 6, -6)),
    ],
)
def test_counts_are_scored_as_the_game_scores_them(game, rounds, totals):
    assert pad_of(game, *rounds, players=len(totals)).totals == totals


@pytest.mark.parametrize("game", GAMES)
def test_a_match_written_down_round_by_round_agrees_with_the_match_as_played(game):
    pad = pad_of(game, seed=5)
    state = pad.coming
    for index in range(2):
        state = dealt(state)
        while not state.over:
            state = state.game.play(state, coach.choose(view_of(state), Strength.GENTLE, 0))
        knockers = [event.seat for event in state.log if event.did is Did.KNOCKED]
        form = RoundForm(pad, index)
        winners = () if state.outcome.ending is Ending.ALL_PASSED else state.outcome.winners
        form.choose_ender(next(iter((*knockers, *winners)), None))
        form.take_from(state)
        pad = read_pad(write_pad(pad.writing(index, form.entry)))
        assert (pad.totals, pad.ends[-1].outcome) == (state.game.standings(state), state.outcome)
        state = next_round(state)
        assert pad.coming.dealer == state.dealer


def test_gin_ends_at_the_target_with_its_bonuses():
    pad = pad_of("gin", (0, 8, 4), (0, 0, 40), (0, 2, 60))
    assert (pad.winners, pad.standings, pad.totals) == ((0,), (123, 29), (273, 54))
    assert scene_of(pad).speech.startswith("Emma wins the match")


def test_a_correction_that_ends_the_match_early_loses_no_later_round():
    pad = pad_of("gin", (0, 0, 8), (1, 20, 5))
    slip = pad.writing(0, Entry(0, (0, 80)))
    assert (slip.winners, len(slip.ends)) == ((0,), 1)
    assert read_pad(write_pad(slip)).writing(0, Entry(0, (0, 8))).totals == (33, 15)


def test_a_stretch_of_liverpool_has_its_contracts_and_the_lowest_total_wins():
    stretch = {"first_round": 3, "length": Length(rounds=4)}
    pad = pad_of("liverpool", (0, None, 20, 5), **stretch)
    assert (
        scene_of(pad).speech == "Jon deals 10 cards each, and Åse begins. This round we collect three sets."
    )
    assert pad.writing(1, Entry(2, (5, 5, None))).winners == (0, 2)


def test_the_deal_goes_on_from_whoever_is_made_dealer():
    pad = pad_of("basic", (0, None, 5, 5), players=3).dealt_by(0)
    assert [pad.coming.dealer, pad.writing(1, Entry(1, (5, None, 5))).coming.dealer] == [0, 1]


@pytest.mark.parametrize(
    ("game", "digits", "words"),
    [("gin", "11", "cannot knock with more than 10"), ("basic", "0", "more than 0")],
)
def test_a_count_that_cannot_be_right_is_explained_and_goes_no_further(game, digits, words):
    form = RoundForm(pad_of(game), 0)
    form.choose_ender(0)
    for digit in digits:
        form.type_digit(int(digit))
    assert words in form.speech()
    assert (form.can_go_on, form.end) == (False, None)


def test_counts_stop_at_their_limits():
    form = RoundForm(pad_of("basic"), 0)
    form.choose_ender(0)
    for digit in (1, 2, 3, 4):
        form.type_digit(digit)
    assert (form.count, "999" in form.speech()) == (123, True)
    for _ in range(MOST_CARDS + 1):
        form.add_card(read_card("2S"))
    form.type_digit(5)
    assert (len(form.cards), form.is_refused) == (MOST_CARDS, True)


@pytest.mark.parametrize(
    "damage",
    [
        {"rounds": [{"ender": 2, "counts": [1, 1]}]},
        {"rounds": [{"ender": 0, "counts": [11, 1]}]},
        {"rounds": [{"ender": 0, "counts": [1]}]},
        {"rounds": [{"ender": 0, "counts": [1, None]}]},
        {"rounds": [{"ender": 0, "counts": [1, "ZZ"]}]},
        {"rounds": [{"ender": 0, "counts": [1, 2]}] * 201},
        {"draft": []},
        {"setup": None},
        {"version": "1"},
    ],
)
def test_a_damaged_pad_is_refused(damage):
    with pytest.raises(Malformed, match="damaged"):
        read_pad(json.dumps(json.loads(write_pad(pad_of("gin"))) | damage))


def test_version_1_is_read_and_a_newer_one_is_named():
    written = """{"version": 1, "first-dealer": 1, "draft": {"ender": 1, "counts": [null, 3]},
        "rounds": [{"ender": 0, "counts": [8, "3D AH"]}],
        "setup": {"game": "gin", "options": {}, "rounds": 0, "target": 100, "first-round": 1, "help": "lead",
            "seed": 1, "seats": [{"name": "Åse", "picture": "cat", "strength": 0},
                                 {"name": "", "picture": "dog", "strength": 0}]}}"""
    pad = read_pad(written)
    assert (pad.totals, pad.coming.dealer, pad.draft) == ((0, 29), 0, Entry(1, (None, 3)))
    with pytest.raises(Malformed, match="newer"):
        read_pad(written.replace('"version": 1', '"version": 2'))
