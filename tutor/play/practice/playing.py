"""The play of one round: people's moves are checked and helped, and computer players take their turns."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import takewhile

from tutor.cards.card import Cards
from tutor.cards.refusal import Refusal
from tutor.coach import coach
from tutor.coach.advice import Slip, Strength
from tutor.coach.drills.skills import Skill
from tutor.coach.ladder import player as ladder_player
from tutor.coach.ladder.player import Choice
from tutor.coach.review import Played
from tutor.lessons.signs import Sign
from tutor.play import move_signs
from tutor.play.declaring import as_declaration, as_gesture
from tutor.play.ladder.styles import STYLES
from tutor.play.players import names_of
from tutor.play.practice import prompts
from tutor.play.practice.hints import going_on, hints_for, hints_from
from tutor.play.practice.match_phase import MatchPhase
from tutor.play.practice.preload import warm_up
from tutor.play.practice.round import Round
from tutor.play.practice.setup import RIVAL_SEAT, Help, Setup
from tutor.play.record import Record
from tutor.play.remark import Remark, briefly, say, without_reading
from tutor.play.sayings import Sayings, sayings
from tutor.play.scene import Answer, Choose, Command, Mood, Scene
from tutor.rules.game import State
from tutor.rules.moves import Declare, Discard, Draw, Move, Take
from tutor.rules.view import View, view_of
from tutor.words.coaching import sentence
from tutor.words.language import _
from tutor.words.refusals import explain
from tutor.words.seats import Names

# Yes, with the tick, is the answer that does no harm.
_THINK_AGAIN, _INSIST = range(2)
_SAYS_STYLE_EVERY = 3  # times that a rival keeps to it, beginning with the first in a round


class Playing(MatchPhase):
    """The phase in which a round is played. `record` is that of the first person at the table."""

    _remark: Remark | None
    _doubt: Played | None  # a blunder that waits while the child may think again
    _hints: int
    _hinted_rows: tuple[Cards, ...]  # how the table lay at the last hint
    _shown_move: bool  # whether a hint has shown a move in this position
    _misses: int

    def __init__(self, round_: Round, setup: Setup, record: Record) -> None:
        self.round = round_
        self.setup = setup
        self._record = record
        self._seat = setup.people[0]
        self._curtain = len(setup.people) > 1
        self._simple = setup.simple
        self._arrow = False  # whether the coach's move is always shown
        self._in_style: list[Played] = []  # the rival's moves that its style decided
        self._settle()

    @property
    def state(self) -> State:
        return self.round.state

    def scene(self) -> Scene:
        state, names, help_ = self.state, self._names(), self.setup.help
        last = self.round.plays[-1] if self.round.plays else None
        scene = Scene(
            round_title(state, self.setup),
            briefly(*prompts.news(last, names)) if last else "",
            course=self.setup.game,
            simple=self._simple,
            sayings=self._style_saying() or sayings(state, self.setup.players, self.setup.people, last),
            state=state,
            players=self.setup.players,
            seat=self._seat,
            curtain=self._curtain,
            unaided=help_ is not Help.LEAD,
            memory_aids=help_.has_memory_aids
            and state.game.has_discards
            and not (self.round.dealing or state.over),
            acting=self._acting and not self._doubt,
            commands=(_help_button(help_),),
            can_undo=self._undo_point() is not None,
            can_hint=self._acting and not self._doubt,
            urge_hint=self._misses >= 2,
        )
        if help_ is Help.LEAD and not (self.round.dealing or self._curtain or state.over):
            # Also while others play, or the hand would be jumbled and put right again at every turn.
            scene = scene._replace(groups=coach.marks(view_of(state, self._seat)))
        if self.round.dealing:
            scene = scene._replace(speech=prompts.dealing_speech(state, names), signs=(Sign.DEAL,))
        elif self._acting:
            scene = prompts.guided(scene, last, help_, names, overheard=len(self.setup.people) > 1)
            scene = self._with_light(scene._replace(signs=move_signs.of_turn(state)))
        elif self._waiting_behind_curtain:
            call = _("Over to {name}. Everybody else, look away!").format(name=names[state.actor])
            speech = prompts.after_the_news(state, names, call)
            scene = scene._replace(speech=speech, go_on=_("I am ready"))
        elif not scene.speech:
            scene = scene._replace(speech=_("Over to {name}.").format(name=names[state.actor]))
        if self._doubt:
            scene = scene._replace(
                question=Choose((_("Yes, think again"), _("No, keep my move")), ("check", "cross"))
            )
        return self._with_remark(scene, self._remark) if self._remark else scene

    def move(self, move: Move) -> None:
        if not self._acting or self._doubt:
            return
        played = self.round.attempt(as_declaration(move, self.state))
        if isinstance(played, Refusal):
            self._refuse(move, played)
            return
        if self.setup.help is not Help.ALONE and (slip := played.slip) and slip.blunder:
            self._count_blunder(move, slip)
            # A child who has a light to follow is stopped only from missing a win.
            if not self._lights_the_way or slip.better.move == Declare():
                self._ask_about(played, slip)
                return
        self._make(played)
        if self.setup.help is Help.ALONE and not self._curtain and prompts.forgot_to_declare(played):
            self._remark = Remark(lambda: _("You had a winning hand! Look closely next time."))

    def answer(self, answer: Answer) -> None:
        if self._doubt and answer == _INSIST:
            self._make(self._doubt)
        elif self._doubt and answer == _THINK_AGAIN:
            self._doubt = self._remark = None
            if self._simple:
                self._remark = hints_for(view_of(self.state), self._names)[-1]

    def go_on(self) -> None:
        if self._waiting_behind_curtain:
            self._curtain, self._remark = False, None

    def hint(self) -> None:
        if self._acting and not self._doubt:
            hints = hints_for(view_of(self.state), self._names)
            hints = without_reading(hints) if self._simple else hints
            if self._lights_the_way:
                hints = [hint for hint in hints if hint.arrow]  # the rest is lit already
            self._climb(hints, tuple(meld.cards for meld in self.state.table))

    def hint_from(self, rows: tuple[Cards, ...]) -> None:
        if not self._acting or self._doubt:
            return
        if self._remark and (again := going_on(self._remark, self._hinted_rows, rows)):
            self._remark = again
        else:
            self._climb(hints_from(view_of(self.state), rows, self._names), rows)

    def undo(self) -> None:
        point = self._undo_point()
        if self._doubt:
            self._doubt = self._remark = None
        elif point is not None:
            del self.round.plays[point:]
            self._settle()

    @property
    def pending(self) -> bool:
        return not self.state.over and (self.round.dealing or self._strength is not None)

    def tick(self) -> None:
        if self.round.dealing:
            self.round.deal_one()
            self._settle()
        elif self._strength:
            choice = _computer_choice(view_of(self.state), self.setup)
            played = self.round.legal(choice.move)
            self._in_style += [played] * choice.in_style
            self._make(played)

    def command(self, name: str) -> None:
        if name == "help":
            levels = list(Help)
            help_ = levels[(levels.index(self.setup.help) + 1) % len(levels)]
            self.setup = replace(self.setup, help=help_)
            self._doubt, self._remark = None, Remark(lambda: say(_chosen(help_), help_.description))

    def time_up(self) -> None:
        game = self.state.game
        if self._acting and game.seconds():
            self._make(self.round.legal(game.answers(self.state)[0]))
            if not self._curtain:
                self._remark = Remark(
                    lambda: _("Time is up. The table is put back, and the next player begins.")
                )

    def thought(self) -> Callable[[], object] | None:
        if self.round.dealing or self.state.over:
            return partial(warm_up, self.state.game)
        view, strength, setup = view_of(self.state), self._strength, self.setup
        to_review = [played for played in self.round.plays if played.seat in self.setup.people]

        def think() -> object:
            warm_up(view.seen.game)
            ahead = _computer_choice(view, setup) if strength else hints_for(view, self._names)
            return ahead, [played.slip for played in to_review]

        return think

    def forward(self) -> None:
        if self._acting:
            self._make(self.round.legal(coach.advise(view_of(self.state)).move))
        else:
            super().forward()

    @property
    def _strength(self) -> Strength | None:
        """The strength of the player who is to act, or None for a person."""
        return None if self.state.over else self.setup.seats[self.state.actor].strength

    @property
    def _person_to_act(self) -> bool:
        return not (self.state.over or self.pending)

    @property
    def _acting(self) -> bool:
        return self._person_to_act and not self._curtain

    @property
    def _waiting_behind_curtain(self) -> bool:
        return self._person_to_act and self._curtain

    @property
    def _lights_the_way(self) -> bool:
        return self._simple and self.setup.help is Help.LEAD

    def _style_saying(self) -> Sayings:
        """It stands until the child has moved."""
        rival, spoken = self.setup.rival_in(RIVAL_SEAT), self._in_style[::_SAYS_STYLE_EVERY]
        since_the_child = takewhile(lambda played: played.seat != self._seat, reversed(self.round.plays))
        if rival and spoken and any(played is spoken[-1] for played in since_the_child):
            return ((RIVAL_SEAT, _(STYLES[rival.style].saying)),)
        return ()

    def _with_light(self, scene: Scene) -> Scene:
        if self._doubt or not (self._lights_the_way or self._arrow):
            return scene
        move = coach.advise(view_of(self.state)).move
        return move_signs.lighting(scene, move, self.state)._replace(
            signs=move_signs.of_move(move, self.state),
            arrow=as_gesture(move) if self._arrow else None,
        )

    def _with_remark(self, scene: Scene, remark: Remark) -> Scene:
        shown = remark.on(scene)
        if not scene.acting:
            return shown
        if self.setup.help is Help.LEAD and remark.mood in (Mood.OOPS, Mood.POINT):
            shown = shown._replace(task=prompts.next_step(self.state, self._names()))
        if self._lights_the_way:
            shown = shown._replace(lit=scene.lit, lit_areas=scene.lit_areas)
        return shown._replace(arrow=shown.arrow or scene.arrow)

    def _climb(self, hints: list[Remark], rows: tuple[Cards, ...]) -> None:
        """Gives the next hint for the table as it lies. A question is asked only once in a turn."""
        if rows != self._hinted_rows:
            self._hinted_rows, self._hints = rows, min(self._hints, 1)
        self._remark = hints[min(self._hints, len(hints) - 1)]
        self._shown_move |= self._remark.arrow is not None
        self._hints += 1
        self._misses = 0

    def _ask_about(self, played: Played, slip: Slip) -> None:
        self._doubt = played
        self._remark = Remark(
            lambda: say(sentence(slip.reason, self._names()), _("Do you want to think again?")),
            Mood.ASK,
            lit=slip.reason.cards + slip.reason.among,
            signs=(*move_signs.of_move(slip.better.move, self.state), Sign.QUESTION)
            if self._simple
            else (Sign.QUESTION,),
        )

    def _count_blunder(self, move: Move, slip: Slip) -> None:
        if isinstance(slip.better.move, Declare):
            self._count(Skill.DECLARE)
        elif isinstance(move, Draw | Take):
            self._count(Skill.CHOOSE_DRAW)
        elif isinstance(move, Discard):
            self._count(Skill.CHOOSE_DISCARD)

    def _names(self) -> Names:
        return names_of(self.setup.players, None if self._curtain else self._seat)

    def _undo_point(self) -> int | None:
        return None if self._curtain else self.round.undo_point(self._seat)

    def _make(self, played: Played) -> None:
        self.round.plays.append(replace(played, hinted=True) if self._shown_move else played)
        self._settle()

    def _settle(self) -> None:
        """Starts afresh in a new position. Between people, a hand is hidden as soon as its turn is over."""
        self._remark = self._doubt = None
        self._hints = self._misses = 0
        self._hinted_rows, self._shown_move = tuple(meld.cards for meld in self.state.table), False
        self.finished = self.state.over
        if self._person_to_act and self.state.actor != self._seat:
            self._seat, self._curtain = self.state.actor, True
        elif len(self.setup.people) > 1 and self._seat not in (self.state.turn, self.state.actor):
            self._curtain = True

    def _refuse(self, move: Move, refusal: Refusal) -> None:
        self._misses += 1
        self._count(refusal.code)
        game = self.state.game
        signs = move_signs.of_wrong_move(move, self.state, refusal.cards)
        self._remark = Remark(
            lambda: explain(refusal, game, self._names()), Mood.OOPS, refusal.cards, signs=signs
        )

    def _count(self, code: str) -> None:
        if self._seat == self.setup.people[0]:
            self._record.mistake(str(code))


def _computer_choice(view: View, setup: Setup) -> Choice:
    if rival := setup.rival_in(view.seat):
        return ladder_player.choose(view, rival, setup.seed)
    strength = setup.seats[view.seat].strength
    assert strength
    return Choice(coach.choose(view, strength, setup.seed), in_style=False)


def _chosen(help_: Help) -> str:
    return _("You chose “{level}”.").format(level=help_.label)


def _help_button(now: Help) -> Command:
    """The button that steps through the help levels. Its label says what pressing it does."""
    if now is Help.ALONE:
        return Command("help", _("More help"), "eye")
    return Command("help", _("Less help"), "eye-off")


def round_title(state: State, setup: Setup) -> str:
    if setup.length.rounds > 1:
        return _("Round {number} of {rounds}").format(number=state.round, rounds=setup.length.rounds)
    return _("Round {number}").format(number=state.round)
