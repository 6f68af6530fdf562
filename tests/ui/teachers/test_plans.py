"""A teacher at the projector, with a clicker in her hand."""

from itertools import cycle

import pygame
import pytest

from tests.ui.fit import EVERY_WAY, faults, faults_every_way, laid_out, poor_contrast
from tutor.lessons import library
from tutor.lessons.plans.files import built_in_plans
from tutor.play.table.hand_order import by_suit
from tutor.ui.home.screen import HomeScreen
from tutor.ui.metrics import Metrics
from tutor.ui.page import Text
from tutor.ui.rules.screen import RulesScreen
from tutor.ui.table.lesson import LessonScreen
from tutor.ui.table.screen import TableScreen
from tutor.ui.table.step_list import StepListScreen
from tutor.ui.teachers.menu import TeachersMenu
from tutor.ui.teachers.plan_screen import PlanScreen
from tutor.ui.teachers.plans import PlansScreen
from tutor.ui.teachers.slides import GroupsScreen, TalkScreen
from tutor.words import language

ON, BACK = pygame.K_PAGEDOWN, pygame.K_PAGEUP
PROJECTOR = Metrics((1024, 768), projector=True)
TIGHT = (PROJECTOR, Metrics((800, 600), large_text=True), Metrics((768, 1024)), EVERY_WAY[-1])


@pytest.fixture
def teacher(start):
    driver = start(HomeScreen)
    driver.draws, driver.app.projector = False, True
    driver.app.refresh_all()
    return driver


def press(driver, *keys):
    for key in keys:
        driver.press(key)


def words_on(driver):
    return " ".join(item.sentence for item in driver.page.items if isinstance(item, Text))


def drop(driver, tmp_path, parts, head="title: T\n"):
    (path := tmp_path / "plan.yaml").write_text(f"{head}parts:\n{parts}", "utf-8")
    driver.send(pygame.DROPFILE, file=str(path))
    driver.frame()


def open_lesson(driver, id):
    driver.screen.open_lesson(library.find(id, driver.store.lessons_folder))
    return driver.screen


def test_a_clicker_opens_a_plan_before_the_projector_is_on_and_the_class_sees_the_aims(teacher):
    teacher.app.projector = False
    teacher.app.open(PlansScreen(teacher.app))
    press(teacher, ON)
    assert isinstance(teacher.screen, PlanScreen)
    assert not teacher.app.projector
    press(teacher, ON)
    assert teacher.app.projector
    assert "Today we will learn this" in words_on(teacher)
    press(teacher, ON)
    assert teacher.screen.run.at == 0


def test_a_clicker_leads_from_the_teachers_menu_to_the_plans_with_their_aims(teacher):
    teacher.app.projector = False
    teacher.app.open(TeachersMenu(teacher.app))
    press(teacher, ON)
    assert "I can tell a set from a run." in words_on(teacher)


@pytest.mark.parametrize(
    ("aims", "shown"), [("One aim.", "One aim."), ("[A., B.]", "A. B."), ("[[1]]", "T"), ("{xx: [1]}", "T")]
)
def test_an_own_plan_is_listed_whatever_its_aims_are(teacher, aims, shown):
    teacher.store.plans_folder.mkdir()
    (teacher.store.plans_folder / "a.yaml").write_text(f"title: T\naims: {aims}\nparts:\n- talk: Hi", "utf-8")
    page = laid_out(PlansScreen(teacher.app), Metrics((1920, 1080)))
    assert shown in [item.sentence for item in page.items if isinstance(item, Text)]


def test_the_list_of_steps_fits_and_a_clicker_jumps_in_it(teacher):
    lesson = open_lesson(teacher, "kids/sets")
    teacher.app.open(StepListScreen(teacher.app, lesson.controller.input))
    assert faults_every_way(teacher.screen, TIGHT) == [] and poor_contrast(teacher.page) == []
    press(teacher, BACK, BACK, ON)
    assert teacher.screen is lesson and lesson.session.step == 2


