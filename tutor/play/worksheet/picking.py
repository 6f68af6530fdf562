"""Questions that are answered by picking cards, as cards to circle."""

from dataclasses import replace

from tutor.cards.arrange import all_melds
from tutor.cards.card import Card, Cards
from tutor.cards.meld import Kind, Meld, read_meld
from tutor.cards.notation import read_card
from tutor.lessons.board import Board
from tutor.lessons.named_values import word
from tutor.lessons.questions.choices import added_to
from tutor.lessons.questions.quiz import Quiz, right_picks
from tutor.lessons.questions.reading import NamedQuestion
from tutor.play.worksheet import reminders, table
from tutor.play.worksheet.table import in_pieces
from tutor.play.worksheet.task import Mark, Shown, Task, any_of
from tutor.rules import fields
from tutor.rules.game import Game
from tutor.words.card_names import rank_plural, suit_name
from tutor.words.games import words_for
from tutor.words.language import _, pgettext
from tutor.words.markup import chip, chips

_KINDS = {"pick-set": Kind.SET, "pick-group": Kind.SET, "pick-run": Kind.RUN, "pick-meld": None}


def circling(question: NamedQuestion, quiz: Quiz, board: Board) -> Task:
    """Its words are empty if only the lesson knows what is asked."""
    game, name, rights = board.game, question.name, right_picks(quiz)
    if name in _KINDS:
        rights = [m.cards for m in all_melds(board.pool, game.meld_rules) if quiz.judge(m.cards) is None]
    given: tuple[Shown, ...] = (Shown("", board.rows),) if board.rows and board.hand else ()
    if board.on_table and name in ("completes", "joker-is"):
        given = (Shown("", board.rows),) if board.rows else table.melds(board.table)
    label = table.own_label(game) if board.on_table else _("Choose from") if given else ""
    task = Task(
        _words(question, board, rights),
        Mark.CIRCLE,
        any_of(rights),
        quiz.because(quiz.right) if len(rights) == 1 else "",
        given=given,
        hand=Shown(label, (board.pool,)),
        reminders=_reminders(name, board),
    )
    if name == "completes":
        return _completing(task, board, [cards[0] for cards in rights])
    if name in ("comes-after", "comes-before") and len(board.rows) == 1 and board.hand:
        return replace(task, given=(Shown("", board.rows, len(board.rows[0]) * (name == "comes-after")),))
    if name == "in-order":
        ordered = chips(sorted(board.pool))
        return replace(task, mark=Mark.WRITE, answer=ordered, blanks=(len(board.pool),))
    return task


def circle_a(kind: Kind | None, game: Game) -> str:
    in_terms = words_for(game).in_terms
    if kind is Kind.SET:
        return in_terms(
            _("Find a set. Circle its cards."),
            straights=pgettext("contract", "Find a set. Circle its cards."),
            tiles=_("Find a group. Circle its tiles."),
        )
    if kind is Kind.RUN:
        return in_terms(
            _("Find a run. Circle its cards."),
            straights=_("Find a straight. Circle its cards."),
            tiles=_("Find a run. Circle its tiles."),
        )
    return in_terms(
        _("Find a set or a run. Circle its cards."),
        straights=_("Find a set or a straight. Circle its cards."),
        tiles=_("Find a group or a run. Circle its tiles."),
    )


def _words(question: NamedQuestion, board: Board, rights: list[Cards]) -> str:
    game, name = board.game, question.name
    if name in _KINDS:
        return circle_a(_KINDS[name], game)
    if name == "pick-all":
        return _all_of(word(question.value), rights[0], board)
    if name in ("comes-after", "comes-before"):
        after = _("What comes after {card}? Circle it.")
        asked = after if name == "comes-after" else _("What comes before {card}? Circle it.")
        return asked.format(card=chip(read_card(fields.text(question.value))))
    return {
        "pick-deadwood": in_pieces(
            game,
            _("Find what goes together. Circle the cards that are left over."),
            _("Find what goes together. Circle the tiles that are left over."),
        ),
        "pick-near-meld": _("Circle two that need only one more to make a meld."),
        "odd-one-out": _("Circle the one that does not belong."),
        "highest": _("Circle the highest."),
        "lowest": _("Circle the lowest."),
        "costs-most": _("Circle the one that counts most."),
        "in-order": _("Write them in order. Begin with the lowest."),
        "in-two-melds": _("Circle the one that fits in two different melds."),
        "joker-is": _("What can the joker stand for? Circle it."),
    }.get(name, "")


def _all_of(name: str | None, right: Cards, board: Board) -> str:
    first, game = right[0], board.game

    def all_with(part: str) -> bool:
        return right == tuple(card for card in board.pool if getattr(card, part) == getattr(first, part))

    if name == "pictures":
        return "" if game.tiles else _("Circle all the picture cards.")
    if first.suit and all_with("suit"):
        cards, tiles = _("Circle every card with {suit}."), _("Circle every {suit} tile.")
        return in_pieces(game, cards, tiles).format(suit=suit_name(first.suit))
    if all_with("rank"):
        return _("Circle all the {ranks}.").format(ranks=rank_plural(first.rank, game.tiles))
    return (
        _("Circle all the hearts and diamonds.")
        if first.suit in "DH"
        else _("Circle all the clubs and spades.")
    )


def _completing(task: Task, board: Board, rights: list[Card]) -> Task:
    game, rows = board.game, board.melds
    made = [meld for card in rights if isinstance(meld := added_to(board, card), Meld)]
    kinds = {meld.kind for meld in made}
    task = replace(task, reminders=reminders.melds(game, *kinds))
    if len(rows) > 1 or isinstance(read_meld(rows[0], game.meld_rules), Meld):
        cards, tiles = _("Circle a card that can be added."), _("Circle a tile that can be added.")
        return replace(task, words=in_pieces(game, cards, tiles))
    in_terms = words_for(game).in_terms
    if made[0].kind is Kind.SET:
        words = in_terms(
            _("Circle the card that makes a set."),
            straights=pgettext("contract", "Circle the card that makes a set."),
            tiles=_("Circle the tile that makes a group."),
        )
        return replace(task, words=words, given=(Shown("", rows, len(rows[0])),))
    words = in_terms(
        _("Circle the card that makes a run."),
        straights=_("Circle the card that makes a straight."),
        tiles=_("Circle the tile that makes a run."),
    )
    places = {meld.cards.index(card) for meld, card in zip(made, rights, strict=True)}
    return replace(task, words=words, given=(Shown("", rows, places.pop() if len(places) == 1 else None),))


def _reminders(name: str, board: Board) -> tuple[str, ...]:
    if name == "costs-most":
        return reminders.values(board.game, board.pool)
    if name in (*_KINDS, "pick-deadwood", "pick-near-meld", "in-two-melds", "joker-is"):
        return reminders.melds(board.game, _KINDS.get(name))
    return ()
