"""Questions that are answered with a button: yes or no, which kind, who."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from tutor.cards.card import Card
from tutor.cards.malformed import Malformed
from tutor.cards.meld import Kind, Meld, extend, read_meld
from tutor.cards.notation import read_card
from tutor.cards.refusal import Refusal
from tutor.cards.work_limit import spend
from tutor.lessons import meld_words
from tutor.lessons.attempt import Attempt
from tutor.lessons.board import Board
from tutor.lessons.goals.melds import ADD, SKILLS
from tutor.lessons.goals.reading import read_goal, shortcuts_for
from tutor.lessons.move_words import instruction
from tutor.lessons.questions.quiz import Form, Question, Quiz, Wrong, one_answer, yes_or_no
from tutor.lessons.reachable import reach
from tutor.rules import fields
from tutor.rules.game import State
from tutor.rules.moves import Knock, cards_of
from tutor.rules.notation import read_move
from tutor.words.language import _, pgettext
from tutor.words.names import some
from tutor.words.refusals import explain
from tutor.words.seats import Names

NEAR_MISS = "near-miss"


def is_a(kind: Kind | None) -> Question:
    def question(board: Board, names: Names) -> Quiz:
        meld = read_meld(board.cards, board.game.meld_rules)
        nudge = _("Look at each one. Are they alike, or in a row?")
        if isinstance(meld, Refusal):
            return yes_or_no(False, explain(meld, board.game, names), nudge, NEAR_MISS, meld.cards)
        because = meld_words.what_it_is(meld, board.game)
        return yes_or_no(kind in (None, meld.kind), because, nudge, SKILLS[meld.kind])

    return question


def set_or_run(board: Board, names: Names) -> Quiz:
    meld = read_meld(board.cards, board.game.meld_rules)
    labels = (*(meld_words.label(kind, board.game) for kind in Kind), pgettext("answer", "Neither"))
    right = list(Kind).index(meld.kind) if isinstance(meld, Meld) else len(Kind)
    plain = is_a(None)(board, names)
    quiz = one_answer(Form.CHOICE, right, plain.because(0), plain.nudge, plain.skill, labels, plain.lit)
    return replace(quiz, icons=(*Kind, "cross"))


def is_win(board: Board, names: Names) -> Quiz:
    game, nudge = board.game, _("Find what goes together. Is anything left over?")
    loose = game.arrange(board.cards).loose
    if not loose:
        return yes_or_no(True, meld_words.all_in_melds(game), nudge, NEAR_MISS)
    if flaw := game.why_no_win(board.cards):
        return yes_or_no(False, explain(flaw, game, names), nudge, NEAR_MISS, flaw.cards)
    return yes_or_no(False, _("That leaves {cards}.").format(cards=some(loose)), nudge, NEAR_MISS, loose)


def fits(value: object) -> Question:
    card = read_card(fields.text(value))

    def question(board: Board, names: Names) -> Quiz:
        longer = added_to(replace(board, hand=(card,)), card)
        nudge = _("Try it at each end. Does it belong there?")
        if isinstance(longer, Refusal):
            return yes_or_no(False, explain(longer, board.game, names), nudge, ADD, longer.cards)
        return yes_or_no(True, meld_words.what_it_is(longer, board.game), nudge, ADD)

    return question


def added_to(board: Board, card: Card) -> Meld | Refusal:
    """`card` on a meld that it fits, or why it does not fit the one that it is most like."""
    spend(100 + 100 * len(board.melds))
    tries = []
    for row in sorted(
        board.melds, key=lambda row: -sum(c.rank == card.rank or c.suit == card.suit for c in row)
    ):
        meld = read_meld(row, board.game.meld_rules)
        rules = board.game.meld_rules
        tries.append(extend(meld, card, rules) if isinstance(meld, Meld) else read_meld((*row, card), rules))
    return next((meld for meld in tries if isinstance(meld, Meld)), tries[0])


def may(value: object) -> Question:
    move = read_move(fields.text(value))

    def question(board: Board, names: Names) -> Quiz:
        state, nudge = board.table, _("Think of the rules. What would happen if you tried?")
        after = state.game.play(state, move)
        if isinstance(after, Refusal):
            return yes_or_no(False, explain(after, state.game, names), nudge, after.code, after.cards)
        because = _("The rules allow it.")
        if isinstance(move, Knock):
            total = sum(map(state.game.value, after.hands[state.actor]))
            because = _("The deadwood is {total}, and that is low enough.").format(total=total)
        return yes_or_no(True, because, nudge, lit=cards_of(move))

    return question


def can(value: object) -> Question:
    goal = read_goal(value)

    @lru_cache(maxsize=4)
    def solve(state: State) -> Attempt | None:
        return reach(Attempt(state, goal=goal), shortcuts_for(value))

    def question(board: Board, names: Names) -> Quiz:
        state, nudge = board.table, _("Find what goes together. Is anything left over?")
        solved = solve(state)
        if solved:
            moves = (instruction(made.move, made.before, names) for made in solved.made[-3:])
            return yes_or_no(True, " ".join((_("It can be done."), *moves)), nudge)
        loose = state.game.arrange(state.hand).loose
        because = _("It cannot be done this turn.")
        if 0 < len(loose) <= 6:
            because = _("Not this turn. That leaves {cards}.").format(cards=some(loose))
        return yes_or_no(False, because, nudge, lit=loose)

    return question


def _who(seat_of: Callable[[State], int], words: Callable[[], tuple[str, str, str]]) -> Question:
    """`words` gives the nudge, and the reason when it is another player and when it is you."""

    def question(board: Board, names: Names) -> Quiz:
        seat, (nudge, other, you) = seat_of(board.table), words()
        because = you if seat == names.you else other.format(name=names[seat])
        return one_answer(Form.SEAT, seat, because, nudge)

    return question


def _left_of_dealer() -> tuple[str, str, str]:
    return (
        _("Find the dealer, and go one place clockwise."),
        _("{name} sits on the dealer’s left, next in the clockwise direction."),
        _("You sit on the dealer’s left, next in the clockwise direction."),
    )


def _clockwise() -> tuple[str, str, str]:
    return (
        _("Who is next, clockwise?"),
        _("We go clockwise, so {name} is next."),
        _("We go clockwise, so you are next."),
    )


def _winner(state: State) -> int:
    if state.outcome is None or len(state.outcome.winners) != 1:
        raise Malformed("This needs a round that is over and has one winner. End it with “show”.")
    return state.outcome.winners[0]


def _standings(state: State) -> tuple[int, ...]:
    if state.over:
        return state.game.standings(state)
    return state.scores if state.game.has_points else state.won


def _leader(state: State) -> int:
    totals = _standings(state)
    best = min(totals) if state.game.lowest_wins else max(totals)
    if totals.count(best) > 1:
        raise Malformed("With these cards the question has no right answer. Change the cards or the answer.")
    return totals.index(best)


left_of_dealer = _who(lambda state: state.after(state.dealer), _left_of_dealer)
dealer = _who(
    lambda state: state.dealer,
    lambda: (
        _("Who has the dealer’s mark?"),
        _("{name} has the dealer’s mark."),
        _("You have the dealer’s mark."),
    ),
)
next_player = _who(lambda state: state.after(state.turn), _clockwise)
whose_turn = _who(lambda state: state.actor, _clockwise)
winner = _who(
    _winner,
    lambda: (_("Look at what each player has left."), _("{name} wins this round."), _("You win this round.")),
)
_who_leads = _who(
    _leader,
    lambda: (
        _("Is it best to have many points, or few?"),
        _("{name} has the best score."),
        _("You have the best score."),
    ),
)


def leader(board: Board, names: Names) -> Quiz:
    quiz = _who_leads(board, names)
    rule = (
        _("Here it is best to have few points.")
        if board.game.lowest_wins
        else _("Here the highest number is best.")
    )
    return replace(quiz, judge=lambda seat: quiz.judge(seat) and Wrong(rule), scores=_standings(board.table))
