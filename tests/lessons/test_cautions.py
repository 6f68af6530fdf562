"""Warnings are given for what is probably not meant, and for nothing else."""

import pytest

from tutor.lessons import library
from tutor.lessons.checker import check
from tutor.words import language

TABLE = "position: {hands: [4H 5H 6H KS 2C, 9S 9D, 8C 8D], discard: QS, table: [9C 10C JC], phase: play}"
GIN = "position: {game: gin, hands: [4H 5H 6H KS QD JC, 9S 9D], phase: play}"


@pytest.fixture
def checked(tmp_path):
    def problems(step, game="basic", head=""):
        keys = step.replace("; ", "\n    ")
        (tmp_path / "a.yaml").write_text(f"title: T\ngame: {game}\n{head}steps:\n  - {keys}\n", "utf-8")
        return check(library.entry_of(tmp_path / "a.yaml"))

    return problems


DOUBTFUL = [
    ("ask: Er dette en rekke?; cards: 4H 5H 7H; answer: ja", 6, "answer is “No”, but here it is “Yes”"),
    ("ask: {nb: Er det et sett?, en: Is it a set?}; cards: 4H 4S 4D; answer: no", 6, "“answer: is-set”"),
    ("ask: Se godt. Er [4H], [5H] og [7H] en rekke?; answer: ja", 5, "6 of hearts is missing"),
    ("ask: Er dette et sett?; cards: 4H 5H 6H; answer: is-run", 6, "“answer: is-set”"),
    ("ask: Er dette en rekke?; cards: 4H 5H 7H; choices: [Nei, Ja]; answer: Ja", 7, "answer is “No”"),
    ("ask: Sett eller rekke?; cards: 4H 5H 6H; choices: [Rekke, Sett]; answer: Sett", 7, "answer is “Run”"),
    ("ask: Hvor mange poeng er dette?; cards: 7H KS 3D; answer: 23", 6, "is 20, but here it is 23"),
    ("ask: Hva er summen?; cards: 7H KS; choices: [17, 18]; answer: 18", 7, "is 17, but here it is 18"),
    ("ask: Hvor mange poeng?; cards: 7H; answer: ja", 6, "of another kind"),
    ("ask: Hvor mange kort er det her?; cards: 7H 2S; answer: 3", 6, "is 2, but here it is 3"),
    ("ask: Hva er 3 · 4 + 5 − 1?; answer: 17", 5, "is 16, but the answer here is 17"),
    ("ask: Hva er 12 delt på 4?; answer: 4", 5, "is 3, but"),
    (
        "ask: Dette er tre like. Sant eller usant?; cards: 7H 7S 8D; choices: [Sant, Usant]; answer: Sant",
        7,
        "“No”",
    ),
    ("ask: 7 + 5 = ?; answer: 13", 5, "7 + 5 is 12"),
    (f"ask: Hvor mange kort får hver?; {TABLE}; answer: 10", 6, "is 7, but"),
    (f"ask: Hvem er giver?; {TABLE}; answer: {{seat: 1}}", 6, "is seat 3, but here it is seat 1"),
    (f"ask: Passer [QC]?; {TABLE}; answer: nei", 6, "“answer: fits: QC”"),
    (f"ask: Kan du kaste [KS]?; {TABLE}; answer: nei", 6, "answer is “Yes”"),
    (f"ask: Kan du banke?; {GIN}; answer: ja", 6, "answer is “No”"),
    (f"ask: How much is your deadwood?; {GIN}; answer: 20", 6, "is 30, but"),
    ("ask: Finn en rekke.; cards: 4H 5H 6H 6S; answer: {cards: 4H 5H 6S}", 6, "6S is praised here"),
    ("ask: Hvilket kort mangler?; cards: 5H 6H; hand: 4H 7H; answer: {cards: 7H}", 7, "4H is right too"),
    ("ask: Hvilket kort er høyest?; cards: AH KS; answer: {cards: AH}", 6, "ace counts as 1"),
    ("ask: Er dette en rekke?; answer: ja", 4, "none are in view"),
    ("ask: Hva?; choices: [A, B, A]; answer: B", 5, "twice"),
    ("ask: Hva?; answer: ja; why: Nei, det er et hull.", 6, "the opposite"),
    ("ask: Hva?; answer: 12; traps: {when: 12, say: Nei}", 6, "on a right answer"),
    ("ask: Hva?; choices: [10, 20]; answer: 10; traps: {when: 20, say: Nei}", 7, "from 1 to 2"),
    ("ask: Hva?; cards: 4H 9S; answer: lowest; traps: {when: 9H, say: Nei}", 7, "does not have 9H"),
    (f"task: Kast; {TABLE}; goal: discarded; traps: {{when: discard KS, say: Nei}}", 7, "a right answer"),
    (f"task: Kast; {TABLE}; goal: discarded; traps: {{when: discard KH, say: Nei}}", 7, "not have KH"),
    (f"task: Kast [KH].; {TABLE}; goal: discarded", 4, "names KH, which is not in view"),
    (f"task: Kast [KS].; {TABLE}; goal: {{discarded: 2C}}", 6, "does not meet the goal"),
    ("task: Legg ned.; position: {hands: [4H 5H 6H, 2C]}; goal: laid", 5, "must draw first"),
    ("say: Hei; position: {hands: [hjerter 7, spar 7, ruter 7, kløver 2]}", 5, "commas make this 4 hands"),
    ("say: Hei; cards: 7H 7H 7S", 5, "7H is here more often"),
    ("say: Se på [7h] og [7R].", 4, "7R is a Rummikub tile"),
    ("say: Se på [hjerte 7].", 4, "Did you mean “hjerter”"),
    ("say: Se på [11H].", 4, "Did you mean “JH”"),
    ("say: Se på 7H.", 4, "Write [7H]"),
    ("say: {nb: Hva, nn: Kva}", 4, "“nn” texts are never shown"),
]


