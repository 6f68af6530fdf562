import pytest

from tests.play.practice.table import Notebook, play, setup_of, sit, wait
from tutor.cards.notation import read_cards
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Help
from tutor.play.record import Record
from tutor.play.scene import Area, Mood
from tutor.rules.games import GAMES
from tutor.rules.moves import Take
from tutor.rules.position import read_position
from tutor.words import language

SEVENS = ["7H 7S 2C 9D KS", "3C 5D JH QS 8C"]
WINNING = ["2H 3H 4H 9S 9D 9C KS", "3C 5D JH QS 8C AD"]


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_deals_what_a_position_with_that_seed_deals_one_card_at_a_time(game):
    setup = setup_of(game, seed=77)
    session = PracticeSession(setup, Record())
    session.tick()
    assert sum(map(len, session.scene().state.hands)) == 1
    assert wait(session).state == read_position({"game": game, "players": len(setup.seats), "seed": 77})


def test_a_refused_move_is_explained_marked_and_counted():
    record = Notebook()
    session = sit("basic", ["4H 5D 6H KS", "2C 9D"], record, phase="play")
    before = session.scene().state
    scene = play(session, "meld 4H 5D 6H")
    assert (scene.state, scene.mood, scene.faults) == (before, Mood.OOPS, read_cards("5D"))
    assert "[5D]" in scene.speech
    assert record.mistakes == ["mixed-suits"]
    assert not scene.urge_hint
    assert play(session, "draw").urge_hint


def test_an_explanation_follows_a_switch_of_language():
    session = sit("basic", SEVENS, discard="QD")
    english = play(session, "discard KS").speech
    language.use("nb")
    assert session.scene().speech not in ("", english)


def test_what_the_last_player_did_is_still_said_when_the_childs_turn_comes():
    session = sit("basic", SEVENS, phase="play", help=Help.LEAD)
    play(session, "discard KS")
    scene = wait(session)
    assert scene.speech.startswith(f"Mikkel discards [{scene.state.discard[0]}]. Your turn.")


def test_only_lead_me_marks_groups_and_piles_and_the_level_can_be_changed_mid_round():
    session = sit("basic", SEVENS, discard="QD", help=Help.LEAD)
    led = session.scene()
    assert led.lit_areas == {Area.STOCK, Area.DISCARD}
    assert set(read_cards("7H 7S")) in [set(group.cards) for group in led.groups]
    session.command("help")
    assert session.setup.help is Help.WATCH
    assert (session.scene().groups, session.scene().state) == ((), led.state)


@pytest.mark.parametrize(("answer", "made"), [(0, True), (1, False)])
def test_watch_me_asks_before_a_meld_is_broken(answer, made):
    session = sit("kids", ["2H 3H 4H 9S JD 6C KS", WINNING[1]], phase="play", help=Help.WATCH)
    asked = play(session, "discard 3H")
    assert asked.question.icons == ("check", "cross")
    assert asked.speech.endswith("Are you sure you want to discard [3H]?")
    assert not asked.state.discard
    session.answer(answer)
    assert session.scene().question is None
    assert bool(session.scene().state.discard) is made


def test_a_good_move_is_not_questioned_and_on_my_own_no_move_is():
    hands = ["2H 3H 4H 9S JD 6C KS", WINNING[1]]
    assert play(sit("kids", hands, phase="play", help=Help.WATCH), "discard KS").state.discard
    assert play(sit("kids", hands, phase="play"), "discard 3H").state.discard


def test_a_hand_that_could_be_declared_is_pointed_out():
    assert "declare" in sit("kids", WINNING, phase="play", help=Help.WATCH).scene().speech
    alone = sit("kids", WINNING, phase="play")
    assert "declare" not in alone.scene().speech
    assert "declare" in play(alone, "discard KS").speech


def test_hints_climb_from_a_question_to_lit_cards_to_the_move():
    session = sit("basic", SEVENS, discard="7D")
    rungs = []
    for _ in range(4):
        session.hint()
        rungs.append(session.scene())
    assert [(bool(scene.lit), scene.arrow) for scene in rungs] == [
        (False, None),
        (True, None),
        (True, Take()),
        (True, Take()),
    ]
    assert play(session, "take").arrow is None


def test_undo_goes_back_to_the_last_hidden_card_seen():
    session = sit("basic", ["7H 7S 7D 9D KS", SEVENS[1]], discard="QD")
    start = session.scene().state
    play(session, "take")
    session.undo()
    assert session.scene().state == start
    drawn = play(session, "draw")
    assert not drawn.can_undo
    play(session, "meld 7H 7S 7D", "discard KS")
    for _ in range(3):
        session.undo()
    assert session.scene().state == drawn.state
    play(session, "discard KS")
    assert not wait(session).can_undo


def assert_hidden_until_ready(session, seat):
    session.hint()
    scene = play(session, "draw", "pass", "done")
    assert (scene.curtain, scene.seat, scene.state.actor) == (True, seat, seat)
    assert not (scene.acting or scene.can_hint or scene.can_undo or scene.groups or scene.lit or scene.arrow)
    assert not any(f"[{card}]" in scene.speech for hand in scene.state.hands for card in hand)
    session.go_on()
    assert (session.scene().curtain, session.scene().acting) == (False, True)


def test_a_curtain_falls_between_people_also_for_laying_off():
    session = sit("gin", ["2H 3H 4H AS KS", "5H 9C JD"], phase="play", people=2, help=Help.LEAD)
    assert_hidden_until_ready(session, 0)
    play(session, "knock KS")
    assert_hidden_until_ready(session, 1)


def test_a_curtain_falls_for_the_buying_question_and_on_the_way_back():
    session = sit("liverpool", ["2H 9H", "5S 9C", "JD 3C"], discard="QD", people=2, help=Help.LEAD)
    session.go_on()
    play(session, "draw")
    assert_hidden_until_ready(session, 1)
    assert "buy [QD]" in session.scene().speech
    play(session, "pass")
    assert_hidden_until_ready(session, 0)


def test_a_hand_is_hidden_while_the_computer_plays_between_two_people():
    session = sit("basic", ["2H 9H", "5S 9C", "JD 3C"], phase="play", turn=2, people=2)
    session.go_on()
    assert play(session, "discard 9C").curtain
    assert session.pending


@pytest.mark.parametrize(("seconds", "tiles"), [("60", 3), ("0", 2)])
def test_when_time_is_up_the_player_draws_one_tile(seconds, tiles):
    session = sit("rummikub", ["1R 5B", "2K 9Y"], options={"seconds": seconds})
    session.time_up()
    session.time_up()
    assert [len(hand) for hand in session.scene().state.hands] == [tiles, 2]


@pytest.mark.parametrize(("round_", "deal", "told"), [(7, "10", True), (7, "11", False), (6, "10", False)])
def test_the_child_is_told_when_the_contract_cannot_be_made_without_buying(round_, deal, told):
    setup = setup_of("liverpool", first_round=round_).with_option("deal", deal)
    assert ("must buy" in PracticeSession(setup, Record()).scene().speech) is told
