import re

import pytest
from click.testing import CliRunner

from tutor.cli.main import main

OWN = """title: <script>alert(1)</script> & co
game: basic
note: {aim: "</table><img src=x>"}
steps:
  - ask: Is <b>[7H]</b> red?
    choices: ["<i>yes", "no"]
    answer: {choice: 1}
"""


@pytest.fixture
def run(tmp_path):
    def run(*words, out="page.html"):
        path = tmp_path / out
        result = CliRunner().invoke(main, [*words, "--out", str(path), "--data-dir", str(tmp_path / "data")])
        return result, path.read_text("utf-8") if path.exists() else None

    return run


def test_a_worksheet_needs_nothing_else_and_has_its_key_in_a_part_of_its_own(run):
    result, page = run("worksheet", "kids", "--seed", "3")
    tasks, key = page.split('<article class="part">')[1:]
    assert result.exit_code == 0 and "Sheet 3" in tasks and "Sheet 3" in key
    assert "Answer key" not in tasks and tasks.count('class="box task"') == key.count('class="answer"') >= 5
    assert not re.search(r'(src=|href="[^#]|url\((?!data:|#))', page)


def test_a_teachers_text_stays_text(run, tmp_path):
    (tmp_path / "own.yaml").write_text(OWN, "utf-8")
    _result, page = run("worksheet", str(tmp_path / "own.yaml"))
    assert "&lt;script&gt;alert(1)" in page and "&lt;i&gt;yes" in page and "&lt;img src=x&gt;" in page
    assert not re.search("<(img|i>|script>alert)", page)


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("rules kids --players 3", "Deal 7 cards each"),
        ("rules basic --rule aces=high-or-low", "or after the king"),
        ("scores liverpool --rounds 6-7", "three straights"),
        ("scores gin", ">Bonus<"),
        ("diploma gin --name <Åse> --name Emil", ">&lt;Åse&gt;</text>"),
        ("plan plans/first --lang nb", "Skriv ut reglene til gruppene"),
    ],
)
def test_the_other_printouts(run, words, found):
    result, page = run("paper", *words.split())
    assert result.exit_code == 0 and found in page


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("worksheet kids/game-three", "has no task for a pencil"),
        ("worksheet liverpol", "liverpool"),
        ("worksheet basic/runs --rule aces=low", "Leave out --rule"),
        ("paper rules gin --players 3", "Gin is for two"),
        ("paper scores gin --name Åse", "--name does not go with “scores”"),
        ("paper diploma kids --name " + "x" * 41, "at most 40 letters"),
        ("paper plan nothing", "There is no plan"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, words, said):
    result, page = run(*words.split())
    assert result.exit_code and said in result.output and page is None


def test_a_lesson_is_never_overwritten(run, tmp_path):
    (tmp_path / "own.yaml").write_text(OWN, "utf-8")
    result, page = run("worksheet", str(tmp_path / "own.yaml"), out="own.yaml")
    assert "must end in .html" in result.output and page == OWN
