"""Positions and moves with the right outcome, one file for each game and one for house rules."""

import re
from pathlib import Path

import pytest
import yaml

from tutor.cards.refusal import Code
from tutor.cli.judge import verdict
from tutor.words import language

FILES = sorted((Path(__file__).parent / "cases").glob("*.yaml"))
CASES = [case for path in FILES for case in yaml.safe_load(path.read_bytes())]
REFUSED = [case for case in CASES if "refused" in case]


def name(case):
    return f"{case['game']}: {case['name']}"


def judged(case):
    return verdict({key: case[key] for key in case.keys() - {"name", "refused", "expect"}})


def in_any_order(hands):
    return [sorted(hand.split()) for hand in hands]


@pytest.mark.parametrize("case", [case for case in CASES if "expect" in case], ids=name)
def test_legal_moves_have_the_right_outcome(case):
    answer, expected = judged(case), dict(case["expect"])
    assert answer["refused"] is None
    if "hands" in expected:
        assert in_any_order(answer["hands"]) == in_any_order(expected.pop("hands"))
    assert {key: answer[key] for key in expected} == expected


@pytest.mark.parametrize("case", REFUSED, ids=name)
def test_a_mistake_is_refused_with_its_code_cards_and_reason(case):
    answer, expected = judged(case), case["refused"]
    assert answer["played"] == case["moves"][:-1]
    assert answer["refused"]["code"] == expected["code"]
    assert sorted(answer["refused"]["cards"]) == sorted(expected["cards"].split())
    assert expected["says"] in answer["refused"]["text"]


@pytest.mark.parametrize("case", REFUSED, ids=name)
def test_a_mistake_is_explained_in_two_short_sentences_in_both_languages(case):
    english = judged(case)["refused"]["text"]
    language.use("nb")
    norwegian = judged(case)["refused"]["text"]
    assert not re.search(r"\b(the|you|and|or|is|of)\b", norwegian, re.IGNORECASE)
    for text in (english, norwegian):
        assert re.fullmatch(r"([A-ZÉÆØÅ][^.?{}\[\]]+[.?] ?){1,2}", text)
        assert len(text) <= 150


def test_every_refusal_code_comes_from_a_real_move():
    assert {case["refused"]["code"] for case in REFUSED} == set(Code)
