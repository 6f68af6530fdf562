"""Our table: lay out any cards, ask about them, and play on from there."""

from dataclasses import replace

from tutor.cards.card import Card, Cards
from tutor.coach.advice import Strength
from tutor.play.our_table import answers
from tutor.play.our_table.layout import OWN_HAND, Layout, Place, PlaceKind
from tutor.play.our_table.marks import Marks, marks
from tutor.play.our_table.showdown import Showdown, showdowns
from tutor.play.players import LEARNER, Player, around, names_of
from tutor.play.practice.match import Match
from tutor.play.practice.match_phase import MatchPhase
from tutor.play.practice.session import PracticeSession
from tutor.play.practice.setup import Seat, Setup
from tutor.play.record import Record
from tutor.play.remark import SHORT, Remark, say
from tutor.play.scene import Command, Mood, Scene
from tutor.rules.game import Game, Length, State
from tutor.rules.outcome import Sum
from tutor.rules.position import read_game, read_position
from tutor.words.events import ending, sum_intro, sum_text
from tutor.words.games import game_name
from tutor.words.language import _
from tutor.words.round_result import headline
from tutor.words.seats import Names

# The same layout gets the same answers, and plays on the same way.
_SEED = 0
# Above any hand in real play. The searches for melds grow steeply with the size of a hand.
LARGEST_HAND = 24
ABOUT_THE_TURN = ("out", "advice")


