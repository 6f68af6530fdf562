import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from tests.play.practice.table import Notebook, play, setup_of, sit
from tutor.cards.malformed import Malformed
from tutor.cards.notation import write_cards
from tutor.coach import coach
from tutor.play.players import Player
from tutor.play.practice.match import Match
from tutor.play.practice.session import PracticeSession, resume
from tutor.play.practice.setup import Help, Setup
from tutor.play.record import Record
from tutor.rules.game import Length
from tutor.rules.games import GAMES
from tutor.rules.view import view_of
from tutor.ui.art.animals import ANIMALS
from tutor.words import language

SAVED = (Path(__file__).parent / "match-version-1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_to_its_end_whatever_is_pressed(game):
    record, chance = Notebook(), random.Random(game)
    session = PracticeSession(setup_of(game, length=Length(rounds=1)), record)
    presses = [session.hint, session.undo, session.go_on, session.time_up, session.back]
    presses += [lambda name=name: session.command(name) for name in ("help", "count", "retry", "leave")]
    presses += [lambda: session.answer(chance.randrange(2)), *[session.forward] * 20]
    while not session.finished:
        language.use(chance.choice(["en", "nb"]))
        scene = session.scene()
        assert session.pending or scene.acting or scene.go_on or scene.question
        assert len(scene.speech) <= 200
        chance.choice(presses)()
    assert scene.sheet.leaders
    assert len(record.rounds) == 1
    assert record.saves[-1] is None


def test_a_match_resumes_after_every_move_exactly_as_it_was():
    record = Notebook()
    session = PracticeSession(setup_of("basic", 4, length=Length(rounds=2), help=Help.ALONE), record)
    while len(record.rounds) < 2:
        saves = len(record.saves)
        session.forward()
        if len(record.saves) > saves:
            assert resume(record.saves[-1], Record()).scene() == session.scene()
    assert len(record.saves) > 20


def test_a_match_from_a_position_resumes_with_its_level_of_help():
    record = Notebook()
    session = sit("basic", ["7H 7S 2C", "3C 5D"], record, discard="7D")
    play(session, "take")
    session.command("help")
    resumed = resume(record.saves[-1], Record())
    assert (resumed.scene().state, resumed.setup.help) == (session.scene().state, Help.LEAD)


def test_a_match_saved_by_version_1_resumes_without_the_coach(monkeypatch):
    monkeypatch.delattr(coach, "_strategy")
    state = resume(SAVED, Record()).scene().state
    assert (state.round, state.scores, write_cards(state.hands[0])) == (
        2,
        (64, 0, 0),
        "10D AD 4S 5D 8H 6C JH",
    )


def test_a_childrens_match_and_set_up_saved_without_the_deal_option_keep_the_usual_deal():
    saved = (Path(__file__).parent / "kids-match-version-1.json").read_text(encoding="utf-8")
    state = resume(saved, Record()).scene().state
    assert write_cards(state.hands[0]) == "4D 4C 5S 3C 10H 7S 10C QC 8S 10S 5C"
    setup = Setup.from_json(json.dumps(json.loads(saved)["setup"]))
    assert dict(setup.options) == state.game.options == {"goal": "with-drawn-card", "deal": "usual"}


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"version": "one"},
        {"setup": []},
        {"rounds": 3},
        {"rounds": [[7]]},
        {"rounds": [["fly"]]},
        {"rounds": [["draw", "draw"]]},
        {"rounds": [["draw"], []]},
        {"position": "gin"},
        {"position": {"game": "gin", "players": 2}},
    ],
)
def test_a_damaged_match_is_malformed(change):
    with pytest.raises(Malformed):
        resume(json.dumps(json.loads(SAVED) | change), Record())


@pytest.mark.parametrize("text", ["", "null", "[]", SAVED[:200], "[" * 100_000], ids=range(5))
def test_text_that_is_no_match_or_set_up_is_malformed(text):
    with pytest.raises(Malformed):
        resume(text, Record())
    with pytest.raises(Malformed):
        Setup.from_json(text)


def test_a_set_up_survives_being_saved_and_no_two_seats_share_a_face():
    setup = (
        Setup.usual("liverpool")
        .with_person(1)
        .with_players(6)
        .with_person(3)
        .with_option("buys", "unlimited")
    )
    setup = replace(setup, first_round=5, help=Help.WATCH)
    assert Setup.from_json(setup.to_json()) == setup
    assert setup.people == (0, 1, 3)
    assert len({player.picture for player in setup.players}) == 6


def test_a_saved_set_up_can_have_any_animal_that_is_drawn_and_no_other():
    for picture in ANIMALS.keys() - {"owl"}:
        setup = Setup.usual("kids", Player("Åse", picture))
        assert Setup.from_json(setup.to_json()) == setup
    with pytest.raises(Malformed, match="dragon"):
        Setup.from_json(Setup.usual("kids", Player("Åse", "dragon")).to_json())


@pytest.mark.parametrize("length", [Length(target=30), Length(rounds=2)])
def test_gins_bonuses_come_when_the_agreed_score_is_reached_also_after_resuming(length):
    match = Match(setup_of("gin", length=length))
    while not match.winners:
        if match.round.state.over:
            assert match.round.state.outcome.totals == match.scores
            match.next_round()
        match.round.deal_all()
        match.round.plays.append(match.round.legal(coach.advise(view_of(match.round.state)).move))
    end = Match.from_json(match.to_json()).round.state
    bonus = end.outcome.totals[match.winners[0]] - max(match.scores)
    assert bonus >= 125 if length.target else (bonus, end.round) == (0, 2)


def test_a_stretch_of_liverpool_ends_after_its_last_round():
    match, rounds = Match(setup_of("liverpool").with_rounds(3, 4)), set()
    while not match.winners:
        if match.round.state.over:
            match.next_round()
        match.round.deal_all()
        rounds.add(match.round.state.round)
        match.round.plays.append(match.round.legal(coach.advise(view_of(match.round.state)).move))
    assert rounds == {3, 4}
