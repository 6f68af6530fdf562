import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.lessons.playing import play_by_hints
from tutor import folders
from tutor.cards.malformed import Malformed
from tutor.lessons import library
from tutor.lessons.checker import check
from tutor.lessons.goals.reading import GOALS
from tutor.lessons.model import Lesson, Step
from tutor.lessons.problems import Broken
from tutor.lessons.questions.reading import ANSWERS
from tutor.lessons.schema import schema_text
from tutor.lessons.starter import write_copy, write_example, write_lesson_start
from tutor.play.lesson.session import LessonSession
from tutor.rules.games import GAMES
from tutor.rules.position import KEYS, read_position
from tutor.words import language

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "lessons.md").read_text("utf-8")
NORWEGIAN_PAGE = (DOCS / "lessons.nb.md").read_text("utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE + NORWEGIAN_PAGE, re.DOTALL)
HEAD = "title: Test\ngame: basic\nsteps:\n"
POSITION = "    position: {hands: [4H 5H 6H 7H KS 2C, 9S 9D], discard: QS, phase: play}\n"
TASK = f"  - task: Go\n{POSITION}"


@pytest.fixture
def saved(tmp_path):
    def save(text, name="mine.yaml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return library.entry_of(tmp_path / name)

    return save


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_examples_in_the_manual_are_sound_and_can_be_plaied(saved, example):
    assert check(saved(example)) == []
    play_by_hints(LessonSession(library.load(saved(example))))


def test_the_manual_names_every_key_goal_and_answer_and_the_schema_is_current():
    keys = [field.alias for model in (Lesson, Step) for field in model.model_fields.values()]
    names = [*keys, *GOALS, *ANSWERS]
    # The Norwegian page cannot lean on the English ones about positions and house rules.
    more = [*KEYS, *(option.name for game in GAMES.values() for option in game.offered)]
    for page, needed in ((PAGE, names), (NORWEGIAN_PAGE, names + more)):
        assert [name for name in needed if not re.search(f"`[-{{ ]*{name}[`:]", page)] == []
    assert json.loads((DOCS / "lesson.schema.json").read_text("utf-8")) == json.loads(schema_text())


MISTAKES = [
    ("  - say: Remember: draw first\n", 4, "colon"),
    ("  - say: [7H] is a heart\n", 4, "begins with a bracket"),
    ("  - say: {name} starts\n", 4, "begins with a bracket"),
    ("  - say: *Important*\n", 4, "begins with *"),
    ("  - say: !Look here\n", 4, "begins with !"),
    ('  - say: "Hi" he said\n', 4, "after a quotation mark"),
    ('  - say: "Hi\n  - say: Ho\n', 4, "never closed"),
    ("  - say: Card #1 is red\n", 4, "“#1 is red” is lost"),
    ("  - say: Rule # 1 is easy\n", 4, "“# 1 is easy” is lost"),
    ("  - say: #1 is easy\n", 4, "“#1 is easy” is lost"),
    ("  - say: “Remember: draw first”\n", 4, "Curly quotation marks"),
    ("  - say: Hi\n  – say: Ho\n", 5, "plain hyphen"),
    ("  – say: Hi\n    cards: 7H\n", 4, "plain hyphen"),
    ("  - say: Hi\n  -say: Ho\n", 5, "plain hyphen"),
    (TASK + "    goal: laid\n    hints:\n      • Which?\n      • Why?\n", 8, "plain hyphen"),
    (TASK + "    goal: laid\n    hints:\n      - Think: which?\n", 8, "Text with a colon"),
    ("  - say: Hi\n    and more\n    cards: 7H\n", 5, "indent it further"),
    (TASK + "    goal: laid: run\n", 6, "Write “goal: {laid: run}”"),
    (TASK + "    goal: kastet\n", 6, "does not know “kastet”. Did you mean “discarded”"),
    ("  - ask: Hi\n    svar: ja\n", 5, "Write “answer” for “svar”"),
    ("  - say: Hi\n    position: {hender: [7H, 8H]}\n", 5, "Write “hands” for “hender”"),
    ("  - say: Hi\n    cards: 5R 6R\n", 5, "so the card is written 5D"),
    ("  - say: Hi\n    position: {hands: [5H 12K, 2C]}\n", 5, "so the card is written QC"),
    ("  - say: Hi\n    cards: KnR\n", 5, "Did you mean “JD”"),
    ("  - say: Hi\n    cards: H7\n", 5, "Did you mean “7H”"),
    ("  - say: Hi\n    cards: 1S\n", 5, "Did you mean “AS”"),
    ("  - say: Hi\n    position: {hands: [2H, 3H, 4H, 5H, 6H, 7H, 8H]}\n", 5, "each comma begins"),
    ("  - say: Hi\n    position: {hands: [2C, 3C], table: [2H, 3H, 4H]}\n", 5, "“table”, each comma"),
    ("  - ask: Which?\n    choices: [<, >, =]\n", 5, "begins with >"),
    ("  - ask: Which?\n    choices: [+, *]\n", 5, "begins with *"),
    ("  - ask: Which?\n    choices: [<, '>']\n    answer: >\n", 6, "begins with >"),
    ("  - ask: Which?\n    answer: hjerter 7\n", 5, "“answer: {cards: 7H}”"),
    ("  - ask: Which?\n    answer: 20 poeng\n", 5, "only “answer: 20”"),
    ("  - ask: Which?\n    answer: Nei, det er et hull\n", 5, "only “answer: Nei”"),
    ("  - ask: Which?\n    choices: Sett, Rekke\n", 5, "list: [Sett, Rekke]"),
    (TASK + "    goal: laid\n    solution: draw, kast KS\n", 7, "list: [draw, kast KS]"),
    (TASK + "    goal: kast KS\n", 6, "Did you mean “{discarded: KS}”"),
    ("  - ask: Which?\n    answer: 2,5\n", 5, "whole number"),
    ("  - ask: Which?\n    answer: Kanskje\n", 5, "Write one like yes, no, is-run, pick-set, points."),
    ("  - ask: Which?\n    choices: [Kaste, Trekke]\n    answer: Trekk\n", 6, "Did you mean “Trekke”"),
    ("  - ask: Which?\n    choices: [A, B, A]\n    answer: A\n", 5, "among the choices twice"),
    ("  - say: Hi\n\tcards: 7H\n", 5, "tab"),
    ("  - say: Hi\n   cards: 7H\n", 5, "line up"),
    ("  - say:Hi\n", 4, "a colon and a space"),
    ("  - say: Hi\n    say: Ho\n", 5, "twice, first on line 4"),
    ("  - say: Hi\n    ask: Ho\n", 4, "just one of"),
    ("  - say: Hi\n    card: 7H\n", 5, "Did you mean “cards”"),
    ("  - say: Hi\n    cards: 7X\n", 5, "“7X” is not a card"),
    ("  - say: Hi\n    cards: 7R\n", 5, "not in this game’s deck"),
    (f"  - say: Hi\n    hand: {'7H ' * 57}\n", 5, "room for 56 cards"),
    ("  - say: Hi\n    goal: drew\n", 5, "does not go with"),
    ("  - say: Hi\n    cards: 7H\n    light: 8H\n", 6, "8H cannot be lit"),
    ("  - say: Hi\n    show: [draw]\n", 4, "“position”"),
    ("  - say: {nb: Hei, du, en: Hi}\n", 4, "“du” is not a language"),
    ("  - say: {nb: Hei, en: Hi}\n  - say: {nb: Ha det}\n", 5, "no translation into “en”"),
    (f"  - say: {'x' * 301}\n", 4, "room for 300"),
    ("  - say: Hi\n    position: {hands: [7H, 7H]}\n", 5, "too often"),
    ("  - say: Hi\n    position: {hands: [7H, 8H]\n  - say: Ho\n", 5, "not closed"),
    ("  - say: Hi\n---\ntitle: Two\n", 6, "one lesson"),
    ("  - ask: Run?\n    cards: 2H 7S 9D\n    answer: pick-run\n", 6, "no right answer"),
    ("  - ask: Run?\n    cards: 2H\n    answer: is-rum\n", 6, "Did you mean “is-run”"),
    ("  - ask: Which?\n    choices: [A, B]\n    answer: {choice: 3}\n", 6, "only 2 choices"),
    ("", 3, "from 1 to 200 steps"),
    (TASK, 4, "“goal” is missing"),
    (TASK + "    goal: {laied: run}\n", 6, "Did you mean “laid”"),
    (TASK + "    goal: {laid: rum}\n", 6, "Did you mean “run”"),
    (TASK + "    goal: {laid: set}\n", 6, "No way to this goal"),
    (TASK + "    goal: {keeps: KS}\n", 6, "met before the learner has moved"),
    (TASK + "    goal: laid\n    hints: [Look, what is that?]\n", 7, "A comma ends the text"),
    (TASK + "    goal: laid\n    solution: [meld 4H 5H KS]\n", 7, "against the rules here"),
    (TASK + "    goal: laid\n    solution: [discard KS]\n", 7, "does not reach the goal"),
    (TASK + "    goal: laid\n    solution: [meld 4H 5H 6H, discard KS]\n", 7, "task is over before"),
    (TASK + "    goal: discarded\n    after: [draw, discard 4H]\n", 7, "against the rules here"),
    (
        TASK
        + "    goal: discarded\n    solution: discard KS\n    after: [take, discard 9S, draw, discard 2C]\n",
        4,
        "right answer too",
    ),
    (TASK + "    goal: discarded\n  - task: Again\n    goal: drew\n", 7, "seat 2’s turn"),
    (
        TASK + "    goal: laid\n    solution: meld 4H 5H 6H\n  - task: Add\n    goal: {added: 7H}\n",
        8,
        "breaks this step",
    ),
]


@pytest.mark.parametrize(("steps", "line", "cause"), MISTAKES, ids=[mistake[2] for mistake in MISTAKES])
def test_a_mistake_is_named_with_its_line_in_the_teachers_language(saved, steps, line, cause):
    problem = check(saved(HEAD + steps))[0]
    english = problem.text()
    assert f"mine.yaml, line {line}: " in english and cause in english
    language.use("nb")
    norwegian = check(saved(HEAD + steps))[0].text()
    assert f"linje {line}: " in norwegian and norwegian[-15:] != english[-15:]


def test_a_meld_of_tiles_in_a_solution_is_told_how_to_be_written(saved):
    task = "  - task: Go\n    position: {hands: [10R 10B 10K 2R, 1R]}\n    goal: opened\n"
    entry = saved(HEAD.replace("basic", "rummikub") + task + "    solution: meld 10R 10B 10K\n")
    (problem,) = check(entry)
    assert problem.line == 7 and "table 1R 2R 3R" in problem.text()


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        ("answer: Ja", 0),
        ("answer: nei", 1),
        ("answer: false", 1),
        ("answer: Nei.", 1),
        ("answer: «Ja!»", 0),
        ("answer: 12.", 12),
        ("choices: [Kaste., Trekke.], answer: trekke", 1),
        ("choices: [{nb: Kaste, en: Throw}, {nb: Trekke, en: Draw}], answer: Trekke", 1),
        ("choices: [Kaste, Trekke et kort], answer: trekke et kort", 1),
        ("choices: [Nei, Kanskje, Ja], answer: ja", 2),
        ("choices: [3, 1, 2], answer: 1", 1),
        ("choices: [3, 1, 2], answer: {choice: 1}", 0),
    ],
)
def test_an_answer_may_be_ja_nei_or_the_words_of_a_choice(saved, keys, right):
    session = LessonSession(library.load(saved(f"{HEAD}  - {{ask: Hva, {keys}}}\n")))
    session.answer(right)
    assert session.scene().go_on