class OurTable(MatchPhase):
    """Edits a layout and answers questions on it. An impossible edit does nothing.

    `target` is the place where a card that is picked goes.
    """

    _remark: Remark | None
    _sum: Sum | None
    _about_rows: bool
    showdowns: tuple[
        Showdown, ...
    ]  # the answer to "Who won?", or several while it is open who ended the round

    def __init__(self, game: str = "basic", learner: Player = LEARNER) -> None:
        rules = read_game(game)
        self.learner = learner
        self._people: tuple[Player, ...] = ()
        self.known_ender: int | None = None  # settles who ended the round, if several can have
        self._layouts = [Layout(rules, ((),) * rules.players[0])]
        self.target = OWN_HAND
        self._hush()

    @classmethod
    def for_counting(cls, game: Game, people: tuple[Player, ...]) -> "OurTable":
        """For the people of a score pad, who only ask who won."""
        table = cls(game.name, people[0])
        table._people = people
        table._layouts = [Layout(game, ((),) * len(people), drawn=False)]
        return table

    @property
    def layout(self) -> Layout:
        return self._layouts[-1]

    def left(self) -> Cards:
        return self.layout.left()

    def aim(self, place: Place) -> None:
        if self.layout.at(place) is not None:
            self.target = place
            self._hush()

    def pick(self, card: Card) -> None:
        """Puts the card on the target, or takes one back if the deck has no more copies of it."""
        if card in self.left():
            self.put(card, self.target)
        elif (
            place := self.target
            if card in (self.layout.at(self.target) or ())
            else self.layout.place_of(card)
        ):
            self.remove(card, place)

    def put(self, card: Card, place: Place, before: int | None = None) -> None:
        self._change(self.layout.putting(card, place, before))
        self.aim(place)

    def remove(self, card: Card, place: Place) -> None:
        if card in (cards := self.layout.at(place) or ()):
            self.take_back(place, cards.index(card))

    def take_back(self, place: Place, at: int) -> None:
        """Returns a card to the deck, and makes its place the target."""
        rows = len(self.layout.rows)
        self._change(self.layout.removing(place, at))
        self.aim(self.layout.new_row if len(self.layout.rows) < rows else place)

    def shift(self, source: Place, at: int, place: Place, before: int | None = None) -> None:
        emptied = source.spot is PlaceKind.ROW and len(self.layout.at(source) or ()) == 1
        self._change(self.layout.moving(source, at, place, before))
        moved_up = emptied and place.spot is PlaceKind.ROW and place.index > source.index
        self.aim(Place(PlaceKind.ROW, place.index - 1) if moved_up else place)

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

    def tell_down(self, me: bool) -> None:
        """Settles `down_unknown`: the melds are the first seat's, or else the next one's."""
        self.toggle_down(0 if me else 1)

    def undo(self) -> None:
        if len(self._layouts) > 1:
            self._layouts.pop()
            self._settle()

    def marks(self) -> Marks:
        return marks(self.layout, self._remark, self._sum, self._about_rows)

    def scene(self) -> Scene:
        layout = self.layout
        commands = (
            Command("meld", _("Is this a meld?"), "question", urgent=True),
            layout.game.has_points and Command("points", _("How many points?"), "plus", urgent=True),
            Command("out", _("Can I go out?"), "show", urgent=True),
            Command("advice", _("What would you play?"), "hint", urgent=True),
            Command("won", _("Who won?"), "trophy", urgent=True),
        )
        scene = Scene(
            _("Our table: {game}").format(game=game_name(layout.game.name)),
            self._welcome(),
            players=self.players,
            tiles=layout.game.tiles,
            sum=self._sum,
            commands=tuple(command for command in commands if command and self._offers(command)),
            can_undo=len(self._layouts) > 1,
        )
        return self._remark.on(scene) if self._remark else scene

    def command(self, name: str) -> None:
        layout, shown = self.layout, self._sum
        self._hush()
        if name == "clear":
            self._change(Layout(layout.game, ((),) * len(layout.hands), round=layout.round))
            self.aim(OWN_HAND)
        elif name == "drawn":
            self._change(replace(layout, drawn=not layout.drawn))
        elif self._too_big():
            return
        elif name == "meld":
            self._remark = answers.is_meld(layout)
            self._about_rows = bool(layout.rows)
        elif name == "won":
            self._who_won()
        elif name == "points" and layout.game.has_points:
            self._count(after=shown)
        elif name in ABOUT_THE_TURN and (state := self._turn()):
            ask = answers.going_out if name == "out" else answers.best_move
            self._remark = ask(state, self.names())

    def tell_ender(self, seat: int | None) -> None:
        """Picks one of `showdowns`."""
        self.showdowns = tuple(each for each in self.showdowns if each.ender == seat)
        ender, end = self.showdowns[0]

        def speech() -> str:
            nobody_out = _("Nobody is out, so let us say that the round ends here.") if ender is None else ""
            return say(nobody_out, headline(end, self.names()))

        self._remark = Remark(speech, Mood.HAPPY)

    def state(self) -> State | None:
        """The layout as a position with the first seat to act. If it is none, the guide says why."""
        layout = self.layout
        self._hush()
        if self._too_big():
            return None
        if not layout.own_hand:
            self._remark = Remark(lambda: _("Put something in your own hand first."))
        elif layout.game.has_table and (broken := answers.broken_row(layout)):
            self._remark = replace(broken, speech=lambda: say(_("Mend the table first."), broken.speech()))
            self._about_rows = True
        elif (state := read_position(layout.position(_SEED))).over:
            self._remark = Remark(lambda: ending(state, self.names()))
        elif not all(state.hands):
            self._remark = Remark(lambda: _("There is nothing left to deal to the others."))
        else:
            return state
        return None

    def play_on(self, record: Record) -> PracticeSession | None:
        """The rest of this round, against computer players."""
        if not self._turn():
            return None
        layout = self.layout
        seats = (Seat(self.learner), *(Seat(player, Strength.STEADY) for player in self.players[1:]))
        options = tuple(layout.game.options.items())
        setup = Setup(layout.game.name, options, seats, Length(rounds=layout.round), layout.round, seed=_SEED)
        return PracticeSession(setup, record, Match(setup, layout.position(_SEED)))

    @property
    def players(self) -> tuple[Player, ...]:
        return self._people or around(self.learner, len(self.layout.hands))

    def names(self) -> Names:
        return names_of(self.players, None if self._people else 0)

    def _offers(self, command: Command) -> bool:
        return not self._people or command.name in ("meld", "won")

    def _turn(self) -> State | None:
        """The `state`, if the first seat's hand is of a size that it can have."""
        state = self.state()
        self._remark = self._remark or answers.miscounted(self.layout)
        return None if self._remark else state

    def _who_won(self) -> None:
        found = showdowns(self.layout, self.names())
        if isinstance(found, Remark):
            self._remark = found
            return
        self.showdowns, enders = found, [each.ender for each in found]
        if len(found) == 1 or self.known_ender in enders:
            self.tell_ender(enders[0] if len(found) == 1 else self.known_ender)

    def _welcome(self) -> str:
        game = self.layout.game
        if self._people:
            text = _("Put in both hands, and ask who won. Tap a player to lay cards there.")
        elif self.layout.is_empty and game.tiles:
            text = _("The game is {game}. Press the tiles you want, and they go into the yellow frame.")
        elif self.layout.is_empty:
            text = _("The game is {game}. Press the cards you want, and they go into the yellow frame.")
        elif game.tiles:
            text = _("Press a tile to put it back, or + to lay tiles there. Ask me when you are ready.")
        else:
            text = _("Press a card to put it back, or + to lay cards there. Ask me when you are ready.")
        return text.format(game=game_name(game.name))

    def _change(self, layout: Layout) -> None:
        if layout != self.layout:
            self._layouts.append(layout)
            self._settle()

    def _settle(self) -> None:
        """After an edit: drops the last answer, and moves the target if its place is gone."""
        self._hush()
        if self.layout.at(self.target) is None:
            self.target = self.layout.new_row if self.target.spot is PlaceKind.ROW else OWN_HAND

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
        self._about_rows, self.showdowns = False, ()

    def _count(self, after: Sum | None) -> None:
        """Each press shows the next of the sums. After a knock, what counts depends on the lay-offs."""
        if self.layout.game.may_keep and not isinstance(showdowns(self.layout, self.names()), Remark):
            self._who_won()
            return
        sums = answers.sums(self.layout)
        if not sums:
            self._remark = Remark(lambda: _("Put something in a hand, and I will count it."))
            return
        self._sum = shown = sums[(sums.index(after) + 1) % len(sums) if after in sums else 0]

        def speech() -> str:
            more = _("Ask again for the next sum.") if shown != sums[-1] else ""
            working = say(sum_text(shown, self.names()), more)
            if len(working) <= SHORT:
                return working
            return say(
                sum_intro(shown, self.names()), _("That makes {total}.").format(total=shown.total), more
            )

        self._remark = Remark(speech)
