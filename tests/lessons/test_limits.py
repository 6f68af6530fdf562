"""Large positions and lessons get the right answer, or a refusal that names the limit."""

import json

import pytest
import yaml

from tests.extreme_inputs import KIDS_40, TWO_DECKS, asking, largest_real_hands, lesson, line, some
from tests.lessons.playing import lesson_of
from tutor.cards import work_limit
from tutor.cards.card import COLOURS, JOKER, RANKS, SUITS, Card, pack
from tutor.cards.meld import read_meld
from tutor.cards.notation import read_cards, write_cards
from tutor.cards.work_limit import TooMuchWork
from tutor.cli.judge import verdict
from tutor.lessons import checker, library
from tutor.lessons.playthrough import ANYBODY, attempt_at, quiz_for, start_of
from tutor.lessons.problems import Broken
from tutor.lessons.search import out_of_reach, way
from tutor.rules.rummikub import Rummikub

YES, NO = 0, 1
JOKER_HAND = "{options: {decks: 2}, hands: [6D 7D 2D JD QH 9C KD 4D 10H JO JO, 8C], discard: 8D}"
FULL_TABLE = ", ".join(f"{n}R {n}B {n}Y" for n in range(1, 12))


@pytest.fixture
def low_limit(monkeypatch):
    monkeypatch.setattr(work_limit, "MAX_WORK", 30_000)


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "lesson.yaml").write_text(text, encoding="utf-8")
        return library.entry_of(tmp_path / "lesson.yaml")

    return save


def right_answer(game, step):
    written = lesson_of(game, f"ask: Q, {step}")
    with work_limit.limited():
        return quiz_for(written.steps[0], start_of(written, 0), ANYBODY).right


def block(suits, top, jokers):
    return write_cards([Card(rank, suit) for suit in suits for rank in RANKS[:top]] + [JOKER] * jokers)


@pytest.mark.parametrize(
    ("game", "cards", "answer", "right"),
    [
        ("basic", block("CDH", 7, 4), "deadwood", 0),
        ("basic", block("CDH", 7, 4) + " KS", "deadwood", 10),
        ("basic", block(SUITS, 13, 4), "deadwood", 0),
        ("rummikub", block(COLOURS, 7, 2), "is-win", YES),
    ],
)
def test_large_hands_with_jokers_are_answered(game, cards, answer, right):
    assert right_answer(game, f"cards: {cards}, answer: {answer}") == right


@pytest.mark.parametrize(
    ("game", "position", "goal", "right"),
    [
        ("rummikub", "{hands: [6B 7B 9K, 13R], table: [1B 2B 3B 4B 5B], down: [1]}", "rearranged", YES),
        ("rummikub", "{hands: [6B 7B 9K, 13R], table: [1B 2B 3B 4B 5B]}", "rearranged", NO),
        ("rummikub", "{hands: [5B 9K, 13R], table: [2B 3B 4B], down: [1]}", "rearranged", NO),
        ("rummikub", "{hands: [3B 9K 9R, 13R], table: [2B JO 4B], down: [1]}", "freed-joker", YES),
        ("rummikub", "{hands: [3B 9K 8R, 13R], table: [1B 2B JO 4B], down: [1]}", "{played: 9K}", NO),
        ("rummikub", f"{{hands: [1K 13K, 13R], table: [{FULL_TABLE}], down: [1]}}", "went-out", NO),
        ("rummikub", f"{{hands: [1K 13K, 13R], table: [{FULL_TABLE}], down: [1]}}", "{played: 13K}", NO),
        ("rummikub", f"{{hands: [1K 13K, 13R], table: [{FULL_TABLE}], down: [1]}}", "{played: 1K}", YES),
        (
            "liverpool",
            "{hands: [QH 2D 5S JO JO JO JO, 8C, 8D], table: [3C 3D 3H, 7H 8H 9H 10H, 9C 9D 9S], down: [1]}",
            "laid",
            NO,
        ),
        ("basic", JOKER_HAND, "{added: 4}", YES),
        ("basic", JOKER_HAND[:-1] + ", stock: 3S}", "went-out", NO),
        ("basic", "{hands: [5H 6H 9C, 8C], discard: KD, stock: 7H}", "went-out", YES),
        ("basic", "{hands: [5H 6H 7H 9C, 8C], discard: 8H, stock: 2S}", "{added: 2}", NO),
    ],
)
def test_can_is_exact(game, position, goal, right):
    assert right_answer(game, f"position: {position}, answer: {{can: {goal}}}") == right


