"""Questions that are answered with a number, with the cards that it comes from."""

from dataclasses import replace

from tutor.cards.card import Card
from tutor.lessons.board import Board
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.lessons.named_values import word
from tutor.lessons.questions.quiz import Quiz
from tutor.lessons.questions.reading import NamedQuestion
from tutor.play.remark import say
from tutor.play.worksheet import reminders, table
from tutor.play.worksheet.task import Mark, Shown, Task
from tutor.rules.game import Did, State
from tutor.rules.outcome import Ending, Part, Sum
from tutor.words.language import _, ngettext
from tutor.words.markup import chips
from tutor.words.sums import sum_intro, sum_text


def counting(question: NamedQuestion, quiz: Quiz, board: Board) -> Task:
    """Its words are empty if only the lesson knows what is asked."""
    game, name = board.game, question.name
    task = Task("", Mark.WRITE, str(quiz.right), quiz.because(quiz.right), number=True)
    if name == "cards-each" and not word(question.value):
        return replace(task, facts=(_("There are {count} players.").format(count=len(board.table.hands)),))
    if quiz.sum is None or name == "total":
        return task
    if name == "round-points":
        return _round_points(task, board.table, quiz.sum, word(question.value))
    rows = board.rows or (board.pool,)
    if word(question.value):
        rows = (board.table.hands[quiz.sum.seat],)
    values = reminders.values(game, sum(rows, ()))
    task = replace(task, hand=Shown("", rows))
    if name == "deadwood":
        return replace(
            task,
            words=_("Circle the melds. How much does the deadwood count?"),
            because=say(_("The deadwood is {cards}.").format(cards=chips(quiz.lit)), task.because)
            if quiz.lit
            else task.because,
            reminders=(*reminders.melds(game), *reminders.deadwood(), *values),
        )
    if name == "opening":
        worth = _("Add up the numbers. How much is this worth?")
        return replace(task, words=worth if board.rows else _("Circle the melds. How much are they worth?"))
    if name == "points":
        cards, tiles = _("How many points do these cards count?"), _("How many points do these tiles count?")
        return replace(task, words=table.in_pieces(game, cards, tiles), reminders=values)
    return task


def _round_points(task: Task, state: State, points: Sum, named_seat: str | None) -> Task:
    assert state.outcome
    names, game = table.names(), state.game
    scorers = (winner for winner, got in enumerate(state.outcome.points) if got > 0 and not game.lowest_wins)
    seat = int(named_seat) - 1 if named_seat else next(scorers, LEARNER_SEAT)
    counts = [each for each in state.outcome.sums if each.part in (Part.HAND, Part.DEADWOOD) and each.terms]
    loses = state.outcome.points[seat] < 0 or game.lowest_wins
    if loses:
        counts = [each for each in counts if each.seat == seat]
        yours, theirs = _("What do they cost you?"), _("What do they cost {name}?")
    else:
        yours, theirs = _("How many points do you get?"), _("How many points does {name} get?")
    left = {each.seat: tuple(term.of for term in each.terms if isinstance(term.of, Card)) for each in counts}
    asked = (yours if seat == LEARNER_SEAT else theirs).format(name=names[seat])
    return replace(
        task,
        words=say(_ending(state), asked),
        because=" ".join(sum_text(each, names) for each in dict.fromkeys((*counts, points))),
        facts=_how_to_score(points, state.outcome.ending),
        given=tuple(table.cards_of(state, *each) for each in left.items()),
        reminders=reminders.values(game, sum(left.values(), ())),
    )


def _ending(state: State) -> str:
    knocker = next((event.seat for event in state.log if event.did is Did.KNOCKED), None)
    if knocker is None:
        return _("The round is over, and these are left.")
    if knocker == LEARNER_SEAT:
        return _("You knocked, and this deadwood is left.")
    return _("{name} knocked, and this deadwood is left.").format(name=table.names()[knocker])


def _how_to_score(points: Sum, ending: Ending) -> tuple[str, ...]:
    """Only where it is more than adding up the cards."""
    parts = {term.of: term.value for term in points.terms}
    if Part.DEADWOOD in parts:
        bonus = parts.get(Part.GIN_BONUS) or parts.get(Part.UNDERCUT_BONUS) or 0
        told = ngettext("The bonus is {count} point.", "The bonus is {count} points.", bonus)
        return (say(sum_intro(points, table.names()), told.format(count=bonus) if bonus else ""),)
    if ending is Ending.ALL_PASSED:
        return (_("Nobody went out. Whoever has least left gets the difference."),)
    return ()
