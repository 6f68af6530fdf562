"""One entry in each of three registries is all that a new game needs to be played everywhere."""

import io
import random
import re
from dataclasses import replace

import pytest

from tests.sixth_game.nine import ROUNDS, Nine, NineStrategy, NineWords
from tests.ui.conftest import start
from tests.ui.fit import faults
from tests.ui.table.test_matches import play_match
from tutor.cards.meld import Kind
from tutor.cli.judge import verdict
from tutor.cli.text import play_in_text
from tutor.coach import coach
from tutor.coach.drills.skills import skills_of
from tutor.coach.drills.tasks import make_task
from tutor.coach.games import STRATEGIES
from tutor.lessons import meld_words
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Setup
from tutor.play.record import Record
from tutor.rules.games import GAMES
from tutor.rules.view import view_of
from tutor.ui.home.practice import PracticeScreen
from tutor.ui.our_table.screen import OurTableScreen
from tutor.ui.rules.screen import RulesScreen
from tutor.words.games import LISTINGS, GameListing, words_for

__all__ = ["start"]

OF_OTHER_GAMES = re.compile(r"contract|straight|collect|\bbuy|knock|deadwood|\btiles?\b|opening", re.I)


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(GAMES, Nine.name, Nine)
    monkeypatch.setitem(STRATEGIES, Nine.name, NineStrategy)
    monkeypatch.setitem(LISTINGS, Nine.name, GameListing(lambda: "Nine-round rummy", NineWords))


def test_all_nine_rounds_are_typed_in_the_text_mode(monkeypatch, capsys):
    session = PracticeSession(replace(Setup.usual("nine"), seed=1), Record())
    rounds = set()

    def typing():
        while not session.finished:
            scene = session.scene()
            if scene.acting and scene.state.log and scene.state.round not in rounds:
                rounds.add(scene.state.round)
                yield from ("help", "rules", "knock 7H")
            yield from ("hint", "hint", "hint") if scene.acting and scene.state.round == ROUNDS else ()
            yield str(coach.advise(view_of(scene.state)).move) if scene.acting else ""

    class Keyboard(io.StringIO):
        lines = typing()

        def readline(self):
            line = next(self.lines, None)
            return "" if line is None else f"{line}\n"

    monkeypatch.setattr("sys.stdin", Keyboard())
    play_in_text(session)
    said = capsys.readouterr().out
    assert session.finished
    assert rounds == set(range(1, ROUNDS + 1))
    for own in ("Round 9 of 9", "Moves in nine-round", "the hand grows", "it would cost you"):
        assert own in said
    assert "Here you draw, lay down and discard." in said
    assert "The fewest points win." in said
    assert OF_OTHER_GAMES.findall(said) == []


@pytest.mark.thorough
@pytest.mark.thorough
def test_all_nine_rounds_are_played_in_the_window(start):
    sheet = play_match(start, replace(Setup.usual("nine"), seed=1), "drag")
    totals = sheet.rows[-1][1]
    assert len(sheet.rows) == ROUNDS + 1
    assert sheet.leaders == (totals.index(min(totals)),)


def test_it_is_chosen_and_set_up_in_the_window(start):
    driver = start(lambda app: PracticeScreen(app, "basic"))
    driver.frame()
    driver.click(("course", "nine"))
    driver.click("house-rules")
    driver.click(("first-hand", "5"))
    driver.click(("round", 8))
    assert faults(driver.page) == []
    driver.click("back")
    driver.click("play")
    state = driver.screen.table_input.scene().state
    assert (state.game, state.round) == (Nine({"first-hand": 5}), 8)


def test_its_rules_page_and_our_table_are_drawn(start):
    driver = start(lambda app: RulesScreen(app, Nine(), 2, ROUNDS))
    driver.frame()
    assert faults(driver.page) == []
    driver.app.open(OurTableScreen(driver.app, "nine"))
    driver.frame()
    assert faults(driver.page) == []
    assert not driver.screen.table.layout.asks_down


def test_the_judge_explains_its_own_advice():
    answer = verdict({"game": "nine", "round": 9, "hands": ["4H 4S KS", "2C"], "phase": "play", "hint": True})
    assert answer["hint"] == {"move": "discard KS", "text": "Throw the king of spades: it would cost you 10."}


def test_it_gets_the_drills_and_meld_words_of_a_game_with_no_contracts():
    assert skills_of(Nine()) == skills_of(GAMES["basic"]())
    for skill in skills_of(Nine()):
        assert make_task(skill, Nine(), random.Random(0)).skill is skill
    assert meld_words.label(Kind.RUN, Nine()) == "Run"


def test_a_contract_may_be_longer_than_liverpools(monkeypatch):
    monkeypatch.setattr(Nine, "contract", lambda game, round_: (Kind.SET,) * 4 + (Kind.RUN,))
    assert words_for(Nine()).contract(9) == "4 sets and one straight"
