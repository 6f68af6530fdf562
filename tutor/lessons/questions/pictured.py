"""What each question looks like without its words."""

from dataclasses import replace

from tutor.cards.meld import Kind
from tutor.cards.notation import read_card
from tutor.lessons.board import Board
from tutor.lessons.questions.quiz import Form, Question, Quiz
from tutor.lessons.signs import SUIT_SIGNS, Sign, Signs
from tutor.rules import fields
from tutor.rules.moves import Discard, Draw, Take, cards_of
from tutor.rules.notation import read_move
from tutor.words.seats import Names

_MOVES = {Draw: Sign.DRAW, Take: Sign.TAKE, Discard: Sign.DISCARD}
_SIGNS: dict[str, Signs] = {
    **dict.fromkeys(("is-set", "is-group", "pick-set", "pick-group"), (Sign.SET,)),
    **dict.fromkeys(("is-run", "pick-run"), (Sign.RUN,)),
    **dict.fromkeys(("is-meld", "set-or-run", "pick-meld", "pick-near-meld"), (Sign.SET, Sign.OR, Sign.RUN)),
    **dict.fromkeys(("odd-one-out", "pick-deadwood"), (Sign.ODD_ONE,)),
    **dict.fromkeys(("in-order", "highest", "lowest"), (Sign.ORDER,)),
    **dict.fromkeys(("dealer", "cards-each"), (Sign.DEAL,)),
    **dict.fromkeys(("first-card", "next-dealer"), (Sign.DEAL, Sign.CLOCKWISE)),
    **dict.fromkeys(("starts", "whose-turn", "next-player"), (Sign.CLOCKWISE,)),
    **dict.fromkeys(("is-win", "winner", "leader"), (Sign.WIN,)),
    "in-two-melds": (Sign.SET, Sign.RUN),
}
_JOINING = ("completes", "comes-after", "comes-before")


def pictured(question: Question, name: str, value: object) -> Question:
    """`question` was read from `name: value`."""

    def with_pictures(board: Board, names: Names) -> Quiz:
        quiz = question(board, names)
        signs = _SIGNS.get(name) or _from_the_cards(name, value, quiz, board)
        return replace(
            quiz,
            signs=(*signs, Sign.WHO) if quiz.form is Form.SEAT else signs,
            verdict=_verdict(name, quiz, signs),
            joins=name in _JOINING and bool(board.rows and board.hand),
            ordered=name == "in-order",
        )

    return with_pictures


def _verdict(name: str, quiz: Quiz, signs: Signs) -> Signs:
    if name == "set-or-run" and isinstance(quiz.right, int):
        return (*((Sign(kind.value), Sign.YES) for kind in Kind), (*signs, Sign.NO))[quiz.right]
    return (*signs, Sign.NO if quiz.right else Sign.YES) if quiz.form is Form.YES_NO and signs else ()


def _from_the_cards(name: str, value: object, quiz: Quiz, board: Board) -> Signs:
    right = quiz.right if isinstance(quiz.right, tuple) else ()
    match name:
        case "pick-all":
            by_rank = len(right) > 1 and len({card.rank for card in right}) == 1
            suits = tuple(dict.fromkeys(SUIT_SIGNS[card.suit] for card in right if card.suit in SUIT_SIGNS))
            by_suit = all(card in right for card in board.pool if SUIT_SIGNS.get(card.suit) in suits)
            return suits if suits and by_suit and not by_rank else right[:1]
        case "completes":
            alike = any(all(card.rank == right[0].rank for card in row) for row in board.melds)
            return (Sign.SET if alike else Sign.RUN,)
        case "comes-after" | "comes-before":
            return (Sign.ORDER, read_card(fields.text(value)))
        case "fits":
            return (read_card(fields.text(value)),)
        case "may":
            move = read_move(fields.text(value))
            return (_MOVES[type(move)], *cards_of(move)) if type(move) in _MOVES else ()
    return ()
