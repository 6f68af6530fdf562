import pytest

from tests.lessons.playing import Notebook, follow_the_hint, play, reply, start
from tutor.cards.malformed import Malformed
from tutor.progress.first_tries import MOST_TASKS, FirstTries
from tutor.progress.record import ChildRecord
from tutor.progress.store import Store
from tutor.progress.transfer.file import read_profiles, write_profiles
from tutor.progress.transfer.merge import merge, profiles

SAY = "say: Hello"
ASK = "ask: How many, cards: 7H 7S, answer: 2"
TASK = "task: Take, position: {hands: [2C 5D 9H, 3C 6D 10H], stock: KS QS, discard: 4S}, goal: took"


def test_each_task_and_question_is_recorded_at_its_first_try():
    session = start("basic", SAY, ASK, SAY, ASK, TASK, record=(record := Notebook()))
    session.go_on()
    reply(session, 3)
    assert record.tries == [(0, False)]  # at once, so that leaving the lesson does not wipe it out
    reply(session, 2)
    session.go_on()
    session.go_on()
    reply(session, 2)
    session.go_on()
    play(session, "discard 2C,take")
    assert record.tries == [(0, False), (1, True), (2, False)]


@pytest.mark.parametrize("step", [ASK, TASK])
@pytest.mark.parametrize("shows", [follow_the_hint, lambda session: session.forward()])
def test_an_answer_that_was_shown_is_not_right_at_the_first_try(step, shows):
    shows(start("basic", step, record=(record := Notebook())))
    assert record.tries == [(0, False)]


def test_a_hint_that_only_points_the_way_costs_nothing():
    session = start("basic", TASK, record=(record := Notebook()))
    session.hint()
    play(session, "take")
    assert record.tries == [(0, True)]


def test_playing_again_changes_nothing_until_the_lesson_is_reset(store):
    def answer(*numbers):
        session = start("basic", ASK, ASK, record=ChildRecord(store, store.child.id))
        for number in numbers:
            reply(session, number)
            session.go_on()
        return store.progress.first_tries()[""]

    assert answer(2) == (0b01, 0b01)
    assert answer(9, 2, 9) == (0b11, 0b01)
    assert answer(2, 2) == (0b11, 0b01)
    store.progress.reset_lesson("")
    assert answer(2, 2) == (0b11, 0b11)


def test_tasks_past_the_limit_are_not_counted(store):
    for task in (MOST_TASKS - 1, MOST_TASKS, 199):
        store.progress.save_first_try("own/long", task, True)
    assert store.progress.first_tries()["own/long"].right_count == 1


def test_two_devices_merge_without_doubling_or_lowering(store, tmp_path):
    def move(source, target):
        (file := tmp_path / "moved.json").write_bytes(write_profiles(profiles(source)))
        return merge(target, read_profiles(file))

    store.rename_child(store.child, "Åse")
    move(store, other := Store(tmp_path / "other"))
    for device, results in ((store, (True, False)), (other, (False, False, True))):
        for task, right in enumerate(results):
            device.progress.save_first_try("kids/sets", task, right)
    move(store, other)
    move(other, store)
    for device in (store, other):
        assert device.progress.first_tries() == {"kids/sets": FirstTries(0b111, 0b101)}
    assert not move(other, store)[0].changes
    other.close()


@pytest.mark.parametrize("bits", ["[1, 2]", "[0, 0]", "[-1, 0]", f"[{2**MOST_TASKS}, 0]", "[1]", '"11"'])
def test_a_file_with_impossible_first_tries_is_refused(tmp_path, bits):
    child = f'{{"id": 5, "name": "", "picture": "cat", "first_tries": {{"kids/sets": {bits}}}}}'
    file = tmp_path / "moved.json"
    file.write_text(f'{{"format": "rummy-tutor-progress", "version": 1, "children": [{child}]}}', "utf-8")
    with pytest.raises(Malformed, match="first_tries"):
        read_profiles(file)
