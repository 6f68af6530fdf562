import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from tutor.cli import window
from tutor.cli.main import main
from tutor.play.practice.session import resume
from tutor.play.record import Record
from tutor.progress.store import FILE_NAME, Store
from tutor.rules.position import read_position


def practise(*words, typed=""):
    return CliRunner().invoke(main, ["practice", *words], input=typed)


def test_a_typed_move_is_played_on_the_seeds_deal_and_the_match_is_saved(tmp_path):
    words = ("basic", "--players", "3", "--seed", "5", "--text", "--data-dir", str(tmp_path))
    assert practise(*words, typed="draw\n").exit_code == 0
    with closing(Store.open(tmp_path)) as store:
        state = resume(store.progress.matches()[0].text, Record()).scene().state
    dealt = read_position({"game": "basic", "players": 3, "seed": 5})
    assert state.hands[0] == dealt.hands[0] + dealt.stock[:1]


def test_without_text_the_window_gets_the_set_up(monkeypatch):
    opened = []
    monkeypatch.setattr(window, "open_window", lambda options, setup: opened.append(setup))
    practise("Liverpool", "--seed", "0")
    assert [(setup.game, len(setup.seats), setup.seed) for setup in opened] == [("liverpool", 3, 0)]


@pytest.mark.parametrize(
    ("game", "players", "cause"), [("gin", "3", "Gin is for two."), ("kids", "0", "2 to 6")]
)
def test_a_number_of_players_that_the_game_does_not_have_is_explained(game, players, cause):
    result = practise(game, "--players", players, "--text")
    assert result.exit_code == 1
    assert cause in result.output


def test_house_rules_and_the_length_reach_the_text_modes_rules():
    agreed = ("--rule", "decks=2", "--rule", "table-jokers=swap", "--to", "75")
    told = practise("basic", *agreed, "--text", typed="rules\nhelp\n").output
    for words in ("two decks and four jokers", "you may swap a joker", "first to 75 points", "swap 6H in 1"):
        assert words in told
    told = practise("gin", "--rounds", "1", "--text", typed="rules\n").output
    assert "The match is one round." in told and "100" not in told
    told = practise("liverpool", "--rounds", "3-5", "--text", typed="rules\n").output
    assert "Round 3 needs two straights" in told and "after round 5" in told


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("basic --rule aces", "name and value"),
        ("basic --rule aces=high", "high-or-low"),
        ("basic --rounds 2-3", "rounds of this game are alike"),
        ("basic --rounds many", "as a number"),
        ("basic --rounds 2 --to 50", "either"),
        ("gin --to 0", "1 to 9999"),
        ("liverpool --to 100", "not to a score"),
        ("liverpool --rounds 8", "1 to 7"),
        ("liverpool --rounds 5-3", "1 to 3"),
        ("--resume --to 50", "has its rules"),
    ],
)
def test_a_match_that_cannot_be_agreed_on_is_explained(words, cause):
    result = practise(*words.split(), "--text")
    assert result.exit_code != 0
    assert cause in result.output


@pytest.fixture
def in_text(tmp_path):
    return lambda *words, typed="": practise(*words, "--text", "--data-dir", str(tmp_path), typed=typed)


def unfinished(folder):
    with closing(Store.open(folder)) as store:
        return store.progress.matches()


def test_a_new_match_keeps_the_others_and_resume_goes_on_with_one(in_text, tmp_path):
    in_text("basic", "--seed", "5", typed="draw\n")
    in_text("kids", "--seed", "2", typed="draw\n")
    kids, basic = unfinished(tmp_path)
    assert (
        in_text("--resume").output
        == in_text("kids", "--resume").output
        != in_text("basic", "--resume").output
    )
    card = read_position({"game": "basic", "players": 2, "seed": 5}).stock[0]
    assert in_text("basic", "--resume", typed=f"discard {card}\n").exit_code == 0
    resumed, other = unfinished(tmp_path)
    assert (resumed.id, other) == (basic.id, kids)
    assert f'"draw", "discard {card}"' in resumed.text


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("", 2, "Name a game"),
        ("--resume --seed 1", 2, "Leave out"),
        ("gin --resume", 1, "no unfinished match"),
        ("--resume", 1, "damaged"),
    ],
)
def test_what_cannot_be_resumed_is_explained(in_text, tmp_path, words, status, cause):
    with closing(Store.open(tmp_path)) as store:
        store.progress.save_match(1, "{")
    result = in_text(*words.split())
    assert (result.exit_code, cause in result.output) == (status, True)


def test_resume_without_text_gives_the_window_the_match(in_text, tmp_path, monkeypatch):
    in_text("kids", typed="draw\n")
    opened = []
    monkeypatch.setattr(window, "open_window", lambda options, saved: opened.append(saved))
    practise("--resume", "--data-dir", str(tmp_path))
    assert opened == unfinished(tmp_path) != []


def test_trouble_with_saving_is_said_once_in_the_text_mode(in_text, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    assert in_text("kids", typed="draw\n").output.count("was damaged") == 1
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
    assert in_text("kids", typed="draw\n").output.count("newer version") == 1
