"""Sums to count in view, and questions that are answered with a number."""

from collections.abc import Callable

from tutor.cards.card import Card, Cards
from tutor.cards.malformed import Malformed
from tutor.cards.meld import Meld, read_meld
from tutor.lessons.board import Board
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.lessons.named_values import Reader, alone, word
from tutor.lessons.questions.quiz import Answer, Form, Question, Quiz, Wrong, one_answer
from tutor.rules import fields
from tutor.rules.outcome import Outcome, Part, Sum, Term, count
from tutor.words.games import words_for
from tutor.words.language import _
from tutor.words.markup import chip
from tutor.words.seats import Names

COUNT_POINTS = "count-points"
Counter = Callable[[Board], Sum]


def _for_a_seat(sum_of: Callable[[Board, int | None], Sum]) -> Reader[Counter]:
    def read(value: object) -> Counter:
        seat = None if word(value) == "" else fields.number(1, 6)(value) - 1
        return lambda board: sum_of(board, None if seat is None else board.seat(seat))

    return read


def _cards(board: Board, seat: int | None) -> Cards:
    return board.cards if seat is None else board.table.hands[seat]


def _points(board: Board, seat: int | None) -> Sum:
    return count(Part.HAND, seat or LEARNER_SEAT, _cards(board, seat), board.game.value)


def _deadwood(board: Board, seat: int | None) -> Sum:
    loose = board.game.arrange(_cards(board, seat)).loose
    return count(Part.DEADWOOD, seat or LEARNER_SEAT, loose, board.game.value)


def _opening(board: Board) -> Sum:
    rows = board.rows or tuple(meld.cards for meld in board.game.arrange(board.cards).melds)
    terms: list[Term] = []
    for row in rows:
        meld = read_meld(row, board.game.meld_rules)
        if not isinstance(meld, Meld):
            raise Malformed(
                "An opening is made of melds. Put “/” between them. {why}", why=meld, game=board.game
            )
        terms += map(Term, meld.places, meld.cards)
    return Sum(Part.OPENING, LEARNER_SEAT, tuple(terms))


def _outcome(board: Board, seat: int | None) -> tuple[Outcome, int]:
    """Without a seat: the winner's, or the learner's where the winner gets nothing."""
    outcome = board.table.outcome
    if outcome is None:
        raise Malformed("This needs a round that is over. End it with a task, or with “show”.")
    scorers = [winner for winner in outcome.winners if outcome.points[winner]]
    return outcome, next(iter(scorers), LEARNER_SEAT) if seat is None else seat


def _round_points(board: Board, seat: int | None) -> Sum:
    outcome, seat = _outcome(board, seat)
    points = abs(outcome.points[seat])
    sums = [each for each in outcome.sums if each.total == points and each.part is not Part.TOTAL]
    plain = Sum(Part.POINTS, seat, (Term(points, Part.POINTS),))
    return max(reversed(sums), key=lambda each: each.seat == seat, default=plain)


def _total(board: Board, seat: int | None) -> Sum:
    outcome, seat = _outcome(board, seat)
    terms = Term(board.table.scores[seat], Part.SCORE), Term(outcome.points[seat], Part.POINTS)
    with_bonuses = (each for each in outcome.sums if each.part is Part.TOTAL and each.seat == seat)
    return next(with_bonuses, Sum(Part.TOTAL, seat, terms))


SUMS: dict[str, Reader[Counter]] = {
    "points": _for_a_seat(_points),
    "deadwood": _for_a_seat(_deadwood),
    "opening": alone(_opening),
    "round-points": _for_a_seat(_round_points),
    "total": _for_a_seat(_total),
}


def adding_up(read: Reader[Counter]) -> Reader[Question]:
    def reader(value: object) -> Question:
        counter = read(value)
        return lambda board, names: _sum_quiz(counter(board))

    return reader


def _sum_quiz(sum_: Sum) -> Quiz:
    if not 0 <= sum_.total <= 999:
        raise Malformed("The answer is {total}, but a child can only answer 0 to 999.", total=sum_.total)
    cards = tuple(term.of for term in sum_.terms if isinstance(term.of, Card))
    terms = " + ".join(str(term.value) for term in sum_.terms).replace("+ -", "− ")
    if len(sum_.terms) > 1:
        help_, because = (
            _("Work it out one step at a time: {terms}.").format(terms=terms),
            f"{terms} = {sum_.total}.",
        )
    elif cards:
        help_ = because = _("{card} counts {value}.").format(card=chip(cards[0]), value=sum_.total)
    else:
        help_ = because = (
            _("It comes to {total}.").format(total=sum_.total)
            if sum_.total
            else _("There is nothing to count, so it is 0.")
        )

    def judge(answer: Answer) -> Wrong | None:
        return None if answer == sum_.total else Wrong(help_)

    nudge = (
        _("Find what goes together first. What is left over?")
        if sum_.part is Part.DEADWOOD
        else _("What does each one count?")
    )
    return Quiz(
        Form.NUMBER, sum_.total, judge, lambda answer: because, nudge, COUNT_POINTS, lit=cards, sum=sum_
    )


def cards_each(value: object) -> Question:
    given = None if word(value) == "" else fields.number(2, 6)(value)

    def question(board: Board, names: Names) -> Quiz:
        players = given or len(board.table.hands)
        size = board.game.hand_size(players, board.state.round if board.state else 1)
        because = words_for(board.game).in_terms(
            _("With {players} players, everybody gets {size} cards."),
            tiles=_("With {players} players, everybody gets {size} tiles."),
        )
        because = because.format(players=players, size=size)
        return one_answer(Form.NUMBER, size, because, _("How many are playing?"))

    return question


def own_number(right: int) -> Question:
    def judge(answer: Answer) -> Wrong | None:
        if answer == right:
            return None
        too_low = isinstance(answer, int) and answer < right
        return Wrong(
            _("It is more than that. Count again.") if too_low else _("It is less than that. Count again.")
        )

    return lambda board, names: Quiz(
        Form.NUMBER, right, judge, lambda answer: "", _("Count them one at a time.")
    )