def test_a_search_that_gives_up_is_not_a_no(low_limit):
    with pytest.raises(TooMuchWork):
        right_answer("basic", f"position: {JOKER_HAND}, answer: {{can: {{added: 4}}}}")


def test_in_class_a_search_that_gives_up_leaves_the_task_open(low_limit):
    written = lesson_of("basic", f"task: T, position: {JOKER_HAND}, goal: {{added: 30}}")
    attempt = attempt_at(written.steps[0], start_of(written, 0))
    assert way(attempt) is None and not out_of_reach(attempt)


def test_judge_names_the_limit_and_starts_afresh_on_the_next_line(low_limit):
    with pytest.raises(TooMuchWork, match="The limit is 30000 units"):
        verdict(json.loads(line("kids", KIDS_40, ("9H",), discard="8S")))
    assert verdict({"game": "gin", "players": 2, "hint": True})["hint"]


def test_the_largest_hands_of_real_play_get_a_hint():
    assert all(verdict(json.loads(each))["hint"] for each in largest_real_hands(1).values())


def test_practice_groups_a_huge_rack_even_past_the_limit(monkeypatch):
    monkeypatch.setattr(work_limit, "MAX_WORK", 100)
    game, rack = Rummikub(), read_cards(some(pack(COLOURS, 2), 70, 2))
    melds, loose = game.arrange(rack)
    assert sorted(sum((meld.cards for meld in melds), loose)) == sorted(rack) and len(loose) < 15
    assert all(read_meld(meld.cards, game.meld_rules).cards == meld.cards for meld in melds)


def test_the_limit_is_for_a_whole_lesson_and_is_told_once(low_limit, saved):
    steps = [asking("deadwood", cards=some(pack(), 20, 2, seed)) for seed in range(100)]
    assert library.load(saved(lesson("basic", steps[0], options=TWO_DECKS)))
    with pytest.raises(Broken) as broken:
        library.load(saved(lesson("basic", *steps, options=TWO_DECKS)))
    (problem,) = broken.value.problems
    assert isinstance(problem.error, TooMuchWork) and problem.line > 10 and not problem.is_warning


def test_a_lesson_that_plays_but_is_too_long_to_check_gets_a_warning(low_limit, saved):
    task = {"task": "T", "position": yaml.safe_load(JOKER_HAND), "goal": {"added": 4}}
    task["solution"] = ["take", "meld 2D JO 4D", "add JO to 1", "add 6D to 1", "add 7D to 1", "add 8D to 1"]
    (problem,) = checker.check(saved(lesson("basic", task, {"say": "S"})))
    assert problem.is_warning and "not fully checked" in problem.text()


@pytest.mark.parametrize(
    ("question", "count", "length", "warnings"),
    [(300, 6, 60, 1), (20, 6, 60, 1), (300, 6, 30, 1), (300, 6, 20, 0), (300, 2, 60, 0), (140, 6, 40, 0)],
)
def test_check_warns_of_choices_that_crowd_out_the_question(saved, question, count, length, warnings):
    choices = [{"en": str(n), "nb": str(n) * length} for n in range(count)]
    step = {"ask": "x" * question, "choices": choices, "answer": {"choice": 1}}
    assert [p.is_warning for p in checker.check(saved(lesson("basic", step)))] == [True] * warnings
