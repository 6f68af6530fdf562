import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from tutor.lessons import library
from tutor.play.drill.session import DrillSession
from tutor.play.ladder.record import RUNGS
from tutor.play.rewards import REWARDS, STARS_FOR, Earnings, Outfit, Reward, RewardKind
from tutor.progress.record import ChildRecord

HAT, BACK, DIPLOMA, TROPHY = RewardKind
PARTY = Reward(HAT, "party")


def finish(progress, course, stars=3):
    for entry in library.entries(course):
        progress.finish_lesson(entry.id, stars)


@pytest.mark.parametrize(("stars", "earned"), [(0, []), (1, [PARTY]), (3, [PARTY]), (4, [PARTY])])
def test_the_first_win_earns_one_hat(stars, earned):
    assert Earnings({}, rounds_won=stars).earned() == earned


def test_each_of_the_first_ten_lessons_earns_something_and_no_wait_is_long():
    counts = [len(Earnings({}, rounds_won=3 * lessons).earned()) for lessons in range(11)]
    assert counts == list(range(11))
    assert {b - a for a, b in pairwise(sorted(STARS_FOR.values()))} <= set(range(3, 7))


def test_every_course_earns_hats_and_backs_and_with_the_ladders_everything(store):
    for course in library.COURSES:
        finish(store.progress, course)
        new = store.progress.earnings().new()
        assert {reward.kind for reward in new} == {HAT, BACK, DIPLOMA}, course
        assert new[-1] == Reward(DIPLOMA, course)
        store.progress.mark_shown(new)
    for rung in RUNGS:
        store.progress.count_challenge(rung, won=True)
    assert store.progress.earnings().earned() == list(REWARDS)
    assert store.progress.earnings().next_of(*RewardKind) is None


def test_a_diploma_needs_every_lesson_but_only_one_star_for_each(store):
    *most, last = library.entries("gin")
    for entry in most:
        store.progress.finish_lesson(entry.id, 1)
    earnings, diploma = store.progress.earnings(), Reward(DIPLOMA, "gin")
    assert (earnings.next_of(DIPLOMA), earnings.steps_to(diploma)) == (diploma, (len(most), 1))
    store.progress.finish_lesson(last.id, 1)
    assert store.progress.earnings().has(diploma)


def test_a_won_round_and_a_finished_drill_are_a_star_each(store):
    record = ChildRecord(store, store.child.id)
    record.finished_round("gin", won=False)
    record.finished_round("gin", won=True)
    drill = DrillSession("basic", {}, 0, record)
    for _ in range(100):
        drill.forward()
    earnings = store.progress.earnings()
    assert drill.finished
    assert (earnings.rounds_won, earnings.drills, earnings.stars) == (1, 1, 2)


def test_a_reset_lesson_takes_nothing_away_and_is_not_counted_twice(store):
    progress, lesson = store.progress, library.entries("tactics")[0].id
    finish(progress, "tactics")
    before = progress.earnings()
    for _ in range(2):
        progress.reset_lesson(lesson)
        assert lesson not in progress.stars()
        assert progress.earnings() == before
        progress.finish_lesson(lesson, 1)
        assert progress.earnings() == before


def test_a_diploma_is_kept_when_its_course_gets_another_lesson():
    diploma = Reward(DIPLOMA, "kids")
    assert Earnings({}, shown=frozenset({diploma})).earned() == [diploma]


def test_the_album_is_each_childs_own_and_is_there_next_time(window):
    store = window()
    other = store.add_child("Ola", "dog")
    store.progress.finish_lesson("kids/sets", 3)
    store.progress.mark_shown([PARTY])
    store.progress.count_drill()
    store.progress.wear(Outfit("party", "ladybird"))
    store.close()
    store = window()
    assert store.progress.outfit() == ("party", "ladybird")
    assert store.progress.earnings() == Earnings({"kids/sets": 3}, 0, 1, frozenset({PARTY}))
    assert (store.progress_of(other).outfit(), store.progress_of(other).earnings()) == (
        Outfit(),
        Earnings({}),
    )


def test_a_hat_that_this_version_lacks_is_left_off(store):
    store.progress.wear(Outfit("bucket", "ladybird"))
    assert store.progress.outfit() == ("", "ladybird")


def test_stars_and_wins_from_release_1_count(window, file):
    file.parent.mkdir()
    shutil.copy(Path(__file__).with_name("version_1.sqlite3"), file)
    store = window()
    earnings = [store.progress_of(child).earnings() for child in store.children()]
    assert [(each.stars, each.new()) for each in earnings] == [(1, [PARTY]), (4, [PARTY])]
    assert not store.take_notices()