@pytest.mark.parametrize("text", ["nb: Hva, nn: Kva", "nn: Kva, nb: Hva", "no: Hva, nn: Kva", "nn: Hva"])
def test_nynorsk_is_shown_only_where_there_is_no_bokmaal(saved, text):
    language.use("nb")
    assert library.load(saved(f"{HEAD}  - say: {{en: What, {text}}}\n")).steps[0].words() == "Hva"


def test_the_norwegian_letters_on_the_cards_are_read(saved):
    lesson = library.load(saved(f"{HEAD}  - say: Hi\n    cards: EH KnH DH KH dd KND\n"))
    assert str(lesson.steps[0].cards) == "((AH, JH, QH, KH, QD, JD),)"


@pytest.mark.parametrize(
    ("game", "cause"),
    [("Rummy", "Write “basic”"), ("gin rummy", "mean “gin”"), ("Rummy for barn", "mean “kids”")],
)
def test_the_word_rummy_is_never_taken_for_rummikub(saved, game, cause):
    (problem,) = check(saved(HEAD.replace("basic", game) + "  - say: Hi\n"))
    assert cause in problem.text()


def test_norwegian_keys_hide_neither_each_other_nor_what_is_under_them(saved):
    problems = check(saved("tittel: T\nspill: basic\nsteg:\n  - spør: Hva?\n    svar: 20\n    kort: 7X\n"))
    assert [problem.line for problem in problems] == [1, 2, 3, 4, 5, 6, 6]


