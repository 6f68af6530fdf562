"""What each release wrote still opens whole. The files beside this one never change: a new format adds some.

`first` was written by commit 156c6f6, and `children.json` and the answers in `judge.jsonl` are what it saw.
`second` has database 2, and version 1 of progress files, plans, work, hand-ins and the score pad.
"""

import json
import sqlite3
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.lessons.playing import play_by_hints
from tutor.cards.malformed import Malformed
from tutor.cards.notation import write_cards
from tutor.cli.judge import verdict
from tutor.cli.main import main
from tutor.lessons import library
from tutor.lessons.checker import check
from tutor.lessons.plans.checker import check_plan
from tutor.lessons.plans.files import plan_entry
from tutor.lessons.plans.loader import load_plan
from tutor.play.ladder.record import Rung
from tutor.play.lesson.session import LessonSession
from tutor.play.practice.match import Match
from tutor.play.practice.setup import Setup
from tutor.play.puzzle_results import PuzzleResults
from tutor.play.score_pad.stored_form import read_pad
from tutor.progress.settings import Settings
from tutor.progress.store import FILE_NAME, Store
from tutor.progress.transfer.file import read_profiles
from tutor.progress.transfer.merge import children_by_identity, merge
from tutor.progress.work import hand_in, link

FIRST, SECOND = (Path(__file__).with_name(name) for name in ("first", "second"))


def text_of(path):
    return path.read_text("utf-8").strip()


@pytest.fixture
def opened(tmp_path):
    """A store made from a dump of its database."""

    def open_store(dump=None):
        if dump:
            with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
                connection.executescript(f"PRAGMA synchronous = OFF; {text_of(dump)}")
        return stores.enter_context(closing(Store(tmp_path)))

    with ExitStack() as stores:
        yield open_store


def test_the_first_database_opens_with_a_match_in_every_game(opened):
    store = opened(FIRST / "progress.sql")
    assert store.settings == Settings("nb", sound=False, voice_rate=0.8, large_text=True, four_colours=True)
    assert (store.child.name, store.take_notices()) == ("Åse", [])
    found = {}
    for child in store.children()[1:]:
        progress = store.progress_of(child)
        (saved,) = progress.matches()
        state, game = Match.from_json(saved.text).round.state, Setup.from_json(progress.setup()).game
        assert (progress.rounds(), progress.tricky()) == ({game: (2, 1)}, {"gap": 1})
        match = {
            "round": state.round,
            "turn": state.actor + 1,
            "scores": list(state.scores),
            "hands": list(map(write_cards, state.hands)),
            "table": [write_cards(meld.cards) for meld in state.table],
        }
        place = list(progress.place())
        found[child.name] = {"game": game, "stars": progress.stars(), "place": place, "match": match}
    assert found == json.loads(text_of(FIRST / "children.json"))


@pytest.mark.parametrize("entry", library.own_entries(FIRST / "lessons"), ids=lambda entry: entry.id)
def test_lessons_of_the_first_release_pass_and_play(entry):
    assert [problem.text() for problem in check(entry) if not problem.is_warning] == []
    play_by_hints(LessonSession(library.load(entry)))


def test_judge_answers_as_the_first_release_did_but_for_wording():
    for row in map(json.loads, text_of(FIRST / "judge.jsonl").splitlines()):
        answer = verdict(row["line"])
        if answer["refused"]:
            del answer["refused"]["text"]
        assert {key: answer[key] for key in row["answer"]} == row["answer"]


def test_every_lesson_id_of_the_first_release_is_still_listed():
    listed = json.loads(CliRunner().invoke(main, ["list", "--json"]).stdout)
    assert {lesson["id"] for lesson in listed} >= set(text_of(FIRST / "lesson-ids.txt").split())
    assert all(lesson.keys() >= {"id", "course", "title", "tasks"} for lesson in listed)


@pytest.mark.parametrize(
    "words",
    [
        "--projector --display 1",
        "lesson kids/sets --text --projector --display 1",
        "practice gin --players 2 --seed 7 --text --projector --display 1",
        "list --json",
        "new a.yaml --from kids/sets",
        "check .",
        "picture kids/sets --out pictures --size 800x600 --projector",
        "judge -",
        "voice --download",
        "shortcut",
    ],
)
def test_every_flag_of_the_first_release_is_still_taken(words):
    common = ["--lang", "nb", "--data-dir", "data"]
    result = CliRunner().invoke(main, [*common, *words.split(), *common, "--help"])
    assert result.exit_code == 0, result.output


