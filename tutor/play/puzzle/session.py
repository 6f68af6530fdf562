"""Puzzles in one game, one after another, or the puzzle of the day."""

from collections.abc import Callable
from datetime import date
from functools import partial

from tutor.cards.card import Cards
from tutor.coach.puzzles.puzzle import PuzzleId, PuzzleMaker, puzzle_of_the_day
from tutor.lessons.signs import Sign, Signs
from tutor.play.lesson.session import MISSES_TO_URGE
from tutor.play.players import LEARNER, Player, around, names_of
from tutor.play.practice.preload import warm_up
from tutor.play.puzzle.attempt import PuzzleAttempt
from tutor.play.puzzle_results import GEMS_FOR_A_STAR, PuzzleResults, Solved, level_at, rating_after
from tutor.play.record import Record
from tutor.play.remark import say
from tutor.play.scene import Answer, Area, Command, Mood, Scene
from tutor.play.session import Session
from tutor.rules.game import Phase, State
from tutor.rules.games import GAMES
from tutor.rules.moves import Move
from tutor.words.games import words_for
from tutor.words.language import _, ngettext

ANOTHER = "another"
_LAST_SIMPLE_LEVEL = 2  # above it a child needs quiet to think, and help does not come unasked


class PuzzleSession(Session):
    """With no `level` it follows how the child does. Each puzzle has the seed after the last one's."""

    def __init__(
        self,
        game: str,
        seed: int,
        results: PuzzleResults,
        record: Record,
        learner: Player = LEARNER,
        level: int | None = None,
        day: date | None = None,
    ) -> None:
        self._game, self._record, self._day = GAMES[game](), record, day
        self._players = around(learner, self._game.players[0])
        self._fixed_level = level
        self._rating = results.ratings.get(game, 0)
        self._gems, self._gained = results.gems, 0
        self._is_rewarded = day is not None and results.has_solved(day)
        self.playing = PuzzleId(game, level or level_at(self._rating), seed)
        self._maker = PuzzleMaker(self.playing)
        self._attempt: PuzzleAttempt | None = None  # None while the puzzle is being made

    @classmethod
    def of_the_day(
        cls, day: date, results: PuzzleResults, record: Record, learner: Player
    ) -> "PuzzleSession":
        game, level, seed = puzzle_of_the_day(day)
        return cls(game, seed, results, record, learner, level, day)

    def scene(self) -> Scene:
        level, attempt = self.playing.level, self._attempt
        title = _("Puzzle of the day") if self._day else _("Puzzle, level {level}").format(level=level)
        towards_star = GEMS_FOR_A_STAR if self._made_a_star else self._gems % GEMS_FOR_A_STAR
        scene = Scene(
            title,
            "",
            Mood.ASK,
            (towards_star, GEMS_FOR_A_STAR),
            counts_gems=True,
            loading=attempt is None,
            course=self._game.name,
            simple=self._is_simple,
        )
        if attempt is None:
            return scene
        state = attempt.state
        scene = scene._replace(
            state=state, players=self._players, timed=False, unaided=True, shows_count=False
        )
        if state.over:
            return self._cheering(scene)
        begins = state.phase is Phase.DRAW
        scene = scene._replace(
            speech=_task(state, self._players[1].name),
            signs=_signs(state),
            lit_areas=frozenset({Area.DISCARD} if begins else ()),
            lit=state.hand if self._is_simple and len(state.hand) == 1 and not begins else (),
            groups=attempt.groups,
            acting=True,
            can_undo=len(attempt.states) > 1,
            can_hint=True,
            urge_hint=attempt.misses_since_hint >= MISSES_TO_URGE,
            commands=() if self._day else (Command(ANOTHER, _("Another puzzle"), "again"),),
        )
        return attempt.remark.on(scene)._replace(task=_("Win in this turn.")) if attempt.remark else scene

    def move(self, move: Move) -> None:
        self._try(lambda attempt: attempt.move(move))

    def answer(self, answer: Answer) -> None:
        return

    def go_on(self) -> None:
        if self._is_solved and self._day:
            self.finished = True
        elif self._is_solved:
            self._next()

    def hint(self) -> None:
        self._try(lambda attempt: attempt.hint(self._is_simple))

    def hint_from(self, rows: tuple[Cards, ...]) -> None:
        self._try(lambda attempt: attempt.hint(self._is_simple, rows))

    def drop_correction(self) -> None:
        self._try(PuzzleAttempt.drop_correction)

    def undo(self) -> None:
        self._try(PuzzleAttempt.undo)

    def command(self, name: str) -> None:
        if name == ANOTHER and self._attempt and not (self._is_solved or self._day):
            self._plan_next(rating_after(self._rating, self._attempt.misses, was_shown=True))
            self._next()

    @property
    def pending(self) -> bool:
        return self._attempt is None

    def tick(self) -> None:
        if self.pending:
            names = partial(names_of, self._players)
            self._attempt = PuzzleAttempt(self._maker.finish(), self.playing.level, self._record, names)

    def thought(self) -> Callable[[], object] | None:
        return self._maker.work if self.has_more_thought else partial(warm_up, self._game)

    @property
    def has_more_thought(self) -> bool:
        return self._maker.puzzle is None

    def forward(self) -> None:
        if self.pending or self._is_solved:
            super().forward()
        else:
            self._try(PuzzleAttempt.show_next_move)

    @property
    def _is_solved(self) -> bool:
        return self._attempt is not None and self._attempt.state.over

    @property
    def _is_simple(self) -> bool:
        return self.playing.level <= (_LAST_SIMPLE_LEVEL if self._game.for_the_youngest else 1)

    @property
    def _made_a_star(self) -> bool:
        return self._gems % GEMS_FOR_A_STAR < self._gained

    def _try(self, action: Callable[[PuzzleAttempt], None]) -> None:
        attempt = self._attempt
        if attempt is None or self._is_solved:
            return
        action(attempt)
        if not attempt.state.over:
            return
        if not self._is_rewarded:
            self._gained = GEMS_FOR_A_STAR if self._day else self.playing.level
            self._gems += self._gained
            self._record.solved_puzzle(Solved(self._game.name, self._gained, self._day))
        if not self._day:
            self._plan_next(rating_after(self._rating, attempt.misses, attempt.was_shown))

    def _plan_next(self, rating: int) -> None:
        if not self._fixed_level:
            self._rating = rating
            self._record.puzzle_rating(self._game.name, rating)
        game, _level, seed = self.playing
        self._maker = PuzzleMaker(PuzzleId(game, self._fixed_level or level_at(rating), seed + 1))

    def _next(self) -> None:
        self.playing, self._attempt, self._gained = self._maker.wanted, None, 0
        if not self.has_more_thought:
            self.tick()

    def _cheering(self, scene: Scene) -> Scene:
        gems = ngettext("You get {count} gem.", "You get {count} gems.", self._gained)
        next_level = self._maker.wanted.level
        speech = say(
            _("You solved it!"),
            gems.format(count=self._gained) if self._gained else "",
            _("Five gems make a star!") if self._made_a_star else "",
            _("On to level {level}!").format(level=next_level) if next_level > self.playing.level else "",
            _("There is a new one tomorrow.") if self._day else "",
        )
        signs: Signs = (Sign.GEM,) * self._gained + (Sign.STAR,) * self._made_a_star
        label = _("Done") if self._day else _("Next puzzle")
        return scene._replace(speech=speech, mood=Mood.CHEER, signs=signs or (Sign.WIN,), go_on=label)


