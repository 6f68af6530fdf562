"""The questions by the names that a lesson file gives their answers."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from tutor.cards.malformed import Malformed
from tutor.cards.meld import Kind
from tutor.cards.notation import write_cards
from tutor.lessons.board import Board
from tutor.lessons.named_values import (
    NO,
    YES,
    Reader,
    alone,
    bare,
    count,
    is_number,
    read_named,
    some_cards,
    word,
)
from tutor.lessons.questions import arithmetic, choices, numbers, picks
from tutor.lessons.questions.pictured import pictured
from tutor.lessons.questions.quiz import Form, Question, Quiz, one_answer
from tutor.rules import fields
from tutor.words.language import _
from tutor.words.seats import Names


@dataclass(frozen=True, slots=True)
class NamedQuestion:
    """A question that remembers how its answer was written. The author's own number is named `number`."""

    question: Question
    name: str
    value: object = field(compare=False)

    def __call__(self, board: Board, names: Names) -> Quiz:
        return self.question(board, names)


def read_question(written: object) -> NamedQuestion:
    """Raises `Malformed`."""
    if is_number(bare(written)) or bare(written) in YES + NO:
        written = bare(written)
    elif isinstance(written, str) and (slip := _written_as_said(written)):
        raise slip
    if is_number(written):
        return NamedQuestion(numbers.own_number(count(written)), "number", written)
    if word(written) in YES + NO:
        written = "yes" if word(written) in YES else "no"
    questions = read_named(written, {name: partial(_read, name) for name in ANSWERS})
    if len(questions) != 1:
        raise Malformed("Give one answer, like “answer: is-run”.")
    return questions[0]


def _read(name: str, value: object) -> NamedQuestion:
    return NamedQuestion(pictured(ANSWERS[name](value), name, value), name, value)


def _written_as_said(answer: str) -> Malformed | None:
    """`hjerter 7`, `20 poeng` and `Nei, det er et hull` are answers, but not as a file has them."""
    with suppress(Malformed):
        cards = write_cards(some_cards(answer))
        return Malformed(
            "To have the child pick these cards, write “answer: {{cards: {cards}}}”.", cards=cards
        )
    if re.match(r"-\d|\d+[.,/]\d", answer):
        return Malformed("A child can only answer with a whole number from 0 to 999. Use “choices” for this.")
    if first := re.match(rf"(?i)(\d{{1,3}}|{'|'.join(YES + NO)})[ ,.!]", answer):
        return Malformed("Write only “answer: {word}”. An explanation goes in “why”.", word=first[1])
    return None


def _own(form: Form, right: int) -> Question:
    """The author's answer, which the author's `why` explains."""
    return lambda board, names: one_answer(
        form, board.seat(right) if form is Form.SEAT else right, "", _("Think about what we have just seen.")
    )


ANSWERS: dict[str, Reader[Question]] = {
    "is-set": alone(choices.is_a(Kind.SET)),
    "is-group": alone(choices.is_a(Kind.SET)),
    "is-run": alone(choices.is_a(Kind.RUN)),
    "is-meld": alone(choices.is_a(None)),
    "is-win": alone(choices.is_win),
    "set-or-run": alone(choices.set_or_run),
    "fits": choices.fits,
    "may": choices.may,
    "can": choices.can,
    "dealer": alone(choices.dealer),
    "first-card": alone(choices.left_of_dealer),
    "starts": alone(choices.left_of_dealer),
    "next-dealer": alone(choices.left_of_dealer),
    "whose-turn": alone(choices.whose_turn),
    "next-player": alone(choices.next_player),
    "winner": alone(choices.winner),
    "leader": alone(choices.leader),
    "pick-set": alone(picks.pick_a(Kind.SET)),
    "pick-group": alone(picks.pick_a(Kind.SET)),
    "pick-run": alone(picks.pick_a(Kind.RUN)),
    "pick-meld": alone(picks.pick_a(None)),
    "pick-all": picks.pick_all,
    "pick-deadwood": alone(picks.deadwood),
    "pick-near-meld": alone(picks.near_meld),
    "odd-one-out": alone(picks.odd_one_out),
    "completes": alone(picks.completes),
    "highest": alone(picks.extreme(highest=True)),
    "lowest": alone(picks.extreme(highest=False)),
    "costs-most": alone(picks.costs_most),
    "comes-after": picks.neighbour(1),
    "comes-before": picks.neighbour(-1),
    "in-order": alone(picks.in_order),
    "in-two-melds": alone(picks.shared),
    "joker-is": alone(picks.joker_is),
    **{name: numbers.adding_up(read) for name, read in numbers.SUMS.items()},
    "cards-each": numbers.cards_each,
    "makes": arithmetic.makes,
    "compare": alone(arithmetic.compare),
    "difference": alone(arithmetic.difference),
    "yes": alone(_own(Form.YES_NO, 0)),
    "no": alone(_own(Form.YES_NO, 1)),
    "choice": lambda value: _own(Form.CHOICE, fields.number(1, 6)(value) - 1),
    "seat": lambda value: _own(Form.SEAT, fields.number(1, 6)(value) - 1),
    "cards": picks.own_cards,
    "one-of": picks.own_card,
}