@pytest.mark.parametrize(
    ("number", "on", "back"),
    [(0, [ON], BACK), (1, [pygame.K_DOWN], pygame.K_UP), (2, [pygame.K_F5, pygame.K_ESCAPE], pygame.K_LEFT)],
)
def test_a_clicker_alone_starts_a_plan_and_runs_it_to_the_end(teacher, number, on, back):
    language.use("nb")
    on = cycle(on)
    press(teacher, back, next(on), *[back] * number, next(on))
    run, seen = teacher.screen.run, []
    assert run.plan.id == built_in_plans()[number].id
    for _ in range(150):
        if isinstance(teacher.screen, HomeScreen):
            break
        if not isinstance(teacher.screen, TableScreen):
            assert faults(teacher.page) == []
            seen.append(words_on(teacher))
        teacher.press(next(on))
    assert isinstance(teacher.screen, HomeScreen) and teacher.app.projector
    assert run.done == set(range(len(run.plan.parts)))
    assert not any(part.note() in shown for part in run.plan.parts for shown in seen)
    assert teacher.store.progress.stars() == {}


def test_back_marks_skip_and_then_earlier_parts_and_a_lesson_keeps_its_step(teacher, tmp_path):
    drop(teacher, tmp_path, "- lesson: kids/suits\n- talk: One\n- talk: Two\n")
    plan = teacher.screen
    press(teacher, ON, ON, BACK)
    assert (teacher.screen, plan.run.at) == (plan, 0)
    press(teacher, ON, ON, ON, ON)
    step = teacher.screen.session.step
    teacher.click("home")
    press(teacher, ON, ON)  # Plans is marked, but a dropped plan is not in the list
    drop(teacher, tmp_path, "- lesson: kids/suits\n- talk: One\n- talk: Two\n")
    press(teacher, ON)
    assert teacher.screen.session.step == step > 0
    press(teacher, pygame.K_ESCAPE, BACK, ON, ON)
    assert teacher.page.speech == "One"
    press(teacher, ON, BACK, BACK, BACK)
    assert (plan.run.at, plan.run.done) == (0, {1})


def test_a_plan_that_was_left_for_home_is_two_presses_away(teacher):
    press(teacher, BACK, ON, BACK, ON, ON, ON, ON, ON)
    run = teacher.app.plan_run
    teacher.click("home")
    press(teacher, ON, ON)
    assert (teacher.screen.run, run.at) == (run, 1)


def test_the_groups_time_runs_pauses_and_survives_a_press_too_many(teacher, tmp_path):
    drop(teacher, tmp_path, "- {groups: Play!, game: basic, players: 3, minutes: 5}\n- talk: Hi\n")
    press(teacher, ON, ON)
    teacher.frame(60)
    assert "4:00" in words_on(teacher) and "3–4 players: 7 cards each" in words_on(teacher)
    press(teacher, ON, BACK, BACK, ON)
    teacher.click("pause")
    teacher.frame(100)
    assert "4:00" in words_on(teacher)
    teacher.click("pause")
    teacher.frame(300)
    assert isinstance(teacher.screen, GroupsScreen) and teacher.page.speech.startswith("Time is up")
    teacher.click("minute")
    assert "1:00" in words_on(teacher)


def test_notes_are_read_unasked_only_away_from_the_projector_and_never_aloud(start, tmp_path):
    driver = start(HomeScreen)
    drop(driver, tmp_path, "- {talk: Hi, note: Secret}\n")
    driver.click("notes")
    assert "Secret" in words_on(driver) and driver.page.speech == ""
    press(driver, pygame.K_ESCAPE, ON)
    assert driver.app.projector
    driver.click("notes")
    assert "Secret" not in words_on(driver)
    driver.click("yes")
    assert "Secret" in words_on(driver)


def test_the_longest_words_fit(teacher, tmp_path, lang):
    title, text, note = "Lang tittel " * 5, "{name} mange ord " * 9, "Et langt notat. " * 37
    cards = "AH 2H 3H 4H 5H 6H 7H / 2S 3S 4S 5S 6S 7S 8S"
    common = f"title: {title}, cards: {cards}, note: {note}, minutes: 90"
    parts = f"- {{groups: '{text}', game: liverpool, {common}}}\n" + f"- {{talk: '{text}', {common}}}\n" * 12
    drop(teacher, tmp_path, parts, f"title: {title}\nbring: {note}\naims: [{', '.join([note] * 10)}]\n")
    for screen in (PlanScreen, PlanScreen, GroupsScreen, PlanScreen, TalkScreen):
        assert isinstance(teacher.screen, screen)
        assert faults_every_way(teacher.screen, TIGHT) == []
        teacher.press(ON)
    teacher.click("notes")
    teacher.click("yes")
    assert faults_every_way(teacher.screen, TIGHT) == []
    assert faults_every_way(PlansScreen(teacher.app), TIGHT) == []