@pytest.mark.parametrize(("step", "line", "cause"), DOUBTFUL, ids=[each[2] for each in DOUBTFUL])
def test_what_is_probably_not_meant_gets_one_warning_at_its_line(checked, step, line, cause):
    (problem,) = checked(step)
    english = problem.text()
    assert problem.is_warning and problem.line == line and cause in english
    language.use("nb")
    assert problem.text()[-25:] != english[-25:]


@pytest.mark.parametrize(
    "step",
    [
        "ask: Er dette en rekke?; cards: 4H 5H 7H; answer: nei",
        "ask: Er dette ikke en rekke?; cards: 4H 5H 7H; answer: ja",
        "ask: Er dette nesten en rekke?; cards: 4H 5H 7H; answer: ja",
        "ask: Er det en rekke her?; cards: 4H 5H 6H KS; answer: ja",
        "ask: Du får [6H]. Er det en rekke?; cards: 4H 5H 7H; answer: ja",
        "ask: Ta bort kongen. Er det en rekke?; cards: 4H 5H 6H KS; answer: ja",
        "ask: Er dette en rekke?; cards: QH KH AH; options: {aces: high-or-low}; answer: ja",
        "ask: Er dette en rekke?; cards: 4H 5H 6H KS; light: 4H 5H 6H; answer: ja",
        f"ask: Er dette en rekke?; {TABLE}; answer: ja",
        "ask: Er det et sett eller en rekke?; cards: 4H 5H 6H; answer: ja",
        "ask: Hvor mye er dette til sammen?; cards: KH 2S; answer: 15",
        "ask: Kongen teller 13. Hvor mange poeng er dette?; cards: KH 2S; answer: 15",
        "ask: Hva er 12 - 5?; answer: 7",
        "say: Hei, 3B og 2D! Kort er 2D [se tavla] [3 min].",
        "task: Trekk, og legg ned.; position: {hands: [4H 5H 6H, 2C]}; goal: laid",
        "say: Ett kort hver; position: {hands: [7H, 8H]}",
    ],
)
def test_what_may_well_be_meant_gets_none(checked, step):
    assert checked(step) == []


def test_a_card_in_a_game_of_tiles_is_told_of_in_the_picture_and_the_text(checked):
    problems = checked("say: Se på [7H].", "rummikub", "picture: 7H\n")
    assert [(each.line, each.is_warning) for each in problems] == [(3, True), (5, True)]
