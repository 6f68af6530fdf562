import pytest
from pydantic import ValidationError

from tests.lessons.playing import Notebook, lesson_of, play, settle
from tutor.lessons.loader import unplayable
from tutor.play.lesson.session import LessonSession
from tutor.play.scene import Area, Mood
from tutor.rules.moves import Discard, Draw, Take
from tutor.rules.position import read_position

DEALT = "play: Go!, position: {players: 2, seed: 4, options: {deal: 3}}"
CLOSE = "play: Go!, position: {hands: [7H 7S KS, 3C 4C 5C], discard: 7D, stock: QD 9H 2S JH 8D}"


def sit(*steps, record=None, course="kids"):
    return LessonSession(lesson_of("kids", *steps), record or Notebook(), course=course)


def lose(session):
    while not (scene := settle(session).scene()).state.over:
        session.move(Draw())
        session.move(Discard(session.scene().state.hand[0]))
    return scene


def test_the_deal_runs_by_itself_and_gives_the_cards_of_the_seed():
    session = sit(DEALT)
    assert (session.pending, session.scene().speech, session.scene().state.hands) == (True, "Go!", ((), ()))
    dealt = read_position({"game": "kids", "players": 2, "seed": 4, "options": {"deal": "3"}})
    assert (settle(session).scene().state, session.scene().speech) == (dealt, "Go!")


def test_a_child_who_follows_the_light_wins_and_the_lesson_goes_on_by_itself():
    session = sit(f"{CLOSE}, praise: Yes!", "say: Next")
    assert (session.scene().lit_areas, session.scene().arrow) == ({Area.DISCARD}, None)
    (card,) = play(session, "take").lit
    scene = play(session, f"discard {card}")
    assert (scene.speech, scene.mood, scene.goes_on_by_itself) == ("Yes!", Mood.CHEER, True)
    session.go_on()
    assert session.scene().speech == "Next"


def test_outside_the_childrens_course_the_move_is_shown_only_with_an_arrow():
    assert sit(CLOSE, course="own").scene().lit_areas == {Area.STOCK, Area.DISCARD}
    session = sit(f"{CLOSE}, arrow: yes", course="own")
    assert session.scene().arrow == Take()
    assert str(play(session, "take").arrow) == "discard KS"


def test_a_loss_gets_comfort_and_the_same_deal_again_or_a_way_on_and_costs_no_star():
    notebook = Notebook()
    session = sit(CLOSE, CLOSE, record=notebook)
    first = session.scene()
    for _step in range(2):
        assert play(session, "discard KS").mood is Mood.OOPS
        scene = lose(session)
        assert ("Good try!" in scene.speech, scene.go_on, scene.goes_on_by_itself) == (True, "Again?", False)
        session.go_on()
        assert session.scene().state == first.state
        session.command(lose(session).commands[0].name)
    assert notebook.stars == [3]


def test_undo_takes_back_a_taken_card():
    session = sit(CLOSE)
    first = session.scene()
    assert play(session, "take").can_undo
    session.undo()
    assert session.scene() == first


@pytest.mark.parametrize("strength", ["gentle", "expert"])
def test_the_clicker_goes_through_a_round_and_back(strength):
    session, seen = sit(f"{DEALT}, strength: {strength}", "say: Next"), []
    while session.step == 0:
        seen.append(session.scene())
        session.forward()
    assert seen[-1].state.over
    for scene in reversed(seen):
        session.back()
        assert session.scene() == scene


def test_a_task_after_a_round_needs_a_position_of_its_own():
    (fault,) = unplayable(lesson_of("kids", DEALT, "task: Draw., goal: drew"))
    assert "position" in str(fault)


@pytest.mark.parametrize(
    "step", ["play: Go", f"{DEALT}, goal: won", f"{DEALT}, strength: huge", "say: Hi, signs: [harts]"]
)
def test_a_faulty_step_is_refused(step):
    with pytest.raises(ValidationError):
        lesson_of("kids", step)
