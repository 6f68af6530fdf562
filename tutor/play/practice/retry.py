"""Playing on from a moment of the review. The match is not touched."""

from dataclasses import replace

from tutor.coach.advice import Strength
from tutor.coach.review import Played
from tutor.play.practice.playing import Playing
from tutor.play.practice.round import Round
from tutor.play.practice.setup import Seat, Setup
from tutor.play.record import Record
from tutor.play.remark import Remark
from tutor.play.scene import Command, Mood, Scene
from tutor.rules.moves import Add, Discard, Lay, Swap
from tutor.words.coaching import sentence
from tutor.words.events import ending
from tutor.words.language import _


class Retry(Playing):
    """Replays a round from a slip. The coach plays for the other people, so no hand needs hiding."""

    def __init__(self, moment: Played, setup: Setup) -> None:
        seats = tuple(
            seat if index == moment.seat else Seat(seat.player, seat.strength or Strength.STEADY)
            for index, seat in enumerate(setup.seats)
        )
        super().__init__(Round(moment.before), replace(setup, seats=seats), Record())
        self._moment = moment
        self._remark = Remark(lambda: _("What would you do now? This does not change the score."), Mood.ASK)

    def scene(self) -> Scene:
        scene = super().scene()._replace(title=_("Another try"))
        if self.state.over:
            return scene._replace(speech=ending(self.state, self._names()), commands=(), go_on=_("Continue"))
        return scene._replace(commands=(Command("leave", _("Back to the match"), "back", urgent=True),))

    def go_on(self) -> None:
        self.finished = self.state.over

    def command(self, name: str) -> None:
        self.finished = name == "leave"

    def _make(self, played: Played) -> None:
        first = not self.round.plays
        super()._make(played)
        self.finished = False
        if first and not self.state.over:
            slip = played.slip
            if slip:
                self._remark = Remark(lambda: sentence(slip.reason, self._names()), lit=slip.reason.cards)
            elif self._mends(played):
                self._remark = Remark(lambda: _("Yes, that is better! Play on if you like."), Mood.HAPPY)
            else:
                self._remark = Remark(lambda: _("Play on, and see how it goes."))

    def _mends(self, played: Played) -> bool:
        """Whether the move corrects the slip. A good discard does not, if a meld is still not laid down."""
        slip = self._moment.slip
        return not (
            slip and isinstance(played.move, Discard) and isinstance(slip.better.move, Lay | Add | Swap)
        )
