"""What the guide says to a move or an answer that is not accepted, and which skill it counts against."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from tutor.cards.card import Cards, without
from tutor.cards.refusal import Code, Refusal
from tutor.lessons.attempt import Attempt, unordered
from tutor.lessons.goals.goal import Severity, saying
from tutor.lessons.model import Step
from tutor.lessons.move_words import from_hand
from tutor.lessons.questions.quiz import Form, Quiz, right_picks
from tutor.lessons.search import out_of_reach, way
from tutor.lessons.signs import SUIT_SIGNS, Sign, Signs
from tutor.lessons.text import Text
from tutor.play import move_signs
from tutor.play.declaring import as_declaration
from tutor.play.remark import Remark
from tutor.play.scene import Answer, Mood
from tutor.rules.game import TurnStep
from tutor.rules.moves import Add, DealTo, Declare, Discard, Draw, Lay, Move, Swap, Table, Take
from tutor.words.language import N_, _
from tutor.words.refusals import explain
from tutor.words.seats import Names


class Correction(NamedTuple):
    remark: Remark
    code: str | None


def meant(move: Move, attempt: Attempt, later: Sequence[Step]) -> Move:
    """A winning discard is a declaration, unless the task or the `later` steps need the round to go on."""
    declaration = as_declaration(move, attempt.state)
    if declaration == move or declaration in attempt.solution:
        return declaration
    plain, declared = attempt.play(move), attempt.play(declaration)
    assert isinstance(declared, Attempt)
    at_this_table = takewhile(lambda step: not step.position, later)
    plays_on = attempt.after or any(step.goal or step.show for step in at_this_table)
    needs_plain = (plays_on or not declared.solved) and isinstance(plain, Attempt) and not out_of_reach(plain)
    return move if needs_plain else declaration


def against_the_rules(
    step: Step, attempt: Attempt, move: Move, refusal: Refusal, names: Callable[[], Names]
) -> Correction:
    words = _trap(step, attempt, move, refusal.code) or (
        lambda: explain(refusal, attempt.state.game, names())
    )
    seats = {refusal.seat} if refusal.code in (Code.WRONG_SEAT, Code.DEAL_UNFINISHED) else set()
    signs = move_signs.of_wrong_move(move, attempt.state, refusal.cards)
    remark = Remark(
        words,
        Mood.OOPS,
        refusal.cards,
        lit_seats=frozenset(seats),
        signs=signs,
        stock_at_fault=move == Draw(),
        seat_at_fault=move.seat if isinstance(move, DealTo) else None,
    )
    return Correction(remark, refusal.code.value)


def not_what_was_asked(step: Step, before: Attempt, after: Attempt) -> Correction:
    """The correction for a legal move that puts the goal out of reach."""
    move, miss = after.made[-1].move, after.miss()
    assert miss
    words, faults = miss.words, miss.faults
    if miss.severity is Severity.TO_DO:
        lead, faults = _what_it_spoils(before, move)

        def words() -> str:
            # The youngest get one short sentence. The task stays in view beside it.
            return lead() if before.state.game.for_the_youngest else f"{lead()} {miss.words()}"

    signs = move_signs.of_wrong_move(move, before.state, faults)
    remark = Remark(_trap(step, before, move) or words, Mood.OOPS, faults, signs=signs)
    if move == Draw() and before.state.game.has_discards:
        # The card that should have been taken is not what is wrong.
        remark = replace(remark, faults=(), lit=faults, stock_at_fault=True)
    return Correction(remark, miss.skill)


def wrong_answer(step: Step, quiz: Callable[[], Quiz], answer: Answer, given: Cards) -> Correction | None:
    wrong = quiz().judge(answer)
    if wrong is None:
        return None

    def engine() -> str:
        again = quiz().judge(answer)  # in the language of the moment
        return again.words if again and again.words else _("Not that one. Have another look.")

    written = answer if isinstance(answer, tuple) or quiz().form is Form.NUMBER else answer + 1
    trap = next((trap.say for trap in step.traps if trap.when == written or _among(trap.when, answer)), None)
    faults = _strays(quiz(), answer, wrong.faults) if isinstance(answer, tuple) else wrong.faults
    if isinstance(answer, tuple):
        signs = _of_wrong_card(faults[:1], (given if quiz().joins else ()) + without(answer, faults))
    else:
        signs = quiz().verdict or (Sign.NO,)
    seat = answer if isinstance(answer, int) and quiz().form is Form.SEAT else None
    remark = Remark(
        trap or step.why or engine, Mood.OOPS, faults, shows_sum=True, signs=signs, seat_at_fault=seat
    )
    return Correction(remark, quiz().skill)


def _of_wrong_card(wrong: Cards, others: Cards) -> Signs:
    """The card crossed out, or the two suits if it would have made a run in the right one."""
    suits = {card.suit for card in others}
    if wrong and len(others) > 1 and len(suits) == 1 and wrong[0].suit not in suits:
        ranks = sorted(card.rank for card in (*others, *wrong))
        in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
        if in_a_row and {wrong[0].suit, *suits} <= SUIT_SIGNS.keys():
            return (SUIT_SIGNS[wrong[0].suit], Sign.NO, SUIT_SIGNS[suits.pop()], Sign.YES)
    return (*wrong, Sign.NO)


def _strays(quiz: Quiz, picked: Cards, faults: Cards) -> Cards:
    """When a whole pick is at fault, only the cards that the nearest right answer does without."""
    if len(picked) < 2 or without(picked, faults):
        return faults
    return min((without(picked, right) for right in right_picks(quiz)), key=len) or faults


def _what_it_spoils(before: Attempt, move: Move) -> tuple[Text, Cards]:
    state, solved = before.state, way(before)
    later = solved.made[len(before.made) :] if solved else ()
    playing = (made for made in later if isinstance(made.move, Lay | Add | Swap | Table))
    wanted = sum((from_hand(made.move, made.before) for made in playing), ())
    used, top = from_hand(move, state), state.discard[:1]
    if move == Draw() and later and later[0].move == Take():
        return saying(N_("You may draw, but you need {cards} from the discard pile."), cards=top), top
    if move == Draw() and TurnStep.DRAW_INSTEAD in state.game.steps:
        return lambda: _("If you draw, your turn is over."), ()
    if move == Take():
        return saying(N_("You may take {cards}, but it does not help here."), cards=top), top
    if needed := tuple(card for card in used if card in wanted):
        return saying(
            N_("That is allowed, but you need {cards} for something else."), cards=needed[:4]
        ), needed
    if isinstance(move, Discard) and later and isinstance(later[0].move, Declare) and later[0].move.card:
        return saying(N_("Keep {cards}! You need that card to win."), cards=used), used
    if isinstance(move, Discard) and later and not isinstance(later[0].move, Discard):
        return saying(N_("Wait! Discarding {cards} would end your turn."), cards=used), used
    if isinstance(move, Discard):
        return saying(N_("You may discard {cards}, but that is not what we need now."), cards=used), used
    return lambda: _("That is allowed, but not what we need now."), used


def _trap(step: Step, attempt: Attempt, move: Move, code: Code | None = None) -> Text | None:
    cards = from_hand(move, attempt.state)
    for trap in step.traps:
        when = trap.when
        if (
            when is code
            or _among(when, cards)
            or (isinstance(when, Move) and unordered(when) == unordered(move))
        ):
            return trap.say
    return None


def _among(trigger: object, cards: Answer) -> bool:
    return isinstance(trigger, tuple) and isinstance(cards, tuple) and not without(trigger, cards)
