from contextlib import closing

import pytest
from click.testing import CliRunner

from tutor.cli import window
from tutor.cli.main import main
from tutor.play.practice.session import resume
from tutor.play.record import Record
from tutor.progress.store import Store
from tutor.rules.position import read_position


def practise(*words, typed=""):
    return CliRunner().invoke(main, ["practice", *words], input=typed)


def test_a_typed_move_is_played_on_the_seeds_deal_and_the_match_is_saved(tmp_path):
    words = ("basic", "--players", "3", "--seed", "5", "--text", "--data-dir", str(tmp_path))
    assert practise(*words, typed="draw\n").exit_code == 0
    with closing(Store.open(tmp_path)) as store:
        state = resume(store.progress.match(), Record()).scene().state
    dealt = read_position({"game": "basic", "players": 3, "seed": 5})
    assert state.hands[0] == dealt.hands[0] + dealt.stock[:1]


def test_without_text_the_window_gets_the_set_up(monkeypatch):
    opened = []
    monkeypatch.setattr(window, "open_window", lambda options, setup: opened.append(setup))
    practise("Liverpool", "--seed", "0")
    assert [(setup.game, len(setup.seats), setup.seed) for setup in opened] == [("liverpool", 3, 0)]


@pytest.mark.parametrize(("game", "players", "cause"), [("gin", "3", "exactly 2"), ("kids", "0", "2 to 6")])
def test_a_number_of_players_that_the_game_does_not_have_is_explained(game, players, cause):
    result = practise(game, "--players", players, "--text")
    assert result.exit_code == 1
    assert cause in result.output
