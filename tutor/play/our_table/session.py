"""Our table: lay out any cards, ask about them, and play on from there."""

from dataclasses import replace

from tutor.cards.card import Card, Cards
from tutor.coach.advice import Strength
from tutor.play.our_table import answers
from tutor.play.our_table.layout import Layout, Place
from tutor.play.players import LEARNER, Player, around, names_of
from tutor.play.practice.match import Match
from tutor.play.practice.remark import SHORT, Remark, say
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Seat, Setup
from tutor.play.practice.stage import Stage
from tutor.play.record import Record
from tutor.play.scene import Command, Scene
from tutor.rules.game import Length
from tutor.rules.outcome import Sum
from tutor.rules.position import read_game, read_position
from tutor.rules.state import State
from tutor.words.events import ending, sum_intro, sum_text
from tutor.words.language import _
from tutor.words.seats import Names

# The same layout gets the same answers, and plays on the same way.
_SEED = 0
# Above any hand in real play. The searches for melds grow steeply with the size of a hand.
LARGEST_HAND = 24


class OurTable(Stage):
    """An edit that cannot be made does nothing."""

    _remark: Remark | None
    _sum: Sum | None

    def __init__(self, game: str = "basic", learner: Player = LEARNER) -> None:
        rules = read_game(game)
        self._learner = learner
        self._layouts = [Layout(rules, ((),) * rules.players[0])]
        self._hush()

    @property
    def layout(self) -> Layout:
        return self._layouts[-1]

    def left(self) -> Cards:
        return self.layout.left()

    def put(self, card: Card, place: Place) -> None:
        self._change(self.layout.putting(card, place))

    def remove(self, card: Card, place: Place) -> None:
        self._change(self.layout.removing(card, place))

    def choose_game(self, name: str) -> None:
        if name != self.layout.game.name:
            self._change(self.layout.refitted(read_game(name), len(self.layout.hands)))

    def choose_option(self, name: str, value: str) -> None:
        game = self.layout.game
        changed = read_game(game.name, game.options | {name: value})
        self._change(self.layout.refitted(changed, len(self.layout.hands)))

    def choose_seats(self, count: int) -> None:
        self._change(self.layout.refitted(self.layout.game, count))

    def choose_round(self, number: int) -> None:
        if 1 <= number <= (self.layout.game.last_round or 1):
            self._change(replace(self.layout, round=number))

    def toggle_down(self, seat: int) -> None:
        if self.layout.asks_down and seat in range(len(self.layout.hands)):
            self._change(replace(self.layout, down=self.layout.down ^ {seat}))

    def undo(self) -> None:
        if len(self._layouts) > 1:
            self._layouts.pop()
            self._hush()

    def scene(self) -> Scene:
        layout = self.layout
        if layout.game.tiles:
            welcome = _("Lay out any tiles you like. Then ask me a question.")
        else:
            welcome = _("Lay out any cards you like. Then ask me a question.")
        drawn = _("I have drawn") if layout.drawn else _("I have not drawn")
        commands = (
            Command("meld", _("Is this a meld?"), "question"),
            layout.game.has_points and Command("points", _("How many points?"), "plus"),
            Command("out", _("Can I go out?"), "trophy"),
            Command("advice", _("What would you play?"), "hint"),
            layout.game.has_discards and Command("drawn", drawn, "check" if layout.drawn else "draw"),
            Command("clear", _("Clear the table"), "erase"),
        )
        scene = Scene(
            _("Our table"),
            welcome,
            players=self._players,
            tiles=layout.game.tiles,
            sum=self._sum,
            commands=tuple(command for command in commands if command),
            can_undo=len(self._layouts) > 1,
        )
        return self._remark.on(scene) if self._remark else scene

    def command(self, name: str) -> None:
        layout, shown = self.layout, self._sum
        self._hush()
        if name == "clear":
            self._change(Layout(layout.game, ((),) * len(layout.hands), round=layout.round))
        elif name == "drawn":
            self._change(replace(layout, drawn=not layout.drawn))
        elif self._too_big():
            return
        elif name == "meld":
            self._remark = answers.is_meld(layout)
        elif name == "points" and layout.game.has_points:
            self._count(after=shown)
        elif name in ("out", "advice") and (state := self.state()):
            ask = answers.going_out if name == "out" else answers.best_move
            self._remark = ask(state, self._names())

    def state(self) -> State | None:
        """The layout as a position with the first seat to act. If it is none, the guide says why."""
        layout = self.layout
        if self._too_big():
            return None
        if not layout.own_hand:
            self._remark = Remark(lambda: _("Put something in your own hand first."))
        elif layout.game.has_table and (broken := answers.broken_row(layout)):
            self._remark = replace(broken, speech=lambda: say(_("Mend the table first."), broken.speech()))
        elif (state := read_position(layout.position(_SEED))).over:
            self._remark = Remark(lambda: ending(state, self._names()))
        elif not all(state.hands):
            self._remark = Remark(lambda: _("There is nothing left to deal to the others."))
        else:
            return state
        return None

    def play_on(self, record: Record) -> PracticeSession | None:
        """The rest of this round, against computer players."""
        if not self.state():
            return None
        layout = self.layout
        seats = (Seat(self._learner), *(Seat(player, Strength.STEADY) for player in self._players[1:]))
        options = tuple(layout.game.options.items())
        setup = Setup(layout.game.name, options, seats, Length(rounds=layout.round), layout.round, seed=_SEED)
        return PracticeSession(setup, record, Match(setup, layout.position(_SEED)))

    @property
    def _players(self) -> tuple[Player, ...]:
        return around(self._learner, len(self.layout.hands))

    def _names(self) -> Names:
        return names_of(self._players)

    def _change(self, layout: Layout) -> None:
        if layout != self.layout:
            self._layouts.append(layout)
            self._hush()

    def _too_big(self) -> bool:
        """Whether a hand is past the limit. If so, the guide says it."""
        too_big = max(map(len, (self.layout.own_hand, *self.layout.hands))) > LARGEST_HAND
        if too_big:
            self._remark = Remark(
                lambda: _("That hand is too big for me. I can manage up to {limit}.").format(
                    limit=LARGEST_HAND
                )
            )
        return too_big

    def _hush(self) -> None:
        self._remark = self._sum = None

    def _count(self, after: Sum | None) -> None:
        """Each press shows the next of the sums."""
        sums = answers.sums(self.layout)
        if not sums:
            self._remark = Remark(lambda: _("Put something in a hand, and I will count it."))
            return
        self._sum = shown = sums[(sums.index(after) + 1) % len(sums) if after in sums else 0]

        def speech() -> str:
            more = _("Ask again for the next sum.") if shown != sums[-1] else ""
            working = say(sum_text(shown, self._names()), more)
            if len(working) <= SHORT:
                return working
            return say(
                sum_intro(shown, self._names()), _("That makes {total}.").format(total=shown.total), more
            )

        self._remark = Remark(speech)
