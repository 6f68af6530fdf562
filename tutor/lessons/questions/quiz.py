"""The `Quiz` type: a question's right answers and its feedback, in the current language."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from tutor.cards.card import Cards, without
from tutor.cards.malformed import Malformed
from tutor.lessons.board import Board
from tutor.lessons.signs import Signs
from tutor.rules.outcome import Sum
from tutor.words.seats import Names

Answer = Cards | int


class Form(Enum):
    YES_NO = auto()  # 0 is yes
    CHOICE = auto()
    SEAT = auto()
    NUMBER = auto()
    CARD = auto()
    CARDS = auto()


class Wrong(NamedTuple):
    words: str
    faults: Cards = ()


@dataclass(frozen=True, slots=True)
class Quiz:
    """`right` is one right answer. `because` explains an answer that `judge` has found no fault with."""

    form: Form
    right: Answer
    judge: Callable[[Answer], Wrong | None]
    because: Callable[[Answer], str]
    nudge: str
    skill: str | None = None
    labels: tuple[str, ...] = ()
    lit: Cards = ()
    icons: tuple[str, ...] = ()  # for a child who cannot read the labels
    sum: Sum | None = None
    scores: tuple[int, ...] = ()  # for each seat, when the question is about them
    relation: tuple[int, str, int] | None = None  # what two rows count, and the sign between them
    signs: Signs = ()  # what is asked about
    verdict: Signs = ()  # the truth of it, when the answer is a button
    candidates: tuple[Cards, ...] = ()  # hold every right pick, or a part of it that is right too
    exact: bool = False  # the candidates are the right picks, and there are no others
    joins: bool = False  # the picked card belongs in a row that is in view
    ordered: bool = False


Question = Callable[[Board, Names], Quiz]


def one_answer(
    form: Form,
    right: int,
    because: str,
    nudge: str,
    skill: str | None = None,
    labels: tuple[str, ...] = (),
    lit: Cards = (),
) -> Quiz:
    def judge(answer: Answer) -> Wrong | None:
        return None if answer == right else Wrong(because, lit)

    return Quiz(form, right, judge, lambda answer: because, nudge, skill, labels, lit)


def yes_or_no(yes: bool, because: str, nudge: str, skill: str | None = None, lit: Cards = ()) -> Quiz:
    return one_answer(Form.YES_NO, 0 if yes else 1, because, nudge, skill, lit=lit)


def picking(
    form: Form,
    candidates: list[Cards],
    judge: Callable[[Cards], Wrong | None],
    because: Callable[[Cards], str],
    nudge: str,
    skill: str | None = None,
) -> Quiz:
    """Raises `Malformed` if none of `candidates` is right."""
    right = next((cards for cards in candidates if cards and judge(cards) is None), None)
    if right is None:
        raise Malformed("With these cards the question has no right answer. Change the cards or the answer.")

    def picked(answer: Answer) -> Cards:
        return answer if isinstance(answer, tuple) else ()

    return Quiz(
        form,
        right,
        lambda a: judge(picked(a)),
        lambda a: because(picked(a)),
        nudge,
        skill,
        lit=right,
        candidates=tuple(candidates),
    )


def right_picks(quiz: Quiz) -> list[Cards]:
    return [cards for cards in quiz.candidates if cards and (quiz.exact or quiz.judge(cards) is None)]


@lru_cache(maxsize=4)
def pick_count(quiz: Quiz, pool: Cards) -> int | None:
    """How many cards to pick, if every right answer has the same number."""
    if quiz.form is Form.CARD:
        return 1
    rights = right_picks(quiz)
    longer = () if quiz.exact else ((*cards, card) for cards in rights for card in without(pool, cards))
    if len(set(map(len, rights))) > 1 or any(quiz.judge(cards) is None for cards in longer):
        return None
    return len(rights[0])
