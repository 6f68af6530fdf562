import json

import pytest
from click.testing import CliRunner

from tutor.cli.lessons import check, lesson, list_lessons, new


@pytest.fixture
def run(tmp_path):
    def invoke(command, *arguments, typed=None):
        arguments = [*map(str, arguments), "--data-dir", str(tmp_path / "data")]
        return CliRunner().invoke(command, arguments, input=typed)

    return invoke


def test_the_built_in_lessons_pass_the_check(run):
    result = run(check)
    assert result.exit_code == 0, result.output
    assert "To check your own" in result.output


def test_check_names_file_and_line_and_fails_but_goes_on_to_the_next_file(run, tmp_path):
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / name).write_text("title: T\ngame: basik\nsteps: []\n")
    result = run(check, tmp_path, "--lang", "nb")
    assert result.exit_code == 1
    assert result.output.count(".yaml, linje 2: ") == 2 and "«basic»" in result.output


def test_a_new_lesson_is_listed_beside_a_broken_one_and_never_overwritten(run, tmp_path):
    folder = tmp_path / "data" / "lessons"
    assert 'min.yaml" --lang nb' in run(new, folder / "min", "--lang", "nb").stdout
    assert run(new, folder / "min.yaml", "--from", "basic/sets").exit_code == 1
    (folder / "broken.yaml").write_text("title: [")
    result = run(list_lessons, "--json")
    assert json.loads(result.stdout)[-1] == {
        "id": "own/min",
        "course": "own",
        "title": "Min leksjon",
        "tasks": 3,
    }
    assert "broken.yaml, line" in result.stderr


def test_a_broken_lesson_is_explained_instead_of_opened(run, tmp_path):
    (tmp_path / "a.yaml").write_text("title: T\ngame: basic\nsteps:\n  - task: Go\n    goal: drew\n")
    result = run(lesson, tmp_path / "a.yaml", "--text")
    assert result.exit_code == 1 and "line 4" in result.output
