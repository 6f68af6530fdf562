from itertools import combinations

import pytest

from tests.lessons.playing import lesson_of, play, reply, settle
from tutor.cards.notation import read_cards, write_cards
from tutor.lessons import library
from tutor.lessons.signs import Sign
from tutor.play.drill.session import DrillSession
from tutor.play.lesson.session import LessonSession
from tutor.play.record import Record
from tutor.play.scene import Mood, Pick

WINNING = "position: {hands: [2H 3H 4H KS, 9S 9D 5C], discard: QS, phase: play}"


def sit(*steps, course="kids", game="kids"):
    return settle(LessonSession(lesson_of(game, *steps), course=course))


def written(signs):
    return " ".join(map(str, signs))


@pytest.mark.parametrize(
    ("step", "answer", "rows", "hand"),
    [
        ("cards: 6S 8S, hand: 9D 7S 2C, answer: completes", "7S", ["6S 7S 8S"], "9D 2C"),
        ("cards: 5H 6H 7H, hand: 9H 4H, answer: completes", "4H", ["4H 5H 6H 7H"], "9H"),
        ("cards: JS QS KS, hand: 10S 9S, answer: {comes-before: JS}", "10S", ["10S JS QS KS"], "9S"),
        ("cards: 9C 9D / 6S 8S, hand: 7S 2C, answer: completes", "7S", ["9C 9D", "6S 7S 8S"], "2C"),
        ("cards: KD 8S 6S 2C 7S, answer: pick-run", "6S 8S 7S", ["6S 7S 8S"], "KD 2C"),
        ("cards: 8S 6S 7S, answer: is-run", 0, ["6S 7S 8S"], ""),
    ],
)
def test_after_a_right_answer_a_run_lies_in_order(step, answer, rows, hand):
    scene = reply(sit(f"ask: Which?, {step}"), answer)
    assert (list(map(write_cards, scene.rows)), write_cards(scene.hand)) == (rows, hand)
    assert scene.goes_on_by_itself


@pytest.mark.parametrize(
    ("step", "pick"),
    [
        ("cards: 7S 7H 7D KC, answer: pick-set", Pick(3, Sign.SET, hopeless=read_cards("KC"))),
        ("cards: 7S 7H 7D 7C, answer: pick-set", Pick(None, Sign.SET)),
        ("cards: 2H 6S 9H, answer: {pick-all: hearts}", Pick(2, Sign.HEARTS, hopeless=read_cards("6S"))),
        ("cards: 4H 2H 3H, answer: in-order", Pick(3, Sign.ORDER, ordered=True)),
        ("cards: 6S 8S, hand: 9D 7S, answer: completes", Pick(1, Sign.RUN, joins=True)),
    ],
)
def test_a_pick_knows_its_shape(step, pick):
    assert sit(f"ask: Which?, {step}").scene().question == pick


@pytest.mark.parametrize("entry", library.built_in_entries(), ids=lambda entry: entry.id)
@pytest.mark.sweep
def test_every_right_pick_can_be_given_and_the_youngest_always_see_what_is_asked(entry):
    session = LessonSession(library.load(entry))
    while (scene := settle(session).scene()).stars is None:
        assert scene.course == entry.id.split("/")[0]
        if scene.simple and (scene.acting or scene.question):
            assert set(scene.signs) - {Sign.QUESTION}, scene.speech
        pick = scene.question
        if isinstance(pick, Pick) and pick.count != 1 and len(scene.hand) <= 8 and not pick.ordered:
            tries = (cards for size in range(1, 9) for cards in combinations(scene.hand, size))
            for right in (cards for cards in tries if session._lookups.quiz().judge(cards) is None):
                assert pick.count in (None, len(right)) and not set(right) & set(pick.hopeless)
        session.forward()


def test_a_correction_crosses_out_only_the_wrong_card_and_the_task_stays():
    scene = reply(sit("ask: Find a set., cards: 7S 7H 7D KC, answer: pick-set"), "7S KC 7H")
    assert (scene.mood, scene.task, scene.faults) == (Mood.OOPS, "Find a set.", read_cards("KC"))
    assert written(scene.signs) == "KC no set question"


