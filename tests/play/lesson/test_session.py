import random
from itertools import islice

import pytest

from tests.lessons.playing import Notebook, lesson_of, play, play_by_hints, reply, settle, start
from tutor.cards.notation import read_cards
from tutor.lessons import library
from tutor.lessons.model import read_lesson
from tutor.play.lesson.session import LessonSession
from tutor.play.scene import Area, Mood, Pick
from tutor.rules.notation import read_move
from tutor.words import language

POSITION = "position: {hands: [4H 5H 5D 6H 9C 9D 9S KS, AS AD 2C], discard: 7H, stock: QC JD 3C}"
HELP = "solution: [draw, meld 4H 5H 6H], hints: [First?, Next?]"
RUN = f"task: Lay a run., {POSITION}, goal: {{laid: run}}, {HELP}"
IS_SET = "ask: Set?, cards: 7S 7H 7D, answer: is-set"
BUILT_IN = pytest.mark.parametrize("entry", library.built_in_entries(), ids=lambda entry: entry.id)


@BUILT_IN
@pytest.mark.sweep
def test_the_hints_alone_lead_through_every_lesson_without_a_slip(entry):
    language.use("nb")
    notebook = Notebook()
    play_by_hints(LessonSession(library.load(entry), notebook))
    assert (notebook.mistakes, notebook.stars) == ([], [3])


@BUILT_IN
@pytest.mark.sweep
def test_the_clicker_goes_through_every_lesson_and_back_the_same_way(entry):
    session, seen = LessonSession(library.load(entry)), []
    while session.scene().stars is None:
        seen.append(session.scene())
        session.forward()
        assert session.scene().mood is not Mood.OOPS and len(seen) < 1000
    for scene in reversed(seen):
        session.back()
        assert (session.scene().state, session.scene().progress) == (scene.state, scene.progress)


def test_a_move_against_the_rules_is_explained_marked_and_counted():
    notebook = Notebook()
    session = start("basic", RUN, record=notebook)
    before = play(session, "draw")
    scene = play(session, "meld 4H 5D 6H")
    assert (scene.state, scene.mood, scene.faults) == (before.state, Mood.OOPS, read_cards("5D"))
    assert "[5D]" in scene.speech and not scene.urge_hint
    assert play(session, "discard KS").urge_hint
    assert notebook.mistakes == ["mixed-suits", "spot-run"]


@pytest.mark.parametrize("when", ["meld 6H 5D 4H", "mixed-suits", "5D"])
def test_a_trap_has_the_lessons_own_words(when):
    session = start("basic", f"{RUN}, traps: [{{when: {when}, say: Red is not enough.}}]")
    assert play(session, "draw, meld 4H 5D 6H").speech == "Red is not enough."
    assert play(session, "meld 4H 5H").speech != "Red is not enough."


def test_a_legal_move_that_leaves_the_goal_in_reach_is_no_slip():
    notebook = Notebook()
    scene = play(start("basic", RUN, record=notebook), "take, meld 9C 9D 9S")
    assert (len(scene.state.table), scene.acting, notebook.mistakes) == (1, True, [])
    assert "That is a set. A run has" in scene.speech


def test_hints_climb_from_a_question_to_the_cards_to_the_move():
    session, rungs = start("basic", RUN), []
    for move in ("draw", "meld 4H 5H 6H"):
        for _rung in range(3):
            session.hint()
            rungs.append(session.scene())
        assert [scene.arrow for scene in rungs[-3:]] == [None, None, read_move(move)]
        play(session, move)
    assert (rungs[0].speech, rungs[3].speech) == ("First?", "Next?")
    assert (rungs[1].lit_areas, rungs[3].lit, rungs[4].lit) == ({Area.STOCK}, (), read_cards("4H 5H 6H"))


def test_an_arrow_shows_each_move_from_the_start():
    session = start("basic", f"{RUN}, arrow: yes")
    assert str(session.scene().arrow) == "draw"
    assert str(play(session, "take").arrow) == "meld 4H 5H 6H"


def test_undo_goes_back_one_move_of_the_childs_but_never_out_of_the_step():
    session = start("basic", "say: Hello", RUN)
    session.go_on()
    first, drawn = session.scene(), play(session, "draw")
    play(session, "meld 4H 5H 6H")
    for expected in (drawn, first, first):
        session.undo()
        assert session.scene() == expected
    assert drawn.can_undo and not first.can_undo


@pytest.mark.parametrize(("slips", "stars"), [(0, 3), (1, 3), (2, 2), (3, 2), (4, 1)])
def test_fewer_steps_with_a_slip_earn_more_stars_and_hints_are_free(slips, stars):
    notebook = Notebook()
    session = start("kids", *[IS_SET] * 4, record=notebook)
    for step in range(4):
        session.hint()
        for answer in (1, 1, 0) if step < slips else (0,):
            reply(session, answer)
        session.go_on()
    assert (session.scene().stars, notebook.stars, notebook.places) == (stars, [stars], [0, 1, 2, 3])
    assert not session.finished
    session.go_on()
    assert session.finished


def test_the_guides_words_stay_while_a_demonstration_plays():
    session = LessonSession(lesson_of("basic", f"say: Look., {POSITION}, show: [take, meld 9C 9D 9S]"))
    for table in (0, 0, 1):
        scene = session.scene()
        assert (scene.speech, len(scene.state.table), bool(scene.go_on)) == (
            "Look.",
            table,
            not session.pending,
        )
        session.tick()


