import json
from dataclasses import replace

import pytest

from tests.play.practice.table import Notebook, forward_until, play, wait
from tutor.cards.malformed import Malformed
from tutor.coach.ladder.rivals import Style
from tutor.play.ladder.record import RUNGS, LadderRecord, Rung, Score
from tutor.play.ladder.speech import guidance
from tutor.play.ladder.styles import STYLES
from tutor.play.players import Player
from tutor.play.practice.challenge import challenge
from tutor.play.practice.match import Match
from tutor.play.practice.session import PracticeSession, resume
from tutor.play.practice.setup import Help, Setup
from tutor.rules.game import Length


def sit(game, animal, hands, notebook, **position):
    """The last round of a ladder match."""
    setup = replace(challenge(Rung(game, animal), help_=Help.ALONE), length=Length(rounds=1), seed=1)
    position = {"game": game, "hands": hands, "stock": "2D 3C 9D 4S", "discard": "QC", **position}
    return PracticeSession(setup, notebook, Match(setup, position))


def last_page(session):
    return forward_until(session, lambda scene: scene.title == "The match is over")


@pytest.mark.parametrize(
    ("scores", "counted", "speech"),
    [
        ([0, 0], [("basic/fox", True)], "You beat Mikkel!"),
        ([0, 11], [("basic/fox", False)], "Mikkel beat you"),
        ([0, 10], [], "You and Mikkel are level."),
    ],
)
def test_a_match_is_counted_once_as_soon_as_it_is_decided(scores, counted, speech):
    notebook = Notebook()
    session = sit("basic", "fox", ["7H 7S 7C", "KS"], notebook, scores=scores)
    play(session, "draw", "meld 7H 7S 7C", "discard 2D")
    assert notebook.challenges == counted
    assert notebook.saves[-1] is None
    assert last_page(session).speech.startswith(speech)
    session.go_on()
    assert session.finished
    assert notebook.challenges == counted


def test_in_liverpool_it_is_enough_to_end_ahead_of_the_animal():
    notebook = Notebook()
    hands = ["2H", "KS AS", "7H 7S 7C 8H 8S 8C"]
    session = sit("liverpool", "bear", hands, notebook, turn=3, discard="7D")
    wait(session)
    assert notebook.rounds == [("liverpool", False)]
    assert notebook.challenges == [("liverpool/bear", True)]
    assert last_page(session).sheet.leaders == (0,)


def test_the_third_player_never_looks_like_the_child():
    for picture in ("mouse", "frog"):
        players = challenge(Rung("liverpool", "fox"), Player("", picture)).players
        assert len({player.picture for player in players}) == 3


def test_a_resumed_animal_keeps_its_style_and_says_so_until_the_child_moves():
    notebook = Notebook()
    play(sit("basic", "hare", ["5S 9H KD", "5H 10C AS"], notebook), "draw", "discard 5S")
    session = resume(notebook.saves[-1], notebook)
    session.tick()
    assert "5S" in map(str, session.scene().state.hands[1])
    assert wait(session).sayings == ((1, "Ooh, two alike!"),)
    assert play(session, "draw").sayings == ()


def test_a_saved_ladder_match_needs_an_animal_of_the_ladder():
    saved = json.loads(challenge(Rung("gin", "elk")).to_json())
    assert Setup.from_json(json.dumps(saved)).rung == Rung("gin", "elk")
    for damage in ({"picture": "cat"}, {"strength": 0}):
        seats = [saved["seats"][0], saved["seats"][1] | damage]
        with pytest.raises(Malformed):
            Setup.from_json(json.dumps(saved | {"seats": seats}))


def test_the_guide_says_who_is_next_or_after_a_loss_how_to_win():
    fox, hare, bear, *_others = rungs = [rung for rung in RUNGS if rung.game == "gin"]
    record = LadderRecord({fox: Score(1, 2), bear: Score(0, 1)})
    assert guidance(record, fox) == "You have beaten Mikkel. Next is Hanna!"
    assert guidance(record, hare).startswith("Next is Hanna.")
    assert guidance(record, bear) == STYLES[Style.WAITS_TO_KNOCK].tip
    assert guidance(LadderRecord(dict.fromkeys(rungs, Score(1, 0))), fox).startswith(
        "You have beaten them all!"
    )
