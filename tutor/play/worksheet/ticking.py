"""Questions that are answered with a button, as boxes to tick or a player to circle."""

from dataclasses import replace

from tutor.cards.meld import Kind
from tutor.cards.notation import read_card
from tutor.lessons.attempt import Attempt
from tutor.lessons.board import Board
from tutor.lessons.goals.reading import read_goal, shortcuts_for
from tutor.lessons.named_values import word
from tutor.lessons.questions.quiz import Quiz
from tutor.lessons.questions.reading import NamedQuestion
from tutor.lessons.reachable import reach
from tutor.play.worksheet import reminders, table
from tutor.play.worksheet.move_words import moves_told
from tutor.play.worksheet.task import Mark, Shown, Task
from tutor.rules import fields
from tutor.rules.game import Game, Phase, State
from tutor.rules.moves import Add, Discard, Knock, Lay, Swap, Table
from tutor.rules.notation import read_move
from tutor.words.games import words_for
from tutor.words.language import _, ngettext, pgettext
from tutor.words.markup import chip, chips
from tutor.words.names import listed

_KINDS = {"is-set": Kind.SET, "is-group": Kind.SET, "is-run": Kind.RUN}


def ticking(question: NamedQuestion, quiz: Quiz, board: Board) -> Task:
    """Its words are empty if only the lesson knows what is asked."""
    assert isinstance(quiz.right, int)
    game, name, choices = board.game, question.name, quiz.labels or (_("Yes"), _("No"))
    task = Task("", Mark.TICK, choices[quiz.right], quiz.because(quiz.right), choices=choices)
    if name in ("may", "can"):
        return (_may if name == "may" else _can)(task, board.table, question.value)
    if name == "fits":
        asked = _("Can {card} be added?").format(card=chip(read_card(fields.text(question.value))))
        rows = board.rows or board.melds
        return replace(task, words=asked, given=(Shown("", rows),), reminders=reminders.melds(game))
    if words := _is_it(name, game):
        cards = Shown("", board.rows or (board.pool,))
        return replace(task, words=words, given=(cards,), reminders=reminders.melds(game, _KINDS.get(name)))
    return task


def who(question: NamedQuestion, quiz: Quiz, board: Board) -> Task:
    """Its words are empty if only the lesson knows what is asked."""
    assert isinstance(quiz.right, int)
    state, name = board.table, question.name
    words = {
        "first-card": _("Who gets the first card? Circle the player."),
        "starts": _("The cards are dealt. Circle the player who begins."),
        "next-dealer": _("Circle the player who deals next time."),
        "next-player": _("Circle the player who is next."),
        "leader": _("Who is in the lead? Circle the player."),
    }.get(name, "")
    seating = table.seating(state, _captions(name, quiz, state))
    return Task(words, Mark.CIRCLE, table.names()[quiz.right], quiz.because(quiz.right), seating=seating)


def _captions(name: str, quiz: Quiz, state: State) -> dict[int, str]:
    if name == "leader":
        return {seat: str(score) for seat, score in enumerate(quiz.scores)}
    if name in ("next-player", "whose-turn"):
        return {state.turn: pgettext("caption", "Playing now")}
    if name in ("seat", "winner"):
        return {seat: _holding(state.game, len(hand)) for seat, hand in enumerate(state.hands)}
    return table.dealer_caption(state)


def _holding(game: Game, count: int) -> str:
    cards, tiles = (
        ngettext("{count} card", "{count} cards", count),
        ngettext("{count} tile", "{count} tiles", count),
    )
    return table.in_pieces(game, cards, tiles).format(count=count)


def _is_it(name: str, game: Game) -> str:
    in_terms = words_for(game).in_terms
    a_set = in_terms(
        _("Is this a set?"), straights=pgettext("contract", "Is this a set?"), tiles=_("Is this a group?")
    )
    return {
        "is-set": a_set,
        "is-group": a_set,
        "is-run": in_terms(_("Is this a run?"), straights=_("Is this a straight?")),
        "is-meld": _("Do these belong together?") if game.for_the_youngest else _("Is this a meld?"),
        "is-win": table.in_pieces(
            game,
            _("Do all the cards fit, with none left over?"),
            _("Do all the tiles fit, with none left over?"),
        ),
        "set-or-run": _("What is this? Tick the answer."),
    }.get(name, "")


def _may(task: Task, state: State, written: object) -> Task:
    given, needed = table.melds(state), reminders.melds(state.game)
    match read_move(fields.text(written)):
        case Discard(card):
            words, given, needed = _("Are you allowed to discard {card} now?").format(card=chip(card)), (), ()
        case Knock(card):
            words = _("Are you allowed to discard {card} and knock?").format(card=chip(card))
            needed += (*reminders.knocking(state.game), *reminders.values(state.game, state.hand))
        case Lay(rows):
            words = _("Are you allowed to lay down {melds} now?").format(melds=listed(map(chips, rows)))
        case Add(card, meld) if meld < len(state.table):
            asked = _("Are you allowed to add {card} to {meld} now?")
            words = asked.format(card=chip(card), meld=chips(state.table[meld].cards))
        case Swap(card):
            words = _("Are you allowed to swap {card} for the joker now?").format(card=chip(card))
        case Table(rows):
            words = _("Are you allowed to end your turn with the table like this?")
            given = (
                *(replace(each, label=_("The table before")) for each in given),
                Shown(_("The table after"), rows),
            )
        case _:
            words, given, needed = "", (*given, *table.top_discard(state)), ()
    return _at_the_table(replace(task, words=words, given=given, reminders=needed), state)


def _can(task: Task, state: State, written: object) -> Task:
    game = state.game
    words = {
        "went-out": _("Can you go out in this turn?"),
        "won": _("Can you win in this turn?"),
        "declared": _("Can you win in this turn?"),
        "knocked": _("Can you knock in this turn?"),
        "opened": _("Can you lay down the contract?") if game.has_contracts else _("Can you open?"),
        "played": _("Can you play a tile?"),
    }.get(word(written) or "", "")
    if solved := reach(Attempt(state, goal=read_goal(written)), shortcuts_for(written)):
        task = replace(task, because=moves_told(solved.made))
    elif game.rearranges:
        task = replace(task, because="")  # which tiles are left over is beside the point
    needed = (*reminders.melds(game), *(reminders.opening(game) if game.opening and not state.down else ()))
    given = (*table.melds(state), *(table.top_discard(state) if state.phase is Phase.DRAW else ()))
    return _at_the_table(replace(task, words=words, given=given, reminders=needed), state)


def _at_the_table(task: Task, state: State) -> Task:
    return replace(task, facts=(*table.standing(state), *table.turn_so_far(state)), hand=table.hand(state))
