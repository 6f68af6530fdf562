"""A lesson's `play` step: a coached round against computer players, in which any legal move is allowed."""

from tutor.coach.review import Played
from tutor.lessons.goals.goal import LEARNER_SEAT
from tutor.lessons.model import Step
from tutor.lessons.signs import Sign
from tutor.play.declaring import with_real_cards
from tutor.play.players import Player, around
from tutor.play.practice.playing import Playing
from tutor.play.practice.prompts import comfort
from tutor.play.practice.round import Round
from tutor.play.practice.setup import Seat, Setup
from tutor.play.record import Record
from tutor.play.remark import say
from tutor.play.scene import Command, Mood, Scene
from tutor.rules.game import Length, State
from tutor.words.events import ending
from tutor.words.language import _

SKIP = "skip"


class FreeRound(Playing):
    """Goes on from `state`, which `plays` have led to."""

    def __init__(
        self,
        step: Step,
        state: State,
        plays: tuple[Played, ...],
        learner: Player,
        record: Record,
        simple: bool,
    ) -> None:
        others = around(learner, len(state.hands))[1:]
        seats = (Seat(learner), *(Seat(player, step.strength) for player in others))
        game = state.game
        setup = Setup(game.name, tuple(game.options.items()), seats, Length(rounds=1), seed=state.seed)
        round_ = Round(plays[0].before if plays else state)
        round_.plays += plays
        super().__init__(round_, setup, record)
        self._step = step
        self._simple, self._arrow = simple, step.arrow

    def scene(self) -> Scene:
        scene, state, step = super().scene()._replace(commands=(), timed=False), self.state, self._step
        if state.outcome is None:
            if self._remark or any(played.seat == LEARNER_SEAT for played in self.round.plays):
                return scene
            # Once the child is to move, the signs must show that move.
            signs = step.signs if step.signs and not scene.acting else scene.signs
            return scene._replace(speech=step.words(), signs=signs)
        scene = scene._replace(lit_seats=frozenset(state.outcome.winners))
        result = ending(state, self._names())
        if LEARNER_SEAT not in state.outcome.winners:
            if self._simple and state.outcome.winners:
                result = _("{name} won this time.").format(name=self._names()[state.outcome.winners[0]])
            # The youngest have one thing to press. Skipping is in the menu, and Home leaves.
            skip = Command(SKIP, _("Continue"), "next", urgent=not self._simple)
            return scene._replace(
                speech=say(result, comfort()),
                signs=(Sign.AGAIN,),
                go_on=_("Again?"),
                go_on_icon="again",
                commands=(skip,),
            )
        real = "" if step.praise and self._simple else with_real_cards(state, LEARNER_SEAT)
        return scene._replace(
            speech=say(step.praise() if step.praise else result, real),
            mood=Mood.CHEER,
            signs=(Sign.WIN,),
            go_on=_("Continue"),
            goes_on_by_itself=True,
        )
