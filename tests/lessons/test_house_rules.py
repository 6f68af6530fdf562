"""The built-in lessons teach every house rule, and their tactics are the coach's."""

import pytest
from click.testing import CliRunner

from tests.ui.table.pupil import ENTRIES
from tutor.cli.main import main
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


@pytest.mark.parametrize(
    "step", ["{say: Look, show: [pass], %s}", "{task: Pass, goal: passed, solution: [pass], %s}"]
)
def test_check_says_that_a_pass_needs_the_offer(tmp_path, step):
    position = "position: {hands: [2C 4D, 6H 8S], discard: QD, options: {first-card: offered}}"
    path = tmp_path / "offer.yaml"
    path.write_text(f"title: Offer\ngame: gin\nsteps:\n  - {step % position}\n", encoding="utf-8")
    result = CliRunner().invoke(main, ["check", str(path)])
    assert (result.exit_code, "phase: offer" in result.output) == (1, True)