def test_comments_dashes_and_hints_by_language_are_no_slips(saved):
    steps = "  - ask: – Hei, sa hun. # 1 of 2\n    answer: yes # 2 is no\n    hints:\n      - nb: Tenk\n"
    assert check(saved(HEAD + steps)) == []


def test_a_lesson_that_notepad_saved_as_txt_is_found(saved, tmp_path):
    saved(HEAD, "min.yaml.txt")
    saved("Shopping", "notes.txt")
    assert [entry.id for entry in library.own_entries(tmp_path)] == ["own/min"]


def test_every_mistake_is_reported_at_once(saved):
    entry = saved("titel: Test\ngame: basic\nsteps:\n  - say: Card #1\n  - say: Hi\n    cards: 1X\n")
    assert [problem.line for problem in check(entry)] == [1, 1, 4, 6]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title: Blåbær".encode("cp1252"), "not UTF-8"),
        ("title: x".encode("utf-16-le"), "not plain text"),
        (b"#" * 1_000_001, "over 1 MB"),
        (b"title: " + b"[" * 900_000, "nested"),
        (b"title: [" + b"a," * 400_000 + b"]", "20000 values"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "aliases"),
        ("", "rummy-tutor new"),
        ("```yaml\ntitle: Pasted\n```", "Remove the lines"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_lesson_or_is_past_a_limit_is_refused(saved, text, cause):
    with pytest.raises(Broken, match=cause):
        library.load(saved(text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_notepads_files_any_letter_case_and_any_card_spelling_are_read(saved, encoding, line_end):
    text = "Title: Blåbær\nGAME: Basic\nSteps:\n"
    text += "  - Ask: 100% {x} %s {0}?\n    cards: hjerter 7, 8♥, 9h\n    answer: IS-RUN\n"
    entry = saved(text.replace("\n", line_end).encode(encoding))
    scene = LessonSession(library.load(entry)).scene()
    assert (entry.title(), scene.speech, str(scene.rows)) == ("Blåbær", "100% {x} %s {0}?", "((7H, 8H, 9H),)")


WORDS = [
    *GOALS,
    *ANSWERS,
    *Step.model_fields,
    "",
    "[]",
    "{}",
    "[[]]",
    "{a: b}",
    "0",
    "9",
    "²",
    "JO",
    "7R",
    "auto",
    "\n",
    "*a",
]


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(EXAMPLES), st.data())
def test_any_damage_gives_a_lesson_that_plays_or_a_clear_error(saved, example, data):
    spots = [match.span() for match in re.finditer(r"[\w-]+|(?<=: ).+|\W", example)]
    spots += [match.span() for match in re.finditer(r"(?<=: ).+", example)]
    first, last = data.draw(st.sampled_from(spots))
    entry = saved(example[:first] + data.draw(st.sampled_from(WORDS) | st.text(max_size=3)) + example[last:])
    assert entry.title()
    problems = check(entry)
    assert all("mine.yaml, line" in problem.text() for problem in problems)
    if not problems:
        play_by_hints(LessonSession(library.load(entry)))


def test_one_broken_file_does_not_stop_the_others(saved, tmp_path):
    saved("title: [", "a.yaml")
    saved("title: Fine\npicture: 7R\ngame: rummikub\nsteps: [", "b.YML")
    found = [(entry.id, entry.title(), entry.broken, entry.tiles) for entry in library.own_entries(tmp_path)]
    assert found == [("own/a", "a.yaml", True, False), ("own/b", "Fine", False, True)]


def test_a_lesson_is_found_by_id_or_file_or_else_a_close_one_is_suggested(saved, tmp_path):
    assert library.find("KIDS/dealing", tmp_path).path.name == "15-dealing.yaml"
    assert library.find(str(saved("").path), tmp_path / "nowhere").id == "own/mine"
    with pytest.raises(Malformed) as error:
        library.find("kids/dealin", tmp_path)
    assert error.value.suggestion == "kids/dealing"


def test_listing_the_lessons_does_not_load_pydantic():
    code = "import sys; from tutor.lessons.library import *; entries('kids')[0].title()"
    code += "; exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=DOCS.parent, check=False).returncode == 0


def test_a_built_in_lesson_is_held_to_short_translated_text(tmp_path, monkeypatch):
    shutil.copytree(folders.LESSONS / "kids", tmp_path / "kids")
    monkeypatch.setattr(folders, "LESSONS", tmp_path)
    entry = library.find("kids/dealing", tmp_path / "own")
    with entry.path.open("a") as file:
        file.write("  - say: This is short. This is too. So is this.\n")
    long, untranslated = (problem.text() for problem in check(entry))
    assert "at most 2 sentences" in long and "no translation into “nb”" in untranslated


@pytest.mark.parametrize(
    ("english", "norwegian", "fault"),
    [
        ("Take [5D] " + "now " * 10, "Ta [5D]", None),
        ("Take [5D] " + "now " * 11, "Ta [5D]", "12 words and one number. Shorten it in “en”"),
        ("Take [5D]", "Ta [5D] " + "nå " * 11, "12 words and one number. Shorten it in “nb”"),
        ("Three alike, [5D] and 3 to go", "Tre like, [5D] og 3 igjen", None),
        ("Two get 10", "Alle får 10", "one number. Shorten it in “en”"),
        ("All get 10", "To får 10", "one number. Shorten it in “nb”"),
    ],
)
def test_the_childrens_course_is_held_to_twelve_words_and_one_number(
    tmp_path, monkeypatch, english, norwegian, fault
):
    shutil.copytree(folders.LESSONS / "kids", tmp_path / "kids")
    shutil.copytree(folders.LOCALE, tmp_path / "locale")
    monkeypatch.setattr(folders, "LESSONS", tmp_path)
    monkeypatch.setattr(folders, "LOCALE", tmp_path / "locale")
    entry = library.find("kids/sets", tmp_path / "own")
    with entry.path.open("a") as file:
        file.write(f"  - say: {english}\n")
    with (tmp_path / "locale/nb/LC_MESSAGES/lessons.kids.po").open("a", encoding="utf-8") as file:
        file.write(f'\nmsgid "{english.strip()}"\nmsgstr "{norwegian}"\n')
    assert [fault in problem.text() for problem in check(entry)] == [True] * bool(fault)


@pytest.mark.parametrize(
    ("name", "fault"), [("order", "at most 8 steps"), ("first-win", "at least 4 tasks"), ("round", None)]
)
def test_a_childrens_lesson_has_few_steps_and_only_a_game_may_have_few_tasks(
    tmp_path, monkeypatch, name, fault
):
    shutil.copytree(folders.LESSONS / "kids", tmp_path / "kids")
    monkeypatch.setattr(folders, "LESSONS", tmp_path)
    entry = library.find(f"kids/{name}", tmp_path / "own")
    with entry.path.open("a") as file:
        file.write("  - {say: A set!, cards: 5C 5D 5H}\n")
    assert [fault in problem.text() for problem in check(entry)] == [True] * bool(fault)


def test_a_new_lesson_and_a_copy_work_in_the_teachers_language(saved, tmp_path, lang):
    assert check(saved(write_example())) == []
    original = library.find("basic/sets", tmp_path)
    copy = saved(write_copy(original))
    assert check(copy) == []
    assert LessonSession(library.load(copy)).outline() == LessonSession(library.load(original)).outline()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("dealer", [1, 2])
def test_any_position_can_be_saved_as_the_start_of_a_lesson(saved, game, dealer):
    state = read_position({"game": game, "players": min(GAMES[game].players), "dealer": dealer})
    session = LessonSession(library.load(saved(write_lesson_start(state, "Ours"))))
    assert (session.scene().state.hands, session.scene().state.stock) == (state.hands, state.stock)
    play_by_hints(session)
