from datetime import date

import pytest

from tests.ui.fit import EVERY_WAY, faults, faults_every_way, laid_out, poor_contrast
from tests.ui.player import Hands
from tests.ui.young_child import YoungChild
from tutor.coach.drills.skills import Skill
from tutor.coach.puzzles.puzzle import winning_line
from tutor.play.puzzle_results import Solved
from tutor.rules.games import GAMES
from tutor.ui.album.celebration import Celebration
from tutor.ui.home.puzzles import DAILY, PuzzlesScreen, start_puzzles
from tutor.ui.metrics import Metrics
from tutor.ui.page import Text
from tutor.ui.table.pointing import pointing_for


def solve(hands):
    hands.wait()
    for move in winning_line(hands.scene.state):
        hands.move(move)


@pytest.mark.parametrize("game", GAMES)
def test_a_child_who_cannot_read_solves_the_first_level(home, game):
    home.frame()
    home.click("puzzles")
    home.click(("puzzles", game))
    child = YoungChild(home)
    for _ in range(40):
        home.frame(8)
        if not child.has_won and (point := child.what_to_tap()):
            child.tap(point)
        if child.has_won:
            break
    assert home.store.progress.puzzles().solved == {game: 1}


def test_no_arrow_leads_a_card_that_fits_the_table_to_the_discard_pile(home):
    start_puzzles(home.app, "basic", 1, 1)
    Hands(home).wait()
    home.click("hint")
    assert home.page.speech == "Look at what is lit up."
    assert home.screen.layout.scene.lit and pointing_for(home.screen.layout) is None


@pytest.mark.parametrize(("game", "way"), [("basic", "keys"), ("liverpool", "click"), ("rummikub", "drag")])
def test_a_hard_puzzle_fits_and_is_solved_by_hand(home, game, way):
    start_puzzles(home.app, game, 1, 4)
    Hands(home).wait()
    assert faults_every_way(home.screen, EVERY_WAY[:5:2]) == []
    solve(Hands(home, way))
    assert faults(home.page) == []
    assert home.store.progress.puzzles().gems == 4


def test_the_puzzle_of_the_day_is_ticked_off_and_its_star_is_celebrated(home):
    home.frame()
    home.click("puzzles")
    home.click(DAILY)
    while not isinstance(home.screen, PuzzlesScreen | Celebration):
        home.screen.controller.forward()
        home.frame()
    home.frame()
    assert home.store.progress.puzzles().has_solved(date.today())
    assert isinstance(home.screen, Celebration)


def test_the_child_picks_the_game_and_topic_of_a_drill(home):
    home.frame()
    home.click("drill")
    home.click(("course", "liverpool"))
    home.click(("topic", Skill.BUY))
    home.click("go-on")
    state = home.screen.session.scene().state
    assert (state.game.name, list(map(str, state.game.answers(state)))) == ("liverpool", ["buy", "pass"])


def test_the_menus_fit(home, lang):
    home.store.progress.count_puzzle(Solved("gin", 3, date.today()))
    home.store.progress.count_mistake("gap")
    home.frame()
    for keys in (["puzzles"], ["drill", ("course", "liverpool")]):
        home.app.go_home()
        for key in keys:
            home.frame()
            home.click(key)
        assert faults_every_way(home.screen) == []
        assert poor_contrast(laid_out(home.screen, Metrics((1024, 768)))) == []


def test_your_turn_is_left_out_rather_than_cut_short(home):
    start_puzzles(home.app, "liverpool", 1, 1)
    Hands(home).wait()
    page = laid_out(home.screen, Metrics((1024, 768)))
    texts = [item for item in page.items if isinstance(item, Text)]
    assert not [text.sentence for text in texts if "…" in str(text.paragraph.lines)]
    assert "Lay down" in [text.sentence for text in texts]
