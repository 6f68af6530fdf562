import io
from dataclasses import replace

import pytest

from tutor.cards.notation import read_cards
from tutor.cli.streams import erase_terminal
from tutor.cli.text import play_in_text
from tutor.play.players import LEARNER, Player, around
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Seat, Setup
from tutor.play.record import Record
from tutor.play.scene import Area, Choose, Command, Number, Pick, Scene
from tutor.play.session import Session
from tutor.rules.games import GAMES
from tutor.rules.notation import read_move
from tutor.rules.outcome import Part, count, face_value
from tutor.rules.position import read_position
from tutor.words import language

STATE = read_position({"game": "basic", "hands": ["4H KS", "2C 9D"], "discard": "QC", "table": ["5S 6S 7S"]})
AT_TABLE = Scene("Title", "Play.", state=STATE, players=around(LEARNER, 2), acting=True)


class Still(Session):
    """Shows one scene, and notes what is done to it."""

    pending = False

    def __init__(self, scene):
        self._scene, self.got = scene, []

    def scene(self):
        return self._scene

    def move(self, move):
        self.got.append(move)

    answer = command = move

    def go_on(self):
        self.got.append("go on")

    def hint(self):
        self.got.append("hint")

    def undo(self):
        self.got.append("undo")

    def tick(self):
        raise AssertionError("nothing is pending")


@pytest.fixture
def play(monkeypatch, capsys):
    def typing(session, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        play_in_text(session)
        return capsys.readouterr().out

    return typing


def test_the_table_is_described_once_by_name_until_asked_again(play):
    said = play(Still(AT_TABLE), "draw", "look")
    assert said.count("Meld 1: the 5 of spades, the 6 of spades and the 7 of spades.") == 2
    assert "You have the 4 of hearts and the king of spades." in said
    assert "Mikkel has 2 in hand." in said
    assert "2 of clubs" not in said


@pytest.mark.parametrize(
    ("typed", "table"),
    [("legg ned rød 9 blå 9 svart 9", "2R 3R 4R / 9R 9B 9K"), ("add 5R to 1", "2R 3R 4R 5R")],
)
def test_tiles_are_laid_down_and_added_with_the_words_for_cards(play, typed, table):
    state = read_position({"game": "rummikub", "hands": ["9R 9B 9K 5R", "1B"], "table": ["2R 3R 4R"]})
    session = Still(AT_TABLE._replace(state=state))
    play(session, typed)
    assert session.got == [read_move(f"table {table}")]


def test_moves_and_commands_are_typed_in_either_language(play):
    again = Command("retry", "Try it again", "again")
    session = Still(AT_TABLE._replace(can_hint=True, can_undo=True, commands=(again,), go_on="Continue"))
    said = play(session, "kast spar konge", "drow", "Hint", "angre", "try it again!", "", "avslutt", "draw")
    assert session.got == [read_move("discard KS"), "hint", "undo", "retry", "go on"]
    assert "Did you mean “draw”?" in said


@pytest.mark.parametrize(
    ("question", "lines", "answers"),
    [
        (Pick(), ["7X", "7h, hjerter 8"], [read_cards("7H 8H")]),
        (Number(), ["many", "1000", "21"], [21]),
        (Choose(("Yes", "No")), ["3", "2", "YES"], [1, 0]),
        (Choose(("10", "1", "2")), ["3", "1"], [1]),
    ],
)
def test_only_an_answer_that_can_be_read_reaches_the_session(play, question, lines, answers):
    session = Still(Scene("Title", "Well?", question=question))
    play(session, *lines)
    assert session.got == answers


def test_a_sums_total_is_kept_back_while_it_is_asked_for(play):
    scene = AT_TABLE._replace(sum=count(Part.HAND, 1, STATE.hands[1], face_value))
    assert "9 + 2 = 11" in play(Still(scene))
    assert "11" not in play(Still(scene._replace(question=Number())))


@pytest.mark.parametrize(
    "move", ["deal to 2", "meld 5H 6H 7H", "add JO to 1 low", "knock KS with 2H 3H 4H", "declare KS", "pass"]
)
def test_a_shown_move_can_be_typed_back(play, lang, move):
    said = play(Still(AT_TABLE._replace(arrow=read_move(move))))
    shown = next(line for line in said.splitlines() if line.startswith(("Try typing", "Prøv å skrive")))
    assert str(read_move(shown.partition(": ")[2])) == move


def test_a_hint_names_what_the_window_would_light_up(play):
    lit = AT_TABLE._replace(can_hint=True, lit_areas=frozenset({Area.STOCK}), lit_seats=frozenset({1}))
    assert play(Still(lit), "hint").count("Lit up: Stock and Mikkel.") == 2


def test_help_and_rules_are_in_the_current_language(play):
    language.use("nb")
    said = play(Still(AT_TABLE), "hjelp", "regler")
    assert "trekk, ta, legg ned" in said
    assert "For eksempel hjerter 7, spar 7 og kløver 7." in said


def test_the_curtain_hides_every_hand_and_wipes_the_screen(play, monkeypatch):
    monkeypatch.setattr("click.utils.should_strip_ansi", lambda *args: False)
    seats = (Seat(Player("Ada", "cat")), Seat(Player("Bo", "fox")))
    session = PracticeSession(replace(Setup.usual("kids"), seats=seats, seed=1), Record())
    *_, behind_curtain = play(session, "", "auto", "look").split("\033[3J")
    assert session.scene().curtain
    assert "Ada has 10 in hand." in behind_curtain
    assert "Bo has 10 in hand." in behind_curtain
    assert "You have" not in behind_curtain


def test_a_windows_console_is_wiped_without_escape_codes(capsys, monkeypatch):
    commands = []
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.setattr("sys.stdout.isatty", lambda: True)
        patch.setattr("subprocess.run", lambda command, **_: commands.append(command))
        erase_terminal()
    assert (commands, capsys.readouterr().out) == (["cls"], "")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_a_round_of_every_game_is_played_to_its_score_sheet(play, game):
    session = PracticeSession(replace(Setup.usual(game), seed=2), Record())
    said = ""
    for _turn in range(200):
        if session.scene().sheet:
            break
        said += play(session, "auto" if session.scene().acting else "")
    assert session.scene().sheet
    assert "[" not in said


def test_ctrl_c_ends_it_cleanly(monkeypatch, capsys):
    class Interrupted(io.StringIO):
        def readline(self):
            raise KeyboardInterrupt

    monkeypatch.setattr("sys.stdin", Interrupted())
    play_in_text(Still(AT_TABLE))
    assert capsys.readouterr().out.endswith("Goodbye!\n")
