"""Plan files: what is read from them, and what `check` says."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from tutor.cli.lessons import check, new
from tutor.cli.plans import plan
from tutor.lessons.plans.checker import check_plan
from tutor.lessons.plans.files import built_in_plans, is_plan, plan_entry
from tutor.lessons.plans.loader import load_plan

PAGE = (Path(__file__).parents[2] / "docs" / "plans.md").read_text("utf-8")
LESSON = "title: Mine\ngame: kids\nsteps:\n  - say: Hello\n"


@pytest.fixture
def write(tmp_path):
    def write(parts, head="title: T\n", encoding="utf-8"):
        (path := tmp_path / "plan.yaml").write_text(f"{head}parts:\n{parts}", encoding)
        return plan_entry(path)

    return write


@pytest.fixture
def run(tmp_path):
    return lambda command, *words: CliRunner().invoke(
        command, [*map(str, words), "--data-dir", str(tmp_path / "data")]
    )


def test_three_plans_of_45_minutes_come_with_a_note_for_every_part(tmp_path):
    plans = [load_plan(entry, tmp_path) for entry in built_in_plans()]
    assert [(each.id, each.minutes) for each in plans] == [
        ("plans/first", 45),
        ("plans/points", 45),
        ("plans/arithmetic", 45),
    ]
    assert all(part.note for each in plans for part in each.parts)


def test_the_example_in_the_manual_is_in_order(tmp_path):
    (path := tmp_path / "a.yaml").write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1], "utf-8")
    assert check_plan(plan_entry(path), tmp_path) == []


def test_the_groups_size_decides_the_deal_as_far_as_the_game_allows(write, tmp_path):
    parts = "- rules: basic\n- rules: gin\n- {rules: basic, players: 5}\n- {rules: liverpool, round: 7}\n"
    read = load_plan(write(parts, "title: T\nplayers: 3\n"), tmp_path)
    assert [(part.table.players, part.table.round) for part in read.parts] == [(3, 1), (2, 1), (5, 1), (3, 7)]
    assert [part.table.cards_each for part in read.parts[:3]] == [7, 10, 6]


@pytest.mark.parametrize(
    ("part", "line", "words"),
    [
        ("- lesson: kids/set", 3, "kids/sets"),
        ("- lesson: Find a run", 3, "kids/runs"),
        ("- lesson: ../../etc/passwd", 3, "no lesson called"),
        ("- leksjon: kids/sets", 3, "“lesson”"),
        ("- rules: kids\n  minutter: 4", 4, "“minutes”"),
        ("- rules: kids\n  minutes: soon", 4, "1 to 90"),
        ("- rules: gin\n  players: 3", 4, "for two"),
        ("- rules: kids\n  round: 2", 4, "Remove “round”"),
        ("- rules: kids\n  talk: Hi", 4, "just one of"),
        ("- groups: Play!", 3, "“minutes” is missing"),
        ("- {groups: Play!, minutes: 5, players: 3}", 3, "“game” is missing"),
        ("- talk: Look\n  cards: 7X", 4, "7X"),
        ("- talk: " + "word " * 40, 3, "room for 160"),
        ("- rules: kids\n" * 41, 2, "1 to 40"),
    ],
)
def test_a_mistake_is_named_with_its_line(write, tmp_path, part, line, words):
    (problem,) = check_plan(write(part), tmp_path)
    assert (problem.line, problem.is_warning) == (line, False)
    assert words in problem.text()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title: T\nplayers: 4", "“parts” is missing"),
        ("picture: 7H\nparts: [rules: kids]", "“title” is missing"),
        ("title: T\nprats: [rules: kids]", "Did you mean “parts”?"),
        ("title: T\nta med: Kort\nparts: [rules: kids]", "Did you mean “bring”?"),
    ],
)
def test_a_key_is_missing_unless_a_wrong_one_is_like_it(tmp_path, text, words):
    (path := tmp_path / "plan.yaml").write_text(text, "utf-8")
    (problem,) = check_plan(plan_entry(path), tmp_path)
    assert words in problem.text()


def test_a_newer_version_is_refused_and_nothing_else_is_blamed(write, tmp_path):
    (problem,) = check_plan(write("- quiz: new", "version: 2\ntitle: T\n"), tmp_path)
    assert "version 2" in problem.text()


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ("- {rules: kids, minutes: 5}\n- talk: Hi", "no “minutes”"),
        ("- {talk: A, minutes: 60}\n- {talk: B, minutes: 60}", "120 minutes"),
        ("- {groups: Play, game: kids, minutes: 1}", "hardly time"),
    ],
)
def test_doubtful_minutes_are_a_warning_and_check_still_passes(write, run, parts, words):
    result = run(check, write(parts).path)
    assert result.exit_code == 0
    assert "Warning" in result.output and words in result.output and "1 plan is in order" in result.output


def test_an_own_lesson_is_found_beside_the_plan_and_its_mistake_is_told_once(write, run, tmp_path):
    (tmp_path / "mine.yaml").write_text(LESSON, "utf-8")
    entry = write("- lesson: mine.yaml", encoding="utf-16")
    assert is_plan(entry.path) and not is_plan(tmp_path / "mine.yaml")
    assert [each.id for each in load_plan(entry, tmp_path / "none").lessons] == ["own/mine"]
    (tmp_path / "mine.yaml").write_text(LESSON.replace("say", "sai"), "utf-8")
    for result in (run(check, entry.path), run(check, tmp_path), run(plan, entry.path)):
        assert (result.exit_code, result.output.count("“sai”")) == (1, 1)


def test_a_new_plan_passes_the_check_and_is_listed(run, tmp_path, lang):
    path = tmp_path / "data" / "plans" / "monday.yaml"
    assert "rummy-tutor plan" in run(new, path, "--plan", "--lang", lang).output
    assert check_plan(plan_entry(path), tmp_path) == []
    assert run(plan).output.splitlines()[-1].startswith("own/monday")
    assert "plans/first" in str(run(plan, "plans/frist").exception.suggestion)
