import pytest

from tests.lessons.playing import play_by_hints, reply, start
from tutor.play.scene import Mood

YES, NO = 0, 1
TABLE = (
    "position: {hands: [4H 5H 6H KS, 7D AC, 2S QS], discard: JC, phase: play, dealer: 1, scores: [5, 9, 7]}"
)
OVER = f"{TABLE}, show: [meld 4H 5H 6H, discard KS]"
GIN = "position: {hands: [2H 3H 4H 8C KS, 9C 9D 9S 5D 2C], discard: JD, phase: play}"

# The game, the step, right answers, a wrong one, and what is said to it.
CASES = [
    ("basic", "cards: QS KS AS, answer: is-run", [NO], YES, "ace"),
    ("basic", "cards: 7H 7S 7C 8H 10H, answer: pick-set", ["7H 7S 7C"], "7H 8H 10H", "are not alike"),
    ("basic", "cards: QS KS AS, options: {aces: high-or-low}, answer: is-run", [YES], NO, "make a run"),
    ("basic", "cards: 7S 7H 7D, answer: is-run", [NO], YES, "make a set"),
    ("rummikub", "cards: 7R 7B 7K, answer: is-group", [YES], NO, "make a group"),
    ("liverpool", "cards: 4H 5H 6H, answer: is-meld", [NO], YES, "[7H]"),
    ("kids", "cards: 4H 5D 6H, answer: set-or-run", [2], 1, "[5D]"),
    ("kids", "cards: 4H 5H 6H 9C 9D KS, answer: is-win", [NO], YES, "[KS]"),
    ("basic", "cards: 4H 5H 6H, answer: {fits: 8H}", [NO], YES, "[7H]"),
    ("gin", f"{GIN}, answer: {{may: knock KS}}", [YES], NO, "deadwood is 8"),
    ("gin", f"{GIN}, answer: {{can: gin}}", [NO], YES, "Not this turn"),
    ("basic", f"{TABLE}, answer: {{can: went-out}}", [YES], NO, "Discard [KS]"),
    ("basic", f"{TABLE}, answer: next-dealer", [1], 2, "Mikkel"),
    ("basic", f"{TABLE}, answer: leader", [1], 0, "highest number is best"),
    ("basic", f"{OVER}, answer: winner", [0], 1, "You win"),
    ("basic", f"{OVER}, answer: round-points", [20], 8, "8 + 12"),
    ("basic", f"{OVER}, answer: total", [25], 20, "5 + 20"),
    ("basic", f"{TABLE}, answer: {{points: 2}}", [8], 18, "7 + 1"),
    ("gin", f"{GIN}, show: [knock KS, done], answer: round-points", [26], 1, "8 − 7 + 25"),
    ("basic", "cards: KS 7D 3C AH, answer: points", [21], 24, "10 + 7 + 3 + 1"),
    ("liverpool", "cards: JO, answer: points", [50], 15, "[JO] counts 50"),
    ("gin", "cards: 2H 3H 4H 8C KS, answer: deadwood", [18], 27, "10 + 8"),
    ("rummikub", "cards: 9R JO 11R / 1R 1B 1K, answer: opening", [33], 23, "9 + 10 + 11"),
    ("kids", "answer: {cards-each: 5}", [6], 7, "gets 6"),
    ("kids", "cards: 4H 5H 6H 7H 4S 4D, answer: pick-run", ["4H 5H 6H", "7H 6H 5H"], "4H 4S 4D", "is a set"),
    ("kids", "cards: 4H 5D 6H 7S, answer: {pick-all: hjerter}", ["6H 4H"], "4H 5D", "[5D] does not belong"),
    ("kids", "cards: 4H 5D 6C 7S, answer: {pick-all: red}", ["4H 5D"], "4H", "more to find"),
    ("rummikub", "cards: 13R 13B 1K, answer: {pick-all: 13}", ["13R 13B"], "1K", "[1K]"),
    (
        "gin",
        "cards: 3H 4H 5H 4S 4D KS, answer: pick-deadwood",
        ["4S 4D KS", "3H 5H KS"],
        "4H KS",
        "is not left over",
    ),
    (
        "basic",
        "cards: 4H 6H 9S 9D KC, answer: pick-near-meld",
        ["4H 6H", "9S 9D"],
        "4H KC",
        "do not go together",
    ),
    ("kids", "cards: 4H 5H 6H 9S, answer: odd-one-out", ["9S"], "4H", "belongs with [5H] [6H]"),
    ("kids", "cards: 5H 6H, hand: 4H 7H 7D, answer: completes", ["4H", "7H"], "7D", "[7D]"),
    ("rummikub", "cards: 7R 7B JO, hand: 7K 7Y 7R 8K, answer: joker-is", ["7K", "7Y"], "7R", "cannot take"),
    ("gin", "cards: 3H 4H 5H 4S 4D, answer: in-two-melds", ["4H"], "3H", "fits in only one place"),
    ("kids", "cards: AH KS KD 9C, answer: highest", ["KS", "KD"], "AH", "ace counts as 1"),
    ("kids", "cards: 2H KS 9C, answer: lowest", ["2H"], "9C", "[2H] comes before [9C]"),
    ("liverpool", "cards: AH KS 9C, answer: costs-most", ["AH"], "KS", "counts 10"),
    ("kids", "cards: JH QH 9H, answer: {comes-after: 10H}", ["JH"], "QH", "between"),
    ("kids", "cards: QH 10H JH, answer: in-order", ["10H JH QH"], "10H QH JH", "[JH] comes before [QH]"),
    ("kids", "choices: [A, B], answer: {choice: 2}, why: Because", [1], 0, "Because"),
    ("kids", "choices: [A, B, C], answer: {choice: 2}, traps: [{when: 3, say: Trap}]", [1], 2, "Trap"),
    ("kids", "answer: no", [NO], YES, "another look"),
    ("kids", "answer: 52", [52], 50, "more than that"),
    ("kids", "cards: 2H KS 9C, answer: {cards: 2H KS}", ["KS 2H"], "9C", "[9C]"),
    (
        "kids",
        "cards: 2H KS 9C, answer: {one-of: 2H KS}, traps: [{when: 9C, say: Trap}]",
        ["KS", "2H"],
        "9C",
        "Trap",
    ),
]


