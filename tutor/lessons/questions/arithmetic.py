"""Questions that use the cards' points for sums: making a number, and comparing two groups."""

from dataclasses import replace
from itertools import combinations

from tutor.cards.card import Cards
from tutor.cards.malformed import Malformed
from tutor.cards.work_limit import spend
from tutor.lessons.board import Board
from tutor.lessons.questions.numbers import COUNT_POINTS
from tutor.lessons.questions.quiz import Form, Question, Quiz, Wrong, one_answer, picking
from tutor.rules import fields
from tutor.words.language import _, pgettext
from tutor.words.seats import Names

MOST_TO_PICK_FROM = 10


def makes(value: object) -> Question:
    """Any cards that add up to the number."""
    wanted = fields.number(1, 999)(value)

    def question(board: Board, names: Names) -> Quiz:
        pool = board.pool
        if len(pool) > MOST_TO_PICK_FROM:
            raise Malformed("There is room for {limit} cards here.", limit=MOST_TO_PICK_FROM)
        spend(2 ** len(pool))
        picks = (cards for size in range(1, len(pool) + 1) for cards in combinations(pool, size))

        def judge(cards: Cards) -> Wrong | None:
            if _total(board, cards) == wanted:
                return None
            off = _("That makes {sum}, and we need {wanted}.")
            return Wrong(off.format(sum=_working(board, cards), wanted=wanted))

        return picking(
            Form.CARDS,
            [cards for cards in picks if _total(board, cards) == wanted],
            judge,
            lambda cards: f"{_working(board, cards)}.",
            _("Choose one card. How much is missing to make {wanted}?").format(wanted=wanted),
            COUNT_POINTS,
        )

    return question


def compare(board: Board, names: Names) -> Quiz:
    """Whether the first group counts less than the second, the same, or more."""
    first, second = (_total(board, row) for row in _two_groups(board))
    right = 0 if first < second else 1 if first == second else 2
    labels = (pgettext("compare", "Less <"), pgettext("compare", "The same ="), pgettext("compare", "More >"))
    because = (
        _("{first} is less than {second}. We write {first} < {second}."),
        _("Both count {first}. We write {first} = {second}."),
        _("{first} is more than {second}. We write {first} > {second}."),
    )[right].format(first=first, second=second)

    quiz = one_answer(Form.CHOICE, right, because, _one_at_a_time(), COUNT_POINTS, labels)
    return replace(
        quiz,
        judge=lambda answer: quiz.judge(answer) and Wrong(_both_sums(board)),
        relation=(first, "<=>"[right], second),
    )


def difference(board: Board, names: Names) -> Quiz:
    """How much more the one group counts than the other."""
    low, high = sorted(_total(board, row) for row in _two_groups(board))
    if high - low > 999:
        raise Malformed("The answer is {total}, but a child can only answer 0 to 999.", total=high - low)
    count_on = _("Count on from {low} to {high}.").format(low=low, high=high)
    because = f"{high} − {low} = {high - low}."
    quiz = one_answer(Form.NUMBER, high - low, because, _one_at_a_time(), COUNT_POINTS)
    return replace(quiz, judge=lambda n: quiz.judge(n) and Wrong(f"{_both_sums(board)} {count_on}"))


def _two_groups(board: Board) -> tuple[Cards, ...]:
    if len(board.rows) != 2:
        raise Malformed("This needs two groups of “cards”, with “/” between them.")
    return board.rows


def _total(board: Board, cards: Cards) -> int:
    return sum(map(board.game.value, cards))


def _working(board: Board, cards: Cards) -> str:
    terms = " + ".join(str(board.game.value(card)) for card in cards)
    return f"{terms} = {_total(board, cards)}" if len(cards) > 1 else terms


def _both_sums(board: Board) -> str:
    first, second = (_working(board, row) for row in board.rows)
    return _("The first group counts {first}, and the second {second}.").format(first=first, second=second)


def _one_at_a_time() -> str:
    return _("Add up one group at a time.")
