from dataclasses import replace

import pytest
from babel import lists

from tests.play.practice.table import Notebook, play, setup_of, sit, wait
from tutor.cards.notation import read_cards
from tutor.lessons.signs import Sign
from tutor.play.players import COMPUTER_PLAYERS
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Help
from tutor.play.record import Record
from tutor.play.sayings import MANNERS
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
    dealt = read_position({"game": game, "players": len(setup.seats), "seed": 77})
    assert wait(session).state == replace(dealt, length=setup.length)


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


@pytest.mark.parametrize(("answer", "made"), [(0, False), (1, True)])
def test_watch_me_asks_before_a_meld_is_broken_and_the_tick_takes_the_move_back(answer, made):
    session = sit("kids", ["2H 3H 4H 9S JD 6C KS", WINNING[1]], phase="play", help=Help.WATCH)
    asked = play(session, "discard 3H")
    assert asked.question.icons == ("check", "cross")
    assert asked.speech.endswith("Do you want to think again?")
    assert asked.signs == (Sign.DISCARD, *read_cards("KS"), Sign.QUESTION)
    assert not asked.state.discard
    session.answer(answer)
    assert session.scene().question is None
    assert bool(session.scene().state.discard) is made


def test_a_good_move_is_not_questioned_and_on_my_own_no_move_is():
    hands = ["2H 3H 4H 9S JD 6C KS", WINNING[1]]
    assert play(sit("kids", hands, phase="play", help=Help.WATCH), "discard KS").state.discard
    assert play(sit("kids", hands, phase="play"), "discard 3H").state.discard


@pytest.mark.parametrize("level", Help)
def test_throwing_the_last_loose_card_wins_and_nothing_speaks_of_declaring(level):
    session = sit("kids", WINNING, phase="play", help=level)
    assert ("you win" in session.scene().speech) is (level is not Help.ALONE)
    for _ in range(4):
        assert "declare" not in session.scene().speech.lower()
        session.hint()
    assert str(session.scene().arrow) == "discard KS"
    scene = play(session, "discard KS")
    assert scene.state.outcome.winners == (0,)
    assert "With real cards" in scene.speech


def test_with_the_drawn_card_the_child_must_still_declare():
    hands = ["2H 3H 4H 5H 9S 9D 9C", WINNING[1]]
    session = sit("kids", hands, phase="play", help=Help.LEAD, options={"goal": "with-drawn-card"})
    assert "Show them" in session.scene().speech
    assert play(session, "discard 5H").question


def test_lead_me_lights_the_coachs_move_for_the_youngest_also_beside_a_correction():
    session = sit("kids", ["7H 7S KS", "3C 5D JH"], discard="7D", help=Help.LEAD)
    seven, king = read_cards("7D KS")
    assert (session.scene().lit_areas, session.scene().signs) == ({Area.DISCARD}, (Sign.TAKE, seven))
    wrong = play(session, "discard KS")
    assert (wrong.lit_areas, wrong.signs) == ({Area.DISCARD}, (king, Sign.NO, Sign.TAKE, seven))
    assert wrong.task
    taken = play(session, "take")
    assert (taken.lit, taken.lit_areas, taken.sayings) == ((king,), set(), ((1, "Very cunning!"),))


def test_every_computer_player_has_sayings_of_its_own_of_at_most_four_words():
    for code in ("en", "nb"):
        language.use(code)
        said = [language._(words) for player in COMPUTER_PLAYERS for words in MANNERS[player.picture]]
        assert len(set(said)) == len(said)
        assert max(len(words.split()) for words in said) <= 4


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


def test_lead_me_keeps_the_hand_in_its_groups_while_the_others_play():
    session = sit("basic", SEVENS, phase="play", help=Help.LEAD)
    scene = play(session, "discard KS")
    assert session.pending
    assert [set(group.cards) for group in scene.groups] == [set(read_cards("7H 7S"))]


@pytest.mark.parametrize(
    ("hand", "speech"),
    [
        ("7H 7S 7D KS 2C", "You have a meld! Lay it down on the table."),
        ("7H 4C KS", "One of your cards fits on the table. Add it!"),
        ("7H KS", "Now discard a card."),
        ("KS", "Discard your last card, and you are out!"),
    ],
)
def test_lead_me_asks_only_for_what_this_hand_can_do(hand, speech):
    session = sit("basic", [hand, "9D 9S"], phase="play", table=["4H 4S 4D"], help=Help.LEAD)
    assert session.scene().speech == speech


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("basic", {"options": {"decks": 2, "table-jokers": "swap"}}),
        ("liverpool", {"options": {"table-jokers": "swap"}, "down": [1]}),
    ],
)
def test_lead_me_asks_for_the_swap_that_a_hint_would_show(game, keys):
    hands, table = ["6H 9S KS 2D", "2C 3D", "3C 4D"], ["4H 5H JO 7H", "9C 9D 9H"]
    session = sit(game, hands, phase="play", table=table, help=Help.LEAD, **keys)
    assert session.scene().speech.endswith("Swap it for the joker!")


@pytest.mark.parametrize(("people", "named"), [(1, True), (2, False)])
def test_lead_me_names_the_drawn_card_unless_another_person_could_hear(people, named):
    session = sit("kids", SEVENS, discard="QD", people=people, help=Help.LEAD)
    session.go_on()
    card = session.scene().state.stock[0]
    assert (f"You drew [{card}]." in play(session, "draw").speech) is named


def test_the_piles_stay_lit_while_a_forgotten_draw_is_explained():
    session = sit("basic", SEVENS, discard="QD", help=Help.LEAD)
    assert play(session, "discard KS").lit_areas == {Area.STOCK, Area.DISCARD}


def second_hint(session):
    session.hint()
    session.hint()
    return session.scene()


def test_the_second_hint_lights_no_card_that_should_be_left_alone():
    drawing = second_hint(sit("basic", SEVENS, discard="KD"))
    assert (drawing.lit, drawing.lit_areas) == ((), {Area.STOCK})
    throwing = second_hint(sit("basic", ["7H 8H QS KS", "3C 5D"], phase="play"))
    assert throwing.lit == read_cards("KS")


def test_a_win_that_was_overlooked_is_counted_as_that():
    record = Notebook()
    play(sit("kids", WINNING, record, phase="play", help=Help.WATCH), "discard 9C")
    assert record.mistakes == ["declare"]


def test_a_scene_does_not_have_the_rules_explain_why_the_hand_cannot_be_declared(monkeypatch):
    monkeypatch.delattr(GAMES["kids"], "why_no_win")
    session = sit("kids", ["5C 5D 5H 5S 6S 8S KD", "3C 9D JH QS 8C AD"], phase="play", help=Help.LEAD)
    assert session.scene().speech == "Now discard a card."


def test_the_languages_data_is_read_in_thought_and_not_for_the_first_list_of_cards(monkeypatch):
    locales = []
    monkeypatch.setattr(lists, "format_list", lambda _items, _style, locale: locales.append(locale))
    PracticeSession(setup_of("kids"), Record()).thought()()
    assert locales == ["en_GB"]