@pytest.mark.parametrize(("game", "step", "rights", "wrong", "why"), CASES, ids=range(len(CASES)))
def test_every_right_answer_passes_and_a_wrong_one_is_explained(game, step, rights, wrong, why):
    for right in rights:
        scene = reply(start(game, f"ask: Well?, {step}"), right)
        assert (scene.mood, scene.question) == (Mood.HAPPY, None), scene.speech
    session = start(game, f"ask: Well?, {step}")
    scene = reply(session, wrong)
    assert (scene.mood, scene.go_on) == (Mood.OOPS, None)
    assert why in scene.speech
    play_by_hints(session)


def test_the_sum_is_shown_only_once_the_child_has_tried():
    session = start("basic", "ask: Points?, cards: KS 7D, answer: points")
    assert session.scene().sum is None
    assert reply(session, 20).sum.total == 17


def test_the_scores_are_in_view_when_the_question_is_who_leads():
    assert start("basic", f"ask: Who?, {TABLE}, answer: leader").scene().sheet.rows == (("Total", (5, 9, 7)),)


def test_cards_lit_beside_a_position_are_the_subject_of_that_step_only():
    session = start("basic", f"say: Look, {TABLE}, cards: KS", "ask: Points?, answer: points")
    session.go_on()
    assert reply(session, 25).mood is Mood.HAPPY


def test_a_child_who_cannot_read_gets_pictures_to_choose_from():
    assert start("basic", "ask: Set?, cards: 7S 7H 7D, answer: is-set").scene().question.icons == (
        "check",
        "cross",
    )
    assert start("basic", f"ask: Who?, {TABLE}, answer: starts").scene().question.icons == (
        "cat",
        "fox",
        "hare",
    )


@pytest.mark.parametrize("answer", [5, -1, "7S", ""])
def test_what_is_no_answer_to_the_question_does_nothing(answer):
    session = start("basic", "ask: Set?, cards: 7S 7H 7D, answer: is-set")
    assert session.scene() == reply(session, answer)