def assert_everybody_is_here(store):
    assert [(child.name, child.picture) for child in store.children()] == [("Ola", "cat"), ("Åse", "unicorn")]
    progress = store.progress_of(children_by_identity(store)[77])
    earnings = progress.earnings()
    assert (progress.stars(), progress.first_tries()) == ({"kids/runs": 2}, {"kids/runs": (3, 1)})
    assert (earnings.stars, earnings.drills, progress.outfit()) == (5 + 1 + 1, 1, ("party", ""))
    assert (progress.place(), progress.mistakes()) == (("kids/sets", 3), [("gap", 2, 1)])
    assert (progress.rounds(), progress.ladder().scores) == ({"gin": (2, 1)}, {Rung("gin", "fox"): (1, 0)})
    assert progress.puzzles() == PuzzleResults(2, {"gin": 1}, {"gin": 3}, date(2026, 5, 17).toordinal())
    (saved,) = progress.matches()
    match = Match.from_json(saved.text)
    assert (match.setup.rung, Setup.from_json(progress.setup()).game) == (Rung("basic", "fox"), "basic")
    assert write_cards(match.round.state.hands[0]) == "6H JS KD KC 4D QC QS 3D 5H KH 9S"


def test_the_second_database_opens(opened):
    store = opened(SECOND / "progress.sql")
    assert_everybody_is_here(store)
    assert (store.settings.adults_code, store.settings.chosen_voices) == ("1234", {"nb": "Nora"})
    assert (read_pad(store.score_pads()["gin"]).totals, store.take_notices()) == ((0, 29), [])


def test_a_progress_file_is_imported(opened):
    merge(store := opened(), read_profiles(SECOND / "progress.json"))
    assert_everybody_is_here(store)


def test_a_plan_with_every_key_is_read(tmp_path):
    entry = plan_entry(SECOND / "plan.yaml")
    assert [problem.text() for problem in check_plan(entry, tmp_path) if not problem.is_warning] == []
    plan = load_plan(entry, tmp_path)
    _, own, demonstration, rules, groups, talk = plan.parts
    assert (plan.title(), plan.minutes, own.title(), groups.title()) == (
        "Week 37",
        32,
        "Blåbær",
        "Ved bordene",
    )
    assert (demonstration.table.cards_each, demonstration.table.players, demonstration.seed) == (3, 4, 7)
    assert (rules.table.round, rules.table.players, groups.table.players) == (2, 3, 2)
    assert list(map(write_cards, talk.cards)) == ["9H 9S", "4C 5C"]


def test_work_is_read_from_a_file_and_a_link():
    work = link.read_work(SECOND / "work.json")
    assert work == link.read_link(text_of(SECOND / "link.txt"))
    assert (work.language, work.title, work.lessons) == ("nb", "Uke 37", ("kids/runs", "own/blanding"))


def test_links_that_only_name_the_work_are_read():
    assert link.read_link("#v1/en/kids/suits+runs+basic/sets").lessons == (
        "kids/suits",
        "kids/runs",
        "basic/sets",
    )
    for plan in ("plans/first", "plans/points", "plans/arithmetic"):
        assert link.read_link(f"#v1/nb/{plan}").plan == plan
    with pytest.raises(link.InAFile):
        link.read_link("#v1/nb/file")


def test_a_hand_in_is_read_from_a_file_and_a_code():
    pupil = hand_in.read_file(SECOND / "hand-in.json")
    assert pupil == hand_in.read_code(text_of(SECOND / "hand-in.txt"))
    assert (pupil.name, pupil.stars, pupil.first_tries) == ("Åse", {"kids/runs": 2}, {"kids/runs": (3, 1)})
    assert list(pupil.tallies()) == [((0, "mistakes", "gap"), 2)]


@pytest.mark.parametrize(
    ("name", "read"),
    [("progress.json", read_profiles), ("work.json", link.read_work), ("hand-in.json", hand_in.read_file)],
)
def test_a_newer_file_is_called_newer_whatever_else_it_holds(tmp_path, name, read):
    newer = {"format": json.loads(text_of(SECOND / name))["format"], "version": 99, "pupils": None}
    (path := tmp_path / name).write_text(json.dumps(newer), "utf-8")
    with pytest.raises(Malformed, match="newer version"):
        read(path)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ('{"version": 99}', Match.from_json),
        ('{"version": 99}', read_pad),
        ("#v99/?", link.read_link),
        ("RUMMY-HAND-IN/99/?", hand_in.read_code),
    ],
)
def test_a_newer_text_is_called_newer_whatever_else_it_holds(text, read):
    with pytest.raises(Malformed, match="newer version"):
        read(text)