def test_after_the_others_have_moved_the_guide_tells_what_they_did_and_the_task_stays_in_view():
    session = start("basic", f"task: Get a set., {POSITION}, goal: {{added: 7H}}, others: [take, discard AS]")
    scene = play(session, "take, meld 4H 5H 6H, discard KS")
    assert scene.acting and scene.speech.endswith("Mikkel discards [AS].") and scene.task == "Get a set."


def test_the_coach_stands_in_when_a_scripted_move_cannot_be_made():
    steps = f"task: Go, {POSITION}, goal: [drew, {{laid: set}}], others: [take, discard KS]"
    scene = play(start("basic", steps), "draw, discard QC")
    assert scene.acting and len(scene.state.log) > 3


def test_a_whole_round_against_the_coach_can_be_played_by_hints():
    session = start("kids", "task: Play, position: {players: 3, seed: 1}, goal: round-over, others: [auto]")
    play_by_hints(session)
    session.back()
    assert session.scene().state.over


def test_a_task_that_turns_out_to_be_lost_starts_over():
    position = "position: {hands: [9C 9D KS, 4H 5H 6H], discard: 2C, stock: QC 7H, phase: play}"
    session = start("basic", f"task: Win., {position}, goal: won, others: [auto]")
    first = session.scene().state
    scene = play(session, "discard KS")
    assert scene.state == first and "try again" in scene.speech


def test_dealing_flows_on_without_praise_and_explains_the_wrong_seat():
    deal = "task: One, position: {players: 2, dealer: 1, phase: deal}, goal: {dealt: 1}"
    session = start("kids", deal, "task: Rest, goal: {dealt: all}", "task: Turn, goal: turned-up")
    wrong = play(session, "deal to 1")
    assert (wrong.mood, wrong.lit_seats) == (Mood.OOPS, {1})
    assert play(session, "deal to 2").speech == "Rest"
    assert play(session, "deal to 1" + ", deal to 2, deal to 1" * 9).speech == "Turn"
    assert "10" in play(session, "deal to 2").speech


def test_a_step_goes_on_with_the_childs_cards_unless_they_would_break_it():
    for following, hand in (("discarded", "5D 9C 9D 9S KS"), ("{discarded: QC}", "5D 9C 9D 9S KS QC")):
        session = start("basic", RUN, IS_SET, f"task: Next, goal: {following}")
        play(session, "take, meld 4H 5H 6H 7H")
        session.go_on()
        assert reply(session, 0).state is None
        session.go_on()
        assert session.scene().state.hand == read_cards(hand)


def test_a_lesson_resumes_at_any_step_and_the_clicker_goes_back_from_there():
    lesson = lesson_of("basic", RUN, "task: Next, goal: discarded")
    session = settle(LessonSession(lesson, step=1))
    assert len(session.scene().state.table) == 1
    session.back()
    session.back()
    assert (session.step, session.scene().state.table) == (0, ())
    session.jump(1)
    assert (session.scene().speech, session.outline()) == ("Next", ("Lay a run.", "Next"))
    assert LessonSession(lesson, step=7).step == 0


def test_the_language_can_change_in_the_middle_of_an_explanation():
    session = start("basic", "ask: {en: Set?, nb: Sett?}, cards: 7S 7H 7D, answer: is-set")
    assert "make a set" in reply(session, 1).speech
    language.use("nb")
    assert "er et sett" in session.scene().speech
    assert session.outline() == ("Sett?",)


def test_a_lesson_can_be_built_in_code():
    state = lesson_of("basic", RUN).steps[0].position
    step = {"task": lambda: "Made", "position": state, "goal": {"laid": {"melds": 2}}}
    session = LessonSession(
        read_lesson({"title": "Drill", "game": "basic", "note": {"aim": "A"}, "steps": [step]})
    )
    assert (session.scene().speech, session.note()) == ("Made", (("Aim", "A"),))
    play_by_hints(session)


@BUILT_IN
@pytest.mark.sweep
def test_whatever_a_child_tries_there_is_a_way_on(entry):
    session, chance = LessonSession(library.load(entry)), random.Random(entry.id)
    while (scene := settle(session).scene()).stars is None:
        step = session.step
        for _try in range(3):
            scene = settle(session).scene()
            assert scene.speech or scene.task
            if scene.acting:
                session.move(chance.choice(list(islice(scene.state.game.legal_moves(scene.state), 30))))
            elif isinstance(scene.question, Pick):
                hand = scene.hand or scene.state.hands[0]
                session.answer(tuple(chance.sample(hand, chance.randint(1, min(3, len(hand))))))
            else:
                session.answer(chance.randrange(3))
        for _move in range(300):
            if session.step == step:
                session.forward()
        assert session.step > step


@pytest.mark.parametrize(
    ("step", "speech"),
    [
        ("ask: Red?, answer: no", "The answer is “No”."),
        ("ask: First?, choices: [Discard, Draw], answer: Draw, praise: Good.", "The answer is “Draw”. Good."),
        ("ask: How many?, answer: 7, why: Count them.", "The answer is “7”. Count them."),
    ],
)
def test_the_clicker_tells_the_class_which_answer_it_gave(step, speech):
    session = start("basic", step)
    session.forward()
    assert session.scene().speech == speech


@pytest.mark.parametrize("game", ["kids", "basic"])
def test_with_no_solution_the_clicker_discards_as_the_coach_would(game):
    position = "position: {hands: [7H 7S 7D 2C 3C JS JD KH, 9S 9D], discard: QS, phase: play}"
    session = start(game, f"task: Discard., {position}, goal: discarded")
    session.forward()
    assert session.scene().state.discard[:1] == read_cards("KH")