def test_a_plans_pages_stand_out_on_a_dim_projector(teacher, tmp_path):
    drop(
        teacher, tmp_path, "- talk: Hi\n- {groups: Go, game: kids, minutes: 5}\n", "title: T\nbring: Cards\n"
    )
    for keys in ((), (ON, ON, ON), (ON,)):
        press(teacher, *keys)
        assert poor_contrast(laid_out(teacher.screen, PROJECTOR)) == []


def test_with_no_folders_a_plan_is_kept_unless_it_is_broken_and_can_be_removed(teacher, tmp_path):
    teacher.desktop.files.folders = None
    kept = teacher.store.plans_folder / "plan.yaml"
    drop(teacher, tmp_path, "- talk: First\n")
    drop(teacher, tmp_path, "- tlak: Second\n")
    assert "plan.yaml, line 3" in teacher.page.speech and "First" in kept.read_text("utf-8")
    teacher.app.open(PlansScreen(teacher.app))
    for key in (("file", kept), "remove", "yes"):
        teacher.click(key)
    assert not kept.exists() and not teacher.page.find(("plan", kept))


def test_a_clicker_starts_any_lesson_from_home_and_backs_out_of_it(teacher):
    press(teacher, ON)
    assert teacher.screen.session.lesson.id == "kids/first-win"
    press(teacher, BACK)
    press(teacher, BACK, BACK, BACK, BACK, ON)  # Plans, the courses, the next page, the second stop
    assert teacher.screen.session.lesson.id == "kids/game-three"


def test_the_start_button_never_closes_a_lesson_or_ends_the_projector(teacher):
    press(teacher, pygame.K_ESCAPE, pygame.K_F5)  # it may begin with either
    assert isinstance(teacher.screen, HomeScreen) and teacher.app.projector
    lesson = open_lesson(teacher, "basic/sets")
    press(teacher, pygame.K_ESCAPE, pygame.K_F5, pygame.K_ESCAPE)
    assert teacher.screen is lesson and lesson.session.step > 0
    press(teacher, pygame.K_ESCAPE)
    assert isinstance(teacher.screen, HomeScreen)


def test_one_press_deals_a_whole_task_card_by_card_and_one_takes_it_back(teacher):
    session = open_lesson(teacher, "kids/dealing").session
    session.jump(2)

    def dealt():
        return sum(map(len, session.scene().state.hands))

    press(teacher, ON)
    counts = [dealt()]
    for _ in range(8):
        teacher.frame(0.5)
        counts.append(dealt())
    assert (counts, session.step) == ([4, 5, 6, 7, 8, 9, 9, 9, 9], 3)
    press(teacher, BACK)
    teacher.frame(5)
    assert (dealt(), session.step) == (3, 2)


def test_the_class_is_shown_its_question_and_not_the_teachers_note(teacher):
    note = open_lesson(teacher, "kids/dealing").session.lesson.note
    teacher.click("more")
    teacher.click("note")
    assert teacher.page.speech == note.question() and note.mistake() not in words_on(teacher)
    teacher.click("show-note")
    assert note.mistake() in words_on(teacher) and teacher.page.speech == ""


def test_the_rules_deal_for_a_group_and_the_number_of_players_can_be_changed(teacher):
    teacher.click("rules")
    assert isinstance(teacher.screen, RulesScreen) and "Deal 7 cards each" in teacher.page.speech
    teacher.click("players")
    teacher.click(("players", 5))
    assert "Deal 6 cards each" in teacher.page.speech


def test_a_demonstration_has_a_sorted_hand_and_whole_names(teacher, tmp_path):
    drop(teacher, tmp_path, "- {demonstration: basic, players: 3, seed: 14}\n")
    press(teacher, ON, ON, ON)
    hand = teacher.screen.table_input.draft.hand
    assert len(hand) == 7 and list(hand) == sorted(hand, key=by_suit)
    names = [item for item in teacher.page.items if isinstance(item, Text) and item.sentence == "Mikkel"]
    assert names and all(name.paragraph.lines == (("Mikkel",),) for name in names)


def test_a_comparison_shows_its_sign_only_once_it_is_answered(teacher):
    screen = open_lesson(teacher, "arithmetic/comparing")
    assert isinstance(screen, LessonScreen)

    def alone():
        return {item.sentence for item in teacher.page.items if isinstance(item, Text)} & {"?", "<", "4", "9"}

    assert alone() == {"?"}
    press(teacher, ON)
    assert alone() == {"<", "4", "9"}