def _signs(state: State) -> Signs:
    if state.phase is Phase.DRAW:
        return (Sign.TAKE, Sign.WIN)
    if not state.game.has_table:
        return (Sign.DISCARD, Sign.QUESTION, Sign.WIN)
    if state.game.has_discards and len(state.hand) == 1:
        return (Sign.DISCARD, *state.hand, Sign.WIN)
    return (*state.hand, Sign.QUESTION, Sign.WIN) if len(state.hand) <= 2 else (Sign.QUESTION, Sign.WIN)


def _task(state: State, rival: str) -> str:
    game = state.game
    first = _("Take the card on the discard pile.") if state.phase is Phase.DRAW else ""
    if len(state.hand) == 1 and not first:
        return (
            _("Where does your last tile fit?") if game.tiles else _("Discard your last card, and you win!")
        )
    if game.rearranges:
        return _("Play every tile on your rack in this turn. You may rearrange the table.")
    if game.may_keep:
        gin = _("{name} has almost no deadwood, so only gin wins. Can you find it?").format(name=rival)
        return say(first, gin)
    if not game.has_table:
        return say(first, _("Then you can win!")) if first else _("Which card must you throw to win?")
    if game.has_contracts and state.turn not in state.down:
        contract = words_for(game).contract(state.round)
        return say(first, _("Lay down {contract}, and get rid of the rest too.").format(contract=contract))
    return say(first, _("Get rid of all your cards in this turn. You may discard one at the end."))
