"""The text mode: any session, played by typing. For screen readers, and machines with no display."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

import click

from tutor.cards.card import without
from tutor.cards.malformed import Malformed
from tutor.cards.notation import read_cards
from tutor.cli import text_scene
from tutor.cli.streams import erase_terminal
from tutor.coach import coach
from tutor.play.memory import memory_of, sentences
from tutor.play.scene import Answer, Choose, Number, Question, Scene
from tutor.play.session import Session
from tutor.rules.fields import number, text
from tutor.rules.game import Phase, State
from tutor.rules.moves import Add, Lay, Move, Table
from tutor.rules.notation import is_auto, read_move
from tutor.rules.view import view_of
from tutor.words.errors import describe
from tutor.words.events import narrate
from tutor.words.games import words_for
from tutor.words.language import _
from tutor.words.markup import chip, chips
from tutor.words.names import either, listed, plain

_WORDS = {
    word: name
    for name, words in {
        "hint": "hint tips",
        "undo": "undo angre",
        "rules": "rules regler",
        "look": "look se",
        "remember": "remember husk",
        "help": "help hjelp ?",
        "quit": "quit exit avslutt slutt",
    }.items()
    for word in words.split()
}


def play_in_text(session: Session) -> None:
    """Returns when the session is finished, or the player quits or the input ends."""
    with suppress(EOFError, KeyboardInterrupt):
        _Terminal(session).play()
    _say(["", _("Goodbye!")])


class _Terminal:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._before = Scene("", "")
        self._described: set[str] = set()
        self._speech = ""

    def play(self) -> None:
        _say([_("Type “help” to hear what you can type.")])
        while not self._session.finished:
            scene = self._session.scene()
            self._tell(scene)
            if self._session.pending:
                self._session.tick()
                continue
            self._describe(scene)
            click.echo("> ", nl=False)
            line = sys.stdin.readline()
            if not line or _WORDS.get(_tidy(line)) == "quit":
                return
            try:
                self._obey(text(line), scene)
            except Malformed as error:
                click.echo(describe(error))

    def _tell(self, scene: Scene) -> None:
        """Prints what has happened since the last scene, and what the guide says."""
        before, self._before = self._before, scene
        if scene.curtain and not before.curtain:
            erase_terminal()
            self._described = set()
        if scene.title != before.title:
            _say([scene.title])
        _say(line for line in _news(before, scene) if line not in scene.speech)
        if scene.speech and scene.speech != self._speech:
            _say([scene.speech])
        self._speech = scene.speech
        if scene.sayings != before.sayings:
            _say(f"{scene.names[seat]}: {words}" for seat, words in scene.sayings)

    def _describe(self, scene: Scene) -> None:
        """Prints the lines about the table that have changed, and what can be typed."""
        lines = [*text_scene.table(scene), *text_scene.marks(scene)]
        if scene.commands:
            labels = either(_("“{words}”").format(words=command.label) for command in scene.commands)
            lines.append(_("You can also type {commands}.").format(commands=labels))
        _say(line for line in lines if line not in self._described and line not in scene.speech)
        self._described = set(lines)
        _say(text_scene.request(scene))

    def _obey(self, line: str, scene: Scene) -> None:
        session, typed = self._session, _tidy(line)
        commands = {key: c.name for c in scene.commands for key in (c.name, _tidy(c.label))}
        match _WORDS.get(typed):
            case "help":
                return _say(_help(scene))
            case "rules":
                return _say(_rules(scene))
            case "remember" if scene.memory_aids and scene.state:
                return _say(sentences(memory_of(view_of(scene.state, scene.seat)), scene.names))
            case "remember":
                return _say([_("There are no memory aids just now.")])
            case "look":
                _say([scene.task] if scene.task else [])
                self._described = set()
            case "hint" if scene.can_hint:
                self._described -= set(text_scene.marks(scene))
                session.hint()
            case "hint":
                return _say([_("There is no hint just now.")])
            case "undo" if scene.can_undo:
                self._described = set()
                session.undo()
            case "undo":
                return _say([_("There is nothing to undo.")])
            case _ if typed in commands:
                session.command(commands[typed])
            case _ if scene.go_on and typed in ("", _tidy(scene.go_on)):
                session.go_on()
            case _ if line and scene.question:
                session.answer(_answer(line, scene.question))
            case _ if scene.acting and scene.state and is_auto(line):
                return self._auto(scene)
            case _ if line and scene.acting:
                session.move(_move(line, scene.state))
            case _:
                return None
        # The same mistake twice is explained twice.
        self._speech = ""
        return None

    def _auto(self, scene: Scene) -> None:
        assert scene.state
        for move, after in coach.auto(scene.state):
            self._session.move(move)
            scene = self._session.scene()
            self._tell(scene)
            if not scene.acting or scene.state != after:
                return


def _news(before: Scene, scene: Scene) -> Iterator[str]:
    old, new = before.state, scene.state
    if not (old and new) or new.log[: len(old.log)] != old.log or len(new.hands) != len(old.hands):
        return
    events = new.events_since(old)
    yield from (narrate(event, new.game, scene.names) for event in events)
    if events and scene.seat == before.seat and not scene.curtain and old.phase is not Phase.DEAL:
        told = sum((event.cards for event in events), old.hands[scene.seat])
        if drawn := without(new.hands[scene.seat], told):
            yield _("You get {cards}.").format(cards=listed(map(chip, drawn)))


def _move(line: str, state: State | None) -> Move:
    """Reads a typed move. In a game with rearranging, `meld` and `add` become a `table` move."""
    move = read_move(line)
    if not (state and state.game.rearranges):
        return move
    rows = [meld.cards for meld in state.table]
    if isinstance(move, Lay):
        return Table((*rows, *move.melds))
    if isinstance(move, Add) and 0 <= move.meld < len(rows):
        row = rows[move.meld]
        rows[move.meld] = (move.card, *row) if move.low else (*row, move.card)
        return Table(tuple(rows))
    return move


def _answer(line: str, question: Question) -> Answer:
    if isinstance(question, Number):
        return number(0, 999)(line)
    if not isinstance(question, Choose):
        return read_cards(line)
    keys = text_scene.choice_keys(question)
    for known in (keys, [_tidy(plain(label)) for label in question.labels]):
        if _tidy(line) in known:
            return known.index(_tidy(line))
    raise Malformed("“{value}” is not one of: {known}.", value=line[:40], known=", ".join(keys))


def _help(scene: Scene) -> Iterator[str]:
    yield _("At any time: hint, undo, rules, look (describes the table), help, quit.")
    if scene.memory_aids:
        yield _("“remember” tells what has been thrown and taken.")
    if scene.tiles or (scene.state and scene.state.game.tiles):
        yield _("Write a tile as “red 7” or 7R, and the joker as “joker”.")
    else:
        yield _("Write a card as “7 of hearts” or 7H, and the joker as “joker”.")
    if scene.state is None:
        return
    if scene.state.phase is Phase.DEAL:
        yield _("Moves: “deal to 2” gives seat 2 a card. “turn-up” starts the discard pile.")
        return
    yield words_for(scene.state.game).typed_moves()


def _rules(scene: Scene) -> Iterator[str]:
    if scene.state is None:
        yield _("The rules are here when there is a game on the table.")
        return
    state = scene.state
    for section in words_for(state.game).rules_page(len(state.hands), state.round, state.length):
        yield f"{section.heading}: {section.text}"
        yield from (_("For example {cards}.").format(cards=chips(row)) for row in section.examples)


def _tidy(line: str) -> str:
    return re.sub(r"(?<=\w)[.!?]+$", "", " ".join(line.lower().split()))


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(plain(line))
