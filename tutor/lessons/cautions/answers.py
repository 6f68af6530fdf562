"""Holds a question's answer against the one that the engine gives to the question's words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tutor.cards.card import ACE, Cards
from tutor.cards.malformed import Malformed
from tutor.cards.notation import write_cards
from tutor.cards.work_limit import within
from tutor.lessons.board import Board
from tutor.lessons.cautions.played import PlayedStep
from tutor.lessons.cautions.wording import COUNT, SUM, Asked, arithmetic, asked
from tutor.lessons.named_values import NO, YES, bare
from tutor.lessons.playthrough import ANYBODY
from tutor.lessons.problems import Caution
from tutor.lessons.questions.numbers import own_number
from tutor.lessons.questions.quiz import Form, Quiz, right_picks
from tutor.lessons.questions.reading import read_question
from tutor.rules.game import Phase
from tutor.rules.outcome import Part
from tutor.words.language import _
from tutor.words.names import plain

# An author may have given the answer because the engine's search takes too long.
_MOST_WORK = 40_000
_OWN = ("number", "yes", "no", "choice", "seat", "cards", "one-of")
_TAKE_A_CARD = {"fits": "fits:", "may": "may: discard"}
_ABOUT_ONE_ROW = ("is-run", "is-set", "is-meld", "set-or-run")
_ABOUT_ALL_SHOWN = (*_ABOUT_ONE_ROW, SUM, COUNT)
_KINDS = (
    r"(et |a )?(sett?|gruppe|group|tress)",
    r"(en |ei |a )?(rekke|run|straight)",
    "ingen av delene|neither",
)


def disagreements(played: PlayedStep, quiz: Quiz) -> Iterator[Caution]:
    """At most one for each language that the question is written in."""
    given = _as_answered(quiz)
    is_own = played.step.answer is not None and played.step.answer.name in _OWN
    if given.form is Form.NUMBER and not is_own:
        return  # the engine's own count, of which there are many kinds
    for text in played.said("ask"):
        if worked_out := arithmetic(text):
            if given.form is Form.NUMBER and given.right != worked_out[1]:
                yield Caution(
                    "{sum} is {right}, but the answer here is {given}.",
                    sum=worked_out[0],
                    right=worked_out[1],
                    given=given.right,
                )
            continue
        readings = [each for question in asked(text) for each in _readings(question, played)]
        fitting = [(name, engine) for name, engine in readings if _is_alike(engine, given)]
        if readings and not fitting and given.form is not Form.CHOICE and is_own:
            yield Caution(
                "The question reads like “answer: {name}”, but its answer is of another kind.",
                name=readings[0][0],
            )
        found = [_difference(name, engine, given) for name, engine in fitting]
        if found and found[0] and all(found):
            yield found[0]


def _as_answered(quiz: Quiz) -> Quiz:
    """A choice whose words are a number, yes, no or a kind of meld counts as that answer."""
    if quiz.form is not Form.CHOICE or not isinstance(quiz.right, int):
        return quiz
    label = bare(quiz.labels[quiz.right]) or ""
    if number := re.fullmatch(r"([0-9]{1,3})( poeng| points?| kort| cards?)?", label):
        return replace(quiz, form=Form.NUMBER, right=int(number[1]))
    if label in (*YES, *NO, "sant", "usant"):
        return replace(quiz, form=Form.YES_NO, right=int(label in (*NO, "usant")))
    kind = next((at for at, words in enumerate(_KINDS) if re.fullmatch(words, label)), None)
    return replace(quiz, right=-1 if kind is None else kind)


def _readings(question: Asked, played: PlayedStep) -> list[tuple[str, Quiz]]:
    """The engine's question for each thing that the words may mean, the likeliest first."""
    board, name = played.end, question.name
    answer = name
    if name in _TAKE_A_CARD:
        answer = f"{_TAKE_A_CARD[name]} {write_cards(question.cards)}"
    elif name == "pick-all":
        answer = f"{name}: {question.suit}"
    elif question.cards:
        board = Board(board.game, rows=(question.cards,))
    elif played.step.light.cards or (name in _ABOUT_ALL_SHOWN and not board.rows):
        return []  # it is not clear which cards are meant
    if _is_unclear(name, board):
        return []
    if name == COUNT:
        return [(str(len(board.cards)), own_number(len(board.cards))(board, ANYBODY))]
    names = [answer]
    if name in ("points", SUM):
        names = ["points", *["opening"] * bool(board.game.opening)]
        names += ["deadwood"] * (board.game.left_over is Part.DEADWOOD)
    found = [(each, quiz) for each in names if (quiz := _engine(each, board))]
    if name == SUM:
        found += [("points", own_number(total)(board, ANYBODY)) for total in _by_rank(board.cards)]
    return found


def _is_unclear(name: str, board: Board) -> bool:
    if name in _ABOUT_ONE_ROW:
        return len(board.rows) > 1
    if name in ("highest", "lowest"):
        return board.game.meld_rules.high_ace
    if name.startswith("can:"):
        return not board.on_table or board.table.phase is not Phase.PLAY
    return name == COUNT and bool(board.hand)


def _by_rank(cards: Cards) -> set[int]:
    """In a sum, a king may well be 13, and an ace 1 or 14."""
    return {sum(ace if card.rank == ACE else card.rank for card in cards) for ace in (1, 14)}


def _engine(answer: str, board: Board) -> Quiz | None:
    """None if the question cannot be put about these cards."""
    name, _colon, value = answer.partition(": ")
    with within(_MOST_WORK), suppress(Malformed):
        return read_question({name: value})(board, ANYBODY)
    return None


def _is_alike(engine: Quiz, given: Quiz) -> bool:
    both_pick = isinstance(engine.right, tuple) and isinstance(given.right, tuple)
    return both_pick or (engine.form is given.form and given.right != -1)


def _difference(name: str, engine: Quiz, given: Quiz) -> Caution | None:
    if isinstance(given.right, tuple):
        return _different_picks(name, engine, given)
    if engine.right == given.right:
        return None
    return Caution(
        "By the rules the answer is {right}, but here it is {given}. The reason: {why} "
        "Check the cards, or write “answer: {name}”.",
        right=_in_words(engine, engine.right),
        given=_in_words(engine, given.right),
        why=_why(engine),
        name=name,
    )


def _different_picks(name: str, engine: Quiz, given: Quiz) -> Caution | None:
    for cards in right_picks(given):
        if wrong := engine.judge(cards):
            return Caution(
                "{cards} is praised here, but is wrong by the rules. {why} "
                "Check the cards, or write “answer: {name}”.",
                cards=write_cards(cards),
                why=plain(wrong.words),
                name=name,
            )
    for cards in right_picks(engine):
        if given.judge(cards):
            return Caution(
                "{cards} is right too, but is marked wrong here. With “answer: {name}”, "
                "every right answer is accepted.",
                cards=write_cards(cards),
                name=name,
            )
    return None


def _in_words(quiz: Quiz, answer: object) -> str:
    assert isinstance(answer, int)
    if quiz.form is Form.SEAT:
        return _("seat {number}").format(number=answer + 1)
    if quiz.form is Form.NUMBER:
        return str(answer)
    return _("“{text}”").format(text=(quiz.labels or (_("Yes"), _("No")))[answer])


def _why(engine: Quiz) -> str:
    because = "" if engine.form is Form.SEAT else plain(engine.because(engine.right))
    return because or _("That is what the cards on the screen show.")
