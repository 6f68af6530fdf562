"""The built-in lessons teach every house rule, and their tactics are the coach's."""

from tests.ui.table.pupil import ENTRIES
from tutor.coach import coach
from tutor.lessons import library
from tutor.lessons.playthrough import attempt_at, start_of
from tutor.rules.games import GAMES
from tutor.rules.view import view_of


def test_every_house_rule_and_the_clock_is_in_a_lesson():
    steps = [step for entry in ENTRIES for step in library.load(entry).steps]
    games = [step.position.game if step.position else step.options for step in steps]
    taught = {
        (game.name, option.name)
        for game in filter(None, games)
        for option in game.offered
        if game.options[option.name] != option.values[0]
    }
    assert taught == {(kind.name, option.name) for kind in GAMES.values() for option in kind.offered}
    assert any(step.clock for step in steps)


def test_the_coach_solves_the_tasks_of_liverpools_tactics(tmp_path):
    lesson = library.load(library.find("liverpool/tactics", tmp_path))
    for index, step in enumerate(lesson.steps):
        if step.goal:
            attempt = attempt_at(step, start_of(lesson, index)).settled()
            while attempt.acting:
                attempt = attempt.play(coach.advise(view_of(attempt.state)).move)
            assert attempt.solved, step.words()