def test_signs_follow_the_turn_and_the_task_is_not_said_again():
    position = "position: {hands: [2H 3H 9C, 9S 9D 5C], discard: QS}"
    session = sit(f"task: Play., {position}, goal: [took, turn-ended]")
    assert (session.scene().speech, written(session.scene().signs)) == ("Play.", "take QS")
    assert written(play(session, "draw").signs) == "draw no take QS"
    scene = play(session, "take")
    assert (scene.speech, scene.task, written(scene.signs)) == ("", "Play.", "discard question")


def test_a_steps_own_signs_replace_the_derived_ones():
    assert (
        written(sit("ask: Set?, cards: 7S, answer: is-set, signs: [hearts, 7H]").scene().signs) == "hearts 7H"
    )


@pytest.mark.parametrize(("course", "shown"), [("kids", True), ("basic", False)])
def test_the_first_hint_shows_something_and_talk_goes_on_by_itself_only_for_the_youngest(course, shown):
    session = sit(
        "say: Hi",
        f"task: Win., {WINNING}, goal: won",
        "ask: Set?, cards: 7S 7H 7D, answer: is-set",
        course=course,
    )
    assert session.scene().goes_on_by_itself is shown
    session.go_on()
    session.hint()
    assert bool(session.scene().lit) is shown
    play(session, "discard KS")
    session.go_on()
    session.hint()
    assert (session.scene().lit_choice == 0) is shown
    reply(session, 0)
    session.go_on()
    assert session.scene().goes_on_by_itself is shown


@pytest.mark.parametrize("goal", ["declared", "won", "discarded", "turn-ended"])
def test_throwing_the_last_loose_card_wins(goal):
    scene = play(sit(f"task: Go., {WINNING}, goal: {goal}"), "discard KS")
    assert (scene.mood, scene.state.outcome.winners) == (Mood.HAPPY, (0,))
    assert "With real cards" in scene.speech


@pytest.mark.parametrize("rest", [[", after: [draw]"], ["", "say: Look, show: [draw]"]])
def test_the_discard_stays_plain_when_the_lesson_plays_on(rest):
    scene = play(sit(f"task: Go., {WINNING}, goal: discarded{rest[0]}", *rest[1:]), "discard KS")
    assert (scene.state.over, scene.go_on) == (False, "Continue")


def test_melds_stand_apart_unless_finding_them_is_the_point():
    run = read_cards("2H 3H 4H")
    assert [group.cards for group in sit(f"task: Go., {WINNING}, goal: won").scene().groups] == [run]
    assert not sit(f"ask: Which?, {WINNING}, answer: pick-run").scene().groups
    assert not sit(f"task: Lay., {WINNING}, goal: laid", course="basic", game="basic").scene().groups


def test_who_is_answered_by_tapping_a_player():
    scene = sit("ask: Who?, position: {players: 3}, answer: starts").scene()
    assert scene.question.seats and Sign.WHO in scene.signs


@pytest.mark.parametrize("seed", range(4))
def test_a_childrens_drill_needs_no_continue(seed):
    session = DrillSession("kids", {}, seed, Record())
    while not session.finished:
        scene = settle(session).scene()
        assert scene.simple and scene.signs and scene.goes_on_by_itself is (scene.go_on is not None)
        session.forward()


def test_after_a_wrong_draw_the_stock_is_crossed_and_the_card_to_take_is_lit():
    session = sit("task: Take it., position: {hands: [5H 5C KS, 2C 9D JH], discard: 5D}, goal: took")
    scene = play(session, "draw")
    assert (scene.stock_at_fault, scene.faults, scene.lit) == (True, (), read_cards("5D"))


def test_a_card_that_is_wrong_only_in_its_suit_is_shown_as_the_two_suits():
    scene = reply(sit("ask: Which?, cards: 3C 5C, hand: 4S 4C, answer: completes"), "4S")
    assert scene.signs == (Sign.SPADES, Sign.NO, Sign.CLUBS, Sign.YES)
