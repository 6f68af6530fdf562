from dataclasses import replace

import pytest

from tests.ui.driver import Nowhere
from tests.ui.fit import faults_every_way
from tests.ui.player import Hands
from tests.ui.table.test_lessons import TIGHTEST
from tutor.coach import coach
from tutor.play.declaring import as_gesture
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup
from tutor.play.scene import Mood
from tutor.rules.game import Length
from tutor.rules.view import view_of
from tutor.ui.table.screen import TableScreen


def play_match(start, setup, way):
    """Follows the coach to the end. Returns the last score sheet."""
    driver = start(Nowhere)
    driver.draws = False
    driver.app.open(TableScreen(driver.app, PracticeSession(setup, driver.app.record())))
    hands, sheet = Hands(driver, way), None
    for turn in range(3000):
        hands.wait()
        if not hands.at_table:
            break
        scene = hands.scene
        sheet = scene.sheet or sheet
        if turn % 6 == 0 or not scene.acting:
            assert faults_every_way(driver.screen, TIGHTEST) == [], scene.speech
        if scene.acting:
            hands.move(as_gesture(coach.advise(view_of(scene.state)).move))
            assert hands.scene.mood is not Mood.OOPS, hands.scene.speech
        elif scene.simple and scene.title == "The match is over":
            driver.app.close()  # its button would begin another match
        else:
            hands.press("go-on")
    assert not hands.at_table
    rounds = setup.length.rounds if sheet.trophies else sum(label[-1].isdigit() for label, _ in sheet.rows)
    assert driver.store.progress.rounds()[setup.game][0] == rounds
    assert driver.store.progress.matches() == []
    return sheet


@pytest.mark.parametrize(("seats", "way"), [(2, "drag"), (6, "click")])
@pytest.mark.parametrize("game", ["kids", "basic"])
@pytest.mark.sweep
def test_a_whole_match_is_played(start, game, seats, way):
    sheet = play_match(start, replace(Setup.usual(game, players=seats), seed=3), way)
    assert (sheet.trophies, len(sheet.rows)) == ((True, 1) if game == "kids" else (False, 3 + 1))
    assert sheet.leaders


@pytest.mark.sweep
def test_a_gin_match_is_played_to_100(start, lang):
    sheet = play_match(start, replace(Setup.usual("gin"), seed=3), "drag")
    assert max(sheet.rows[-1][1]) >= 200


@pytest.mark.thorough
@pytest.mark.thorough
def test_all_seven_liverpool_rounds_are_played(start):
    sheet = play_match(start, replace(Setup.usual("liverpool", players=3), seed=3), "drag")
    assert len(sheet.rows) == 7 + 1


@pytest.mark.parametrize("way", ["drag", "click"])
@pytest.mark.sweep
def test_a_rummikub_round_is_played(start, way):
    setup = replace(Setup.usual("rummikub", players=2), seed=3, length=Length(rounds=1))
    sheet = play_match(start, setup, way)
    assert sum(sheet.rows[-1][1]) == 0 < max(sheet.rows[-1][1])


def test_two_people_take_turns_behind_a_curtain(start):
    setup = replace(Setup.usual("basic", players=2), seed=3, length=Length(rounds=1)).with_person(1)
    assert play_match(start, setup, "drag").leaders
