"""A browser reads lesson files without libyaml, and must get the same content and the same messages."""

import random

import pytest
import yaml

from tutor.lessons import library
from tutor.lessons.document import read_document
from tutor.lessons.problems import Broken

LESSONS = [entry.path.read_text("utf-8") for entry in library.built_in_entries()]
SLIPS = [
    *"\t\t\n ??::,[]{}#&*|>'\"@-\\\ufeff\x0cæ😀",
    "",
    ": ",
    "- ",
    " #",
    "\n  ",
    "\n\t",
    "\n    \t",
    "\n---\n",
]


@pytest.fixture
def read_by_both(tmp_path, monkeypatch):
    def read(with_libyaml):
        monkeypatch.setattr(yaml, "__with_libyaml__", with_libyaml)
        try:
            document = read_document(tmp_path / "mine.yaml")
        except Broken as broken:
            return None, [problem.text() for problem in broken.problems], {}
        return document.data, [problem.text() for problem in document.minor_problems], document.lines

    def read_by_both(text):
        (tmp_path / "mine.yaml").write_bytes(text.encode())
        in_python = read(False)
        assert in_python == read(True), text
        return in_python[:2]

    return read_by_both


def test_every_built_in_lesson(read_by_both):
    for text in LESSONS:
        data, problems = read_by_both(text)
        assert data["steps"] and not problems


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: [Is this a run?, Why? Look]", ["Is this a run?", "Why? Look"]),
        ("a: {nb: Hva?,\ten: 12:30}", {"nb": "Hva?", "en": "12:30"}),
        ("a:\tone\ttwo\t\n", "one\ttwo"),
        ("a\t: 'one'\t# two", "one"),
        ("a: one\n \ttwo\n\n  three", "one two\nthree"),
        ("a: >-\t# note\n  one\n  two\n", "one two"),
        ("a: |+#\n  one\n\n", "one\n\n"),
        ("a:\n\ufeff - one", ["one"]),
        ("%YAML\t1.2\n---\na: one\n...\n", "one"),
    ],
)
def test_what_only_libyaml_would_accept(read_by_both, text, value):
    assert read_by_both(text) == ({"a": value}, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: one\n\tb: two", "line 2: This line has a tab"),
        ("a: |\n  \tone", "line 2: This line has a tab"),
        ("a: æøå\nb: \x0c", "line 2: This is not plain text"),
        ('a: "C:\\users"', "line 1: Write a backslash"),
        ('a: "\\ud800"', "line 1: Write a backslash"),
        ('a: "\\UFFFFFFFF"', "line 1: Write a backslash"),
        ("a: !Look", "line 1: Text that begins with !"),
        ("a: one\n%b", "line 2: Text that begins with %"),
        pytest.param("a: " + "[" * 100_000, "line 1: This is nested more than", id="deep"),
    ],
)
def test_what_both_refuse(read_by_both, text, words):
    assert words in read_by_both(text)[1][0]


def test_steps_with_slips_of_the_finger(read_by_both):
    chance = random.Random(1)
    steps = [step for text in LESSONS for step in text.split("\n  - ")[1:]]
    sound = 0
    for step in chance.sample(steps, 300):
        at = chance.randrange(len(step))
        text = f"steps:\n  - {step[:at]}{chance.choice(SLIPS)}{step[at + chance.randrange(2) :]}\n"
        sound += not read_by_both(text)[1]
    assert 50 < sound < 250
